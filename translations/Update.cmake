# Brings the catalogues up to date with the code and the built-in levels.
# With -DCHECK=ON it works on copies, and fails unless they were up to date and finished.
cmake_minimum_required(VERSION 3.22)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# lupdate reads no JSON, so the levels' texts are handed to it as C++.
file(GLOB_RECURSE level_files ${root}/resources/levels/*.json)
foreach(level_file IN LISTS level_files)
    file(READ ${level_file} json)
    string(REGEX REPLACE "\"(name|description|hint)\": (\"[^\n]*\")" "QT_TRANSLATE_NOOP(\"Levels\", \\2)"
        marked "${json}")
    string(APPEND level_texts "${marked}")
endforeach()
file(WRITE ${SCRATCH}/LevelTexts.cpp "${level_texts}")

file(GLOB_RECURSE sources ${root}/core/*.cpp ${root}/core/*.h ${root}/editor/*.cpp
    ${root}/editor/*.h ${root}/app/*.cpp ${root}/app/*.h)
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/beansnake_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue FILENAME name)
    set(options -silent -locations none -no-obsolete -disable-heuristic number -I ${root})
    if(name STREQUAL "beansnake_en.ts")
        list(APPEND options -pluralonly)
    endif()
    set(updated ${catalogue})
    if(CHECK)
        set(updated ${SCRATCH}/${name})
        file(COPY_FILE ${catalogue} ${updated})
    endif()
    execute_process(COMMAND ${LUPDATE} ${options} ${sources} ${SCRATCH}/LevelTexts.cpp -ts ${updated}
        COMMAND_ERROR_IS_FATAL ANY)

    if(CHECK)
        file(STRINGS ${catalogue} before REGEX "<message[ >]")
        file(STRINGS ${updated} after REGEX "<message[ >]")
        file(STRINGS ${updated} unfinished REGEX "type=\"unfinished\"")
        if(unfinished OR NOT before STREQUAL after)
            message(SEND_ERROR "${name} has missing, unfinished or obsolete texts: build the "
                "target update_translations, and translate what it adds.")
        endif()
    endif()
endforeach()
