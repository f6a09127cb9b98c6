file(GLOB_RECURSE level_files CONFIGURE_DEPENDS levels/*.json)
set(BEANSNAKE_LEVEL_FILES ${level_files} PARENT_SCOPE)
file(GLOB web_files CONFIGURE_DEPENDS web/*)
set(BEANSNAKE_WEB_FILES ${web_files} PARENT_SCOPE)

install(FILES level.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/beansnake)
