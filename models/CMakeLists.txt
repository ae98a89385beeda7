add_library(twinscope_models STATIC)
twinscope_target(twinscope_models
    PRECOMPILE <QCoreApplication> <QHash> <QMap> <QSet> <nlohmann/json.hpp> <algorithm> <functional>)
target_include_directories(twinscope_models PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(twinscope_models
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE SQLite::SQLite3 ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>) # The first from version 0.8 on.

add_subdirectory(core)
add_subdirectory(corpus)
add_subdirectory(design)
add_subdirectory(exchange)
add_subdirectory(findings)
add_subdirectory(grammar)
add_subdirectory(impact)
add_subdirectory(questions)
add_subdirectory(shortlist)
add_subdirectory(stats)
add_subdirectory(store)
add_subdirectory(traits)
