# Gives the program its icon and version, and describes the zip and the installer of "./run windows".
set(made ${PROJECT_BINARY_DIR}/app)
foreach(pair "beansnake;${id}" "editor;${id}.Editor")
    list(POP_FRONT pair icon drawing)
    set(pictures)
    foreach(size 16 24 32 48 256)
        list(APPEND pictures ${made}/${icon}-${size}.png)
        execute_process(COMMAND rsvg-convert -w ${size} -o ${made}/${icon}-${size}.png
            ${here}/../icons/${drawing}.svg COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    list(POP_BACK pictures largest)
    execute_process(COMMAND icotool -c -o ${made}/${icon}.ico ${pictures} -r ${largest}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
configure_file(${here}/windows/beansnake.rc.in ${made}/beansnake.rc @ONLY)
target_sources(beansnake PRIVATE ${made}/beansnake.rc)
set_target_properties(beansnake PROPERTIES WIN32_EXECUTABLE ON)

set(sdk $ENV{BEANSNAKE_WINDOWS_SDK})
install(FILES ${sdk}/bin/SDL2.dll DESTINATION .)
foreach(module Core Gui Multimedia Network Widgets)
    install(FILES ${sdk}/bin/Qt6${module}.dll DESTINATION .)
endforeach()
install(FILES ${sdk}/plugins/platforms/qwindows.dll DESTINATION platforms)
foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${CMAKE_STRIP} -o ${made}/${library}.dll ${path} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${made}/${library}.dll DESTINATION .)
endforeach()

file(GLOB catalogues RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM catalogues REPLACE "beansnake_(.*)\\.ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION translations)
file(WRITE ${made}/qt.conf "[Paths]\nPrefix = .\nPlugins = .\n")
install(FILES ${made}/qt.conf CHANGELOG.md README.md README.zh_CN.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(DIRECTORY ${sdk}/licences DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME beansnake.txt)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME gcc.txt)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME beansnake-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_VENDOR "The Beansnake authors")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Beansnake)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Beansnake)
set(CPACK_VERBATIM_VARIABLES ON)
# 64-bit like the game, so that it runs wherever that does, and not where it does not.
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[XTarget\ amd64-unicode]])
set(CPACK_NSIS_PACKAGE_NAME Beansnake)
set(CPACK_NSIS_DISPLAY_NAME Beansnake)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON ${made}/beansnake.ico)
set(CPACK_NSIS_MUI_UNIICON ${made}/beansnake.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME beansnake.exe)
set(CPACK_PACKAGE_EXECUTABLES beansnake Beansnake)
set(CPACK_NSIS_CREATE_ICONS_EXTRA [[
    CreateShortCut "$SMPROGRAMS\$STARTMENU_FOLDER\Beansnake Editor.lnk" "$INSTDIR\beansnake.exe" edit "$INSTDIR\beansnake.exe" 1]])
set(CPACK_NSIS_DELETE_ICONS_EXTRA [[Delete "$SMPROGRAMS\$MUI_TEMP\Beansnake Editor.lnk"]])

# Windows knows a file by its last ending alone. So .json keeps its owner and gains a command, which
# is the default only for the longer endings.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    !define VERB "Software\Classes\SystemFileAssociations\.json\shell\Beansnake"
    WriteRegStr SHCTX "${VERB}" "" "Beansnake"
    WriteRegStr SHCTX "${VERB}" "Icon" "$INSTDIR\beansnake.exe"
    WriteRegStr SHCTX "${VERB}" "DefaultAppliesTo" 'System.FileName:~>".pack.json" OR System.FileName:~>".replay.json"'
    WriteRegStr SHCTX "${VERB}\command" "" '"$INSTDIR\beansnake.exe" "%1"']])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\SystemFileAssociations\.json\shell\Beansnake"]])
