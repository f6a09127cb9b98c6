# What Debian's policy asks of a package beyond "cmake --install". CPack runs it on the staged files.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(doc ${usr}/share/doc/beansnake)

file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(COPY_FILE ${CPACK_BEANSNAKE_CHANGELOG} ${doc}/changelog)
execute_process(COMMAND gzip -9n ${doc}/changelog ${usr}/share/man/man6/beansnake.6
    COMMAND_ERROR_IS_FATAL ANY)

# Games belong in /usr/games, which root's PATH lacks; the link keeps the commands at hand there.
file(MAKE_DIRECTORY ${usr}/games)
file(RENAME ${usr}/bin/beansnake ${usr}/games/beansnake)
file(CREATE_LINK ../games/beansnake ${usr}/bin/beansnake SYMBOLIC)
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
