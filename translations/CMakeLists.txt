# `cmake --build build --target catalogue` collects every visible string into build/twinscope.ts, from which
# a translation starts. It needs Qt's lupdate, which nothing else does.
find_program(TWINSCOPE_LUPDATE NAMES lupdate-qt6 lupdate HINTS /usr/lib/qt6/bin)
if(TWINSCOPE_LUPDATE)
    add_custom_target(catalogue
        COMMAND "${TWINSCOPE_LUPDATE}" -locations none app ui engines models -I models -I engines -I ui -I app
            -ts "${PROJECT_BINARY_DIR}/twinscope.ts"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
endif()
