add_executable(twinscope-cli
    cli/Arguments.cpp cli/AuditCommand.cpp cli/AuditFlags.cpp cli/Console.cpp cli/PreviewCommand.cpp cli/ResultsCommand.cpp
    cli/ExchangeCommands.cpp cli/RulesCommands.cpp cli/main.cpp)
twinscope_target(twinscope-cli PRECOMPILE <QCommandLineParser> <QFuture> <nlohmann/json.hpp>)
target_include_directories(twinscope-cli PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(twinscope-cli PRIVATE TWINSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(twinscope-cli PRIVATE twinscope_engines)

add_executable(twinscope WIN32 window/main.cpp)
twinscope_target(twinscope)
target_compile_definitions(twinscope PRIVATE TWINSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(twinscope PRIVATE twinscope_ui)
