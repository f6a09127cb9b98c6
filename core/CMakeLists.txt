beansnake_add_layer(beansnake_level FOLDERS level LINKS Qt6::Concurrent)
beansnake_add_layer(beansnake_io FOLDERS io LINKS beansnake_level)
beansnake_add_layer(beansnake_game FOLDERS game LINKS beansnake_level)
beansnake_add_layer(beansnake_check FOLDERS check LINKS beansnake_game)
beansnake_add_layer(beansnake_solver FOLDERS solver LINKS beansnake_check beansnake_io)
beansnake_add_layer(beansnake_pilot FOLDERS pilot LINKS beansnake_solver)
beansnake_add_layer(beansnake_formats FOLDERS formats LINKS beansnake_game beansnake_io)
beansnake_add_layer(beansnake_art FOLDERS art LINKS beansnake_game Qt6::Gui)
beansnake_add_layer(beansnake_ui FOLDERS ui LINKS beansnake_art beansnake_formats beansnake_solver Qt6::Widgets)

qt_add_resources(beansnake_formats levels
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${BEANSNAKE_LEVEL_FILES}
)

target_precompile_headers(beansnake_level PRIVATE
    <QCoreApplication> <QHash> <QRect> <algorithm> <functional> <memory> <span> <variant>)
target_precompile_headers(beansnake_ui PRIVATE <QtWidgets>)
foreach(layer io game check solver pilot formats)
    target_precompile_headers(beansnake_${layer} REUSE_FROM beansnake_level)
endforeach()
if(BEANSNAKE_SANITIZE)
    foreach(layer level io game check solver pilot formats art)
        target_compile_options(beansnake_${layer} PRIVATE -O1) # the tests spend their time here
    endforeach()
endif()
