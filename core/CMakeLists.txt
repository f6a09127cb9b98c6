beansnake_add_layer(beansnake_level HOT FOLDERS level LINKS Qt6::Concurrent)
beansnake_add_layer(beansnake_io MOC HEADERS level FOLDERS io LINKS beansnake_level)
beansnake_add_layer(beansnake_game HOT MOC HEADERS level FOLDERS game LINKS beansnake_level)
beansnake_add_layer(beansnake_check HOT HEADERS level FOLDERS check LINKS beansnake_game)
beansnake_add_layer(beansnake_solver HOT MOC HEADERS level FOLDERS solver LINKS beansnake_check beansnake_io)
beansnake_add_layer(beansnake_pilot HOT MOC HEADERS level FOLDERS pilot LINKS beansnake_solver)
beansnake_add_layer(beansnake_formats HEADERS level FOLDERS formats LINKS beansnake_game beansnake_io)
beansnake_add_layer(beansnake_art HOT HEADERS level FOLDERS art LINKS beansnake_game Qt6::Gui)
beansnake_add_layer(beansnake_speech HEADERS level FOLDERS speech LINKS beansnake_art beansnake_check)
beansnake_add_layer(beansnake_media HOT HEADERS level FOLDERS media LINKS beansnake_art beansnake_formats beansnake_solver)
beansnake_add_layer(beansnake_ui MOC FOLDERS ui LINKS beansnake_art beansnake_io Qt6::Widgets)
beansnake_add_layer(beansnake_sharing MOC HEADERS ui FOLDERS sharing LINKS beansnake_ui beansnake_media)

find_package(GIF 5.1 REQUIRED)
target_link_libraries(beansnake_media PRIVATE GIF::GIF)
target_link_libraries(beansnake_formats PRIVATE Qt6::Gui) # for the text in a PNG

qt_add_resources(beansnake_formats levels
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${BEANSNAKE_LEVEL_FILES}
)
qt_add_resources(beansnake_media web
    PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${BEANSNAKE_WEB_FILES}
)

# Two precompiled headers serve all layers and tests. They name only what most folders use, since
# each one pays for the templates of all of it.
set(core_headers <QCoreApplication> <QDir> <QFutureWatcher> <QRect> <QSet> <QTimer> <algorithm>
    <functional> <memory> <span> <variant>)
target_precompile_headers(beansnake_level PRIVATE ${core_headers})
target_precompile_headers(beansnake_ui PRIVATE ${core_headers} <QApplication> <QBoxLayout> <QKeyEvent>
    <QLabel> <QMainWindow> <QMenu> <QMessageBox> <QPainter> <QPainterPath> <QPushButton>)
