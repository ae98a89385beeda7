add_library(twinscope_test_support STATIC TestFiles.cpp TestRunner.cpp)
twinscope_target(twinscope_test_support)
target_include_directories(twinscope_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_compile_definitions(twinscope_test_support PRIVATE TWINSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(twinscope_test_support PUBLIC twinscope_models Qt6::Test)

add_library(twinscope_test_servers STATIC LoopbackServer.cpp StandInServer.cpp)
twinscope_target(twinscope_test_servers)
target_link_libraries(twinscope_test_servers PUBLIC twinscope_test_support twinscope_engines)
