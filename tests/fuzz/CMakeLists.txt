# As part of the whole build, this replays the seeds, so that the targets keep working. As a project of its
# own, which is how `./run fuzz` builds it with Clang, it instruments only the sources that the targets need.
cmake_minimum_required(VERSION 3.25)
set(targets ReaderTargets.cpp ReplyTargets.cpp)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_executable(fuzz_seeds Replay.cpp LibFuzzer.cpp ${targets})
    twinscope_target(fuzz_seeds)
    twinscope_spare_optimiser(fuzz_seeds)
    target_include_directories(fuzz_seeds PRIVATE ..)
    target_link_libraries(fuzz_seeds PRIVATE twinscope_engines)
    add_test(NAME fuzz_seeds COMMAND fuzz_seeds)
    return()
endif()

project(TwinscopeFuzz LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
find_package(ZLIB REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

set(root "${PROJECT_SOURCE_DIR}/../..")
file(GLOB readers CONFIGURE_DEPENDS "${root}/models/core/*.cpp" "${root}/models/tables/*.cpp")
list(FILTER readers EXCLUDE REGEX "/TableFiles.cpp$")
set(others
    models/design/EngineSettings models/design/Answer models/design/Prompt engines/chat/ChatFormat engines/chat/Readout
    engines/http/Endpoint engines/http/SystemOneFormat engines/vendor/RequestTemplate engines/vendor/VendorApi
    engines/vendor/VendorReply)
list(TRANSFORM others REPLACE ".+" "${root}/\\0.cpp")

add_executable(twinscope-fuzz LibFuzzer.cpp ${targets} ${readers} ${others})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(twinscope-fuzz PRIVATE -gline-tables-only ${sanitizers})
target_link_options(twinscope-fuzz PRIVATE ${sanitizers})
target_compile_definitions(twinscope-fuzz PRIVATE _GLIBCXX_ASSERTIONS TWINSCOPE_VERSION="0")
target_include_directories(twinscope-fuzz PRIVATE .. "${root}/models" "${root}/engines")
target_precompile_headers(twinscope-fuzz PRIVATE
    <QCoreApplication> <QHash> <QMap> <QRegularExpression> <QSet> <nlohmann/json.hpp>)
target_link_libraries(twinscope-fuzz PRIVATE
    Qt6::Network ZLIB::ZLIB OpenSSL::Crypto nlohmann_json::nlohmann_json PkgConfig::Zip LibXml2::LibXml2)
