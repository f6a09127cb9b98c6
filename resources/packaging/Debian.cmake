# Installs what a Linux desktop needs, and describes the Debian package.
install(FILES ${here}/${id}.desktop ${here}/${id}.Editor.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/../icons/${id}.svg ${here}/../icons/${id}.Editor.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
# AppStream takes its screenshots only from the web, where a distributor puts a copy of docs/images.
set(BEANSNAKE_HOMEPAGE https://beansnake.example CACHE STRING "The address above docs/images")
configure_file(${here}/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${here}/${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES ${here}/beansnake.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES CHANGELOG.md LICENSE README.md README.zh_CN.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/beansnake)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/beansnake)

set(CPACK_GENERATOR DEB)
# The project has no address yet; a distributor puts its own here.
set(CPACK_PACKAGE_CONTACT "The Beansnake authors <maintainers@beansnake.example>"
    CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Snake game with a level editor that proves levels winnable")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Eat every bean in an adventure of 72 levels and a daily puzzle, play the
classic game, or meet three other snakes. The editor works out, as you
draw, whether a level can be won and in how few moves.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so no tool finds them.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, libsdl2-2.0-0, fonts-dejavu-core"
    "fonts-wqy-microhei | fonts-noto-cjk, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-nibbles, nsnake")
set(CPACK_PRE_BUILD_SCRIPTS ${here}/StageDeb.cmake)
set(CPACK_BEANSNAKE_CHANGELOG ${PROJECT_BINARY_DIR}/changelog)
configure_file(${here}/changelog.in ${CPACK_BEANSNAKE_CHANGELOG} @ONLY)
