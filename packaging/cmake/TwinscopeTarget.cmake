find_program(TWINSCOPE_CCACHE ccache)
if(TWINSCOPE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness settings are what ccache needs to cache beside precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${TWINSCOPE_CCACHE}")
endif()

find_program(TWINSCOPE_MOLD mold)
if(TWINSCOPE_MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# By default GCC stops to collect its garbage every few seconds. This lets it use 1 GB first.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

# Compiles the sources of each folder as one unit, since Qt's headers and templates are most of the work. Names
# that are private to a source must therefore differ within its folder.
function(twinscope_unite target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
        cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        cmake_path(GET path PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes an included source for a header, where a private type in a public class would be a fault.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Gives a target the settings that all of our code shares. PRECOMPILE lists its heaviest headers, beside those
# that nearly every source needs.
function(twinscope_target target)
    cmake_parse_arguments(arg "" "" "PRECOMPILE" ${ARGN})
    # CMake 3.25 does not run moc again when a target gains a source, unless told to watch the list.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS
        "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_autogen.dir/AutogenInfo.json")
    target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # No fused multiply-add: the same answers must give the same figures on every processor.
        target_compile_options(${target} PRIVATE -ffp-contract=off
            -Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
            -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
            -Wcast-qual -Wformat=2 -Wimplicit-fallthrough -Wfloat-conversion -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${TWINSCOPE_STRICT})
    if(arg_PRECOMPILE)
        twinscope_unite(${target})
        target_precompile_headers(${target} PRIVATE
            <QCoreApplication> <QDateTime> <QDir> <QFuture> <QHash> <QLocale> <QMap> <QRegularExpression> <QSet>
            <algorithm> <cmath> <functional> <map> <nlohmann/json.hpp> <set> <span> ${arg_PRECOMPILE})
    endif()
endfunction()

# For sources whose work is done in Qt or in the layers below them, where optimising would only slow the build.
function(twinscope_spare_optimiser target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Og)
    endif()
endfunction()
