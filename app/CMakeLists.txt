beansnake_add_layer(beansnake_cli
    FOLDERS cli
    SOURCES language/Language.cpp
    LINKS beansnake_formats beansnake_pilot beansnake_translations
)
beansnake_add_layer(beansnake_store FOLDERS store LINKS beansnake_check beansnake_formats)
foreach(layer cli store)
    target_precompile_headers(beansnake_${layer} PRIVATE <QtCore>)
endforeach()

beansnake_add_layer(beansnake_app
    FOLDERS audio board input library pages session settings shell
    LINKS beansnake_cli beansnake_store beansnake_editor Qt6::Multimedia
)
target_precompile_headers(beansnake_app PRIVATE <QtWidgets>)

qt_add_executable(beansnake main.cpp)
target_link_libraries(beansnake PRIVATE beansnake_app)
target_compile_definitions(beansnake PRIVATE BEANSNAKE_VERSION="${PROJECT_VERSION}")
set_target_properties(beansnake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS beansnake)
