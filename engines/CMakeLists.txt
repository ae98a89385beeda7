add_library(twinscope_engines STATIC)
twinscope_target(twinscope_engines
    PRECOMPILE <QCoreApplication> <QHash> <QNetworkReply> <QTimer> <nlohmann/json.hpp> <functional>)
target_include_directories(twinscope_engines PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(twinscope_engines PRIVATE TWINSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(twinscope_engines PUBLIC twinscope_models Qt6::Network PRIVATE OnnxRuntime::OnnxRuntime)

add_subdirectory(builtin)
add_subdirectory(engine)
add_subdirectory(http)
add_subdirectory(hub)
add_subdirectory(presets)
add_subdirectory(run)
add_subdirectory(vendor)
