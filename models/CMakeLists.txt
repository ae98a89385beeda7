# `present` only puts finished figures into words, so it is compiled apart, without the optimiser's cost.
file(GLOB_RECURSE present CONFIGURE_DEPENDS present/*.cpp present/*.h)
add_library(twinscope_present OBJECT ${present})
twinscope_target(twinscope_present PRECOMPILE <QVariant>)
twinscope_spare_optimiser(twinscope_present)
target_include_directories(twinscope_present PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(twinscope_present PRIVATE Qt6::Core nlohmann_json::nlohmann_json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${present})
add_library(twinscope_models STATIC ${sources} $<TARGET_OBJECTS:twinscope_present>)
twinscope_target(twinscope_models PRECOMPILE <QVariant>)
target_include_directories(twinscope_models PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(twinscope_models
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE SQLite::SQLite3 ZLIB::ZLIB OpenSSL::Crypto Boost::headers Eigen3::Eigen
    PkgConfig::XlsxWriter PkgConfig::Zip LibXml2::LibXml2
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>) # The first from version 0.8 on.
