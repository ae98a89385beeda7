# What `cmake --install` puts in place, and the .deb that CPack makes of it.
include(GNUInstallDirs)

set(private_libraries lib/twinscope)
set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/twinscope")
set(share "${PROJECT_SOURCE_DIR}/packaging/linux/share")

install(TARGETS twinscope twinscope-cli)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# Carries a library along, with its licences, unless it is the system's own.
function(twinscope_carry name library loaded_as licences)
    cmake_path(GET library PARENT_PATH folder)
    if(NOT library OR folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
        return()
    endif()
    file(REAL_PATH "${library}" file)
    install(FILES "${file}" DESTINATION "${private_libraries}" RENAME ${loaded_as})
    install(DIRECTORY "${folder}/${licences}/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences/${name}" OPTIONAL)
endfunction()
twinscope_carry(onnxruntime "${OnnxRuntime_LIBRARY}" libonnxruntime.so.1 ../licences)
set(TWINSCOPE_DUCKDB "" CACHE FILEPATH "DuckDB's library, to install for reading Parquet")
twinscope_carry(duckdb "${TWINSCOPE_DUCKDB}" libduckdb.so licences)
set_target_properties(twinscope twinscope-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")

set(data "${CMAKE_INSTALL_DATAROOTDIR}")
install(FILES "${share}/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES "${share}/org.twinscope.Twinscope.desktop" DESTINATION "${data}/applications")
install(FILES "${share}/org.twinscope.Twinscope.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${share}/org.twinscope.Twinscope.xml" DESTINATION "${data}/mime/packages")
install(FILES resources/icons/twinscope.svg DESTINATION "${data}/icons/hicolor/scalable/apps"
    RENAME org.twinscope.Twinscope.svg)
install(FILES resources/icons/twinscope.svg DESTINATION "${data}/icons/hicolor/scalable/mimetypes"
    RENAME application-x-twinscope.svg)
install(CODE "
    set(cli \"$<TARGET_FILE:twinscope-cli>\")
    set(share \"${share}\")
    set(work \"${PROJECT_BINARY_DIR}/man\")
    set(destination \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_MANDIR}/man1\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/ManPages.cmake\")")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME twinscope)
set(CPACK_PACKAGE_CONTACT "Twinscope developers <developers@twinscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that audits decision models for bias")
set(CPACK_PACKAGE_DESCRIPTION "Twinscope makes a twin of each text, changed in one trait and nothing else,
asks a model about both, and shows where the verdict flips. It keeps every
answer in one project file, and writes a report as PDF or HTML.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while running, and so cannot be read off the programs. Through libproxy's plugins Qt reads the proxy
# settings of GNOME and KDE, and runs a configuration script.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libssl3, ca-certificates, fonts-inter, fonts-dejavu-core, poppler-utils, \
libproxy1-plugin-gsettings, libproxy1-plugin-kconfig, libproxy1-plugin-webkit")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland, shared-mime-info, xdg-utils")
include(CPack)
