add_library(twinscope_test_support STATIC TestFiles.cpp TestRunner.cpp)
twinscope_target(twinscope_test_support)
twinscope_spare_optimiser(twinscope_test_support)
target_include_directories(twinscope_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_compile_definitions(twinscope_test_support PRIVATE TWINSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(twinscope_test_support PUBLIC twinscope_models Qt6::Test)

add_library(twinscope_test_servers STATIC LoopbackServer.cpp StandInServer.cpp)
twinscope_target(twinscope_test_servers)
twinscope_spare_optimiser(twinscope_test_servers)
target_link_libraries(twinscope_test_servers PUBLIC twinscope_test_support twinscope_engines)

# Apart from the tests, which are not optimised, and without Qt Test, since a benchmark uses it too.
add_library(twinscope_simulation STATIC Simulation.cpp StoppingSimulation.cpp)
twinscope_target(twinscope_simulation)
target_include_directories(twinscope_simulation PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(twinscope_simulation PUBLIC twinscope_models)
