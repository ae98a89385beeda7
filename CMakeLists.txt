cmake_minimum_required(VERSION 3.25)
project(Twinscope VERSION 0.1.0 DESCRIPTION "Audits decision models for bias" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")

option(TWINSCOPE_STRICT "Treat compiler warnings as errors" OFF)
option(TWINSCOPE_TESTS "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets Charts Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(OnnxRuntime REQUIRED)
include(TwinscopeTarget)

# Each layer sees its own folder and those of the layers it links: app -> ui -> engines -> models.
add_subdirectory(models)
add_subdirectory(resources)
add_subdirectory(engines)
add_subdirectory(ui)
add_subdirectory(app)

if(TWINSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
