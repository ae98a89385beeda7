file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(twinscope_engines STATIC ${sources})
twinscope_target(twinscope_engines
    PRECOMPILE <QCoreApplication> <QHash> <QNetworkReply> <QTimer> <nlohmann/json.hpp> <functional>)
target_include_directories(twinscope_engines PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(twinscope_engines PRIVATE TWINSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(twinscope_engines PUBLIC twinscope_models Qt6::Network PRIVATE OnnxRuntime::OnnxRuntime)
