file(GLOB catalogues CONFIGURE_DEPENDS beansnake_*.ts)

foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled}
        DEPENDS ${catalogue}
        VERBATIM
    )
    list(APPEND compiled_catalogues ${compiled})
endforeach()

add_library(beansnake_translations STATIC ${PROJECT_SOURCE_DIR}/app/language/Catalogues.cpp)
target_link_libraries(beansnake_translations PUBLIC Qt6::Core)
qt_add_resources(beansnake_translations catalogues
    PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues}
)

add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/update -P ${CMAKE_CURRENT_SOURCE_DIR}/Update.cmake
    VERBATIM
)
