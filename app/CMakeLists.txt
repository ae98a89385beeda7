file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(twinscope-cli ${sources})
twinscope_target(twinscope-cli PRECOMPILE <QCommandLineParser>)
twinscope_spare_optimiser(twinscope-cli)
target_include_directories(twinscope-cli PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(twinscope-cli PRIVATE TWINSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(twinscope-cli PRIVATE twinscope_ui) # The report is drawn there.

add_executable(twinscope WIN32 window/main.cpp)
twinscope_target(twinscope)
target_compile_definitions(twinscope PRIVATE TWINSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(twinscope PRIVATE twinscope_ui)
