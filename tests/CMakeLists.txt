find_package(Qt6 REQUIRED COMPONENTS Test)

beansnake_add_layer(core_test_support
    LINKS beansnake_formats beansnake_pilot Qt6::Test
    SOURCES
        bench/LevelKinds.cpp
        support/Processes.cpp
        support/TestLevels.cpp
)
target_compile_definitions(core_test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PROGRAM="$<TARGET_FILE:beansnake>"
)
target_precompile_headers(core_test_support PRIVATE <QtTest>)

beansnake_add_layer(window_test_support
    LINKS core_test_support beansnake_app
    SOURCES
        support/Editor.cpp
        support/GameWindow.cpp
)
target_precompile_headers(window_test_support PRIVATE <QtTest> <QtWidgets>)

function(beansnake_add_tests support)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${name})
        # The sound server named here does not exist, so a test run is silent.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;PULSE_SERVER=unix:${CMAKE_CURRENT_BINARY_DIR}/none")
    endforeach()
endfunction()

beansnake_add_tests(core_test_support
    app/cli/CommandLineTest.cpp
    core/check/LevelCheckTest.cpp
    core/check/SolverTest.cpp
    core/formats/LevelFileTest.cpp
    core/formats/MatchJsonTest.cpp
    core/game/GamePropertyTest.cpp
    core/game/RulesTest.cpp
    core/level/GeneratorsTest.cpp
    desktop/RealWindowTest.cpp
)

beansnake_add_tests(window_test_support
    app/audio/SoundTest.cpp
    app/board/BoardViewTest.cpp
    app/browser/BrowserTest.cpp
    app/play/AdviceTest.cpp
    app/play/PilotTest.cpp
    app/play/PlayFlowTest.cpp
    app/play/ResultsTest.cpp
    app/play/SteeringTest.cpp
    app/settings/SettingsTest.cpp
    app/store/StoreTest.cpp
    app/versus/MatchPageTest.cpp
    editor/DrawingTest.cpp
    editor/EditorFilesTest.cpp
    editor/EditorWindowTest.cpp
    editor/SolverPanelTest.cpp
)

add_executable(SolverBench bench/SolverBench.cpp)
target_link_libraries(SolverBench PRIVATE core_test_support)
add_executable(BrowserBench bench/BrowserBench.cpp)
target_link_libraries(BrowserBench PRIVATE window_test_support)
add_executable(EditorBench bench/EditorBench.cpp)
target_link_libraries(EditorBench PRIVATE window_test_support)

add_test(NAME BoardViewTestAtFractionalScale COMMAND BoardViewTest)
set_tests_properties(BoardViewTestAtFractionalScale PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1.25"
)

add_test(NAME TranslationsAreComplete
    COMMAND ${CMAKE_COMMAND} -DCHECK=ON -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/catalogues
        -P ${PROJECT_SOURCE_DIR}/translations/Update.cmake
)
