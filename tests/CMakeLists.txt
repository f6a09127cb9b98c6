find_package(Qt6 REQUIRED COMPONENTS Test)

beansnake_add_layer(core_test_support
    LINKS beansnake_pilot beansnake_store Qt6::Test
    SOURCES
        bench/DrawnKinds.cpp
        bench/LevelKinds.cpp
        fuzz/Readers.cpp
        support/LevelAudit.cpp
        support/Processes.cpp
        support/TestLevels.cpp
)
target_compile_definitions(core_test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PROGRAM="${PROJECT_BINARY_DIR}/beansnake${CMAKE_EXECUTABLE_SUFFIX}"
)
target_precompile_headers(core_test_support PRIVATE <QtTest>)

beansnake_add_layer(window_test_support
    LINKS core_test_support beansnake_app
    SOURCES
        support/AllWindows.cpp
        support/Editor.cpp
        support/GameWindow.cpp
)
target_precompile_headers(window_test_support PRIVATE <QtTest> <QtWidgets>)

# Wine passes on Qt's variables only under this longer name.
set(qt QT)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(qt WINEQT)
endif()

function(beansnake_add_program name source support)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    # It is empty, and loading the header would take seconds.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

function(beansnake_add_tests support)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        beansnake_add_program(${name} ${source} ${support})
        add_test(NAME ${name} COMMAND ${name})
        # The sound server named here does not exist, so a test run is silent.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "${qt}_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;PULSE_SERVER=unix:${CMAKE_CURRENT_BINARY_DIR}/none")
    endforeach()
endfunction()

beansnake_add_tests(core_test_support
    app/cli/CommandLineTest.cpp
    app/store/DurabilityTest.cpp
    core/check/LevelCheckTest.cpp
    core/formats/LevelFileTest.cpp
    core/formats/MatchJsonTest.cpp
    core/formats/PackFoldersTest.cpp
    core/formats/PackTest.cpp
    core/formats/ShareCodeTest.cpp
    core/game/GamePropertyTest.cpp
    core/game/GhostTest.cpp
    core/game/GoldAndWallsTest.cpp
    core/game/PiecesTest.cpp
    core/game/RulesTest.cpp
    core/game/VersusTest.cpp
    core/io/BackgroundTest.cpp
    core/level/AdventureTest.cpp
    core/level/GeneratorsTest.cpp
    core/pilot/AutopilotTest.cpp
    core/pilot/RivalTest.cpp
    core/solver/AnalysisTest.cpp
    core/solver/MakerTest.cpp
    core/solver/RoundTest.cpp
    core/solver/SolverTest.cpp
    fuzz/MutationTest.cpp
)

beansnake_add_tests(window_test_support
    app/board/BoardViewTest.cpp
    app/board/ThemeTest.cpp
    app/language/CataloguesTest.cpp
    app/pages/browser/BrowserTest.cpp
    app/pages/browser/OwnPacksTest.cpp
    app/pages/daily/DailyTest.cpp
    app/pages/home/HomeTest.cpp
    app/pages/solo/AdviceTest.cpp
    app/pages/solo/ControlsTest.cpp
    app/pages/solo/FairnessTest.cpp
    app/pages/solo/PiecesInPlayTest.cpp
    app/pages/solo/PilotTest.cpp
    app/pages/solo/PlayFlowTest.cpp
    app/pages/solo/RaceTest.cpp
    app/pages/solo/ResultsTest.cpp
    app/pages/solo/SteeringTest.cpp
    app/pages/versus/MatchPageTest.cpp
    app/session/KeptGameTest.cpp
    app/settings/SettingsTest.cpp
    app/shell/EveryScreenTest.cpp
    app/shell/LiveSettingsTest.cpp
    app/shell/ReceivingTest.cpp
    app/shell/SharingTest.cpp
    app/store/StoreTest.cpp
    core/formats/ImportTest.cpp
    editor/ArenaAndComfortTest.cpp
    editor/DrawingTest.cpp
    editor/EditorFilesTest.cpp
    editor/EditorPacksTest.cpp
    editor/EditorWindowTest.cpp
    editor/QuestionsTest.cpp
    editor/SolverPanelTest.cpp
)

# They go through every language or level, and are started first.
set_tests_properties(AdventureTest EveryScreenTest LiveSettingsTest PROPERTIES COST 300 TIMEOUT 1800)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    beansnake_add_tests(core_test_support desktop/RealWindowTest.cpp)
    beansnake_add_tests(window_test_support app/audio/SoundTest.cpp)
endif()

find_package(SDL2 2.24 CONFIG QUIET)
if(SDL2_FOUND)
    beansnake_add_tests(window_test_support app/input/GamepadTest.cpp)
    target_link_libraries(GamepadTest PRIVATE SDL2::SDL2)
    set_source_files_properties(app/input/GamepadTest.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

function(beansnake_add_benchmarks support)
    foreach(name IN LISTS ARGN)
        beansnake_add_program(${name} bench/${name}.cpp ${support})
    endforeach()
endfunction()

beansnake_add_benchmarks(core_test_support AutopilotBench RoundBench SolverBench VersusBench)
beansnake_add_benchmarks(window_test_support BrowserBench EditorBench LevelsBench MakerBench PlayBench QuestionsBench)

if(BEANSNAKE_FUZZ)
    add_custom_target(fuzzers)
    foreach(reader level replay code pack pack-code run-code pack-index nibbles nsnake google text scores saved-game)
        add_executable(fuzz-${reader} fuzz/Fuzzer.cpp)
        target_compile_definitions(fuzz-${reader} PRIVATE READER="${reader}")
        target_link_libraries(fuzz-${reader} PRIVATE core_test_support -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz-${reader})
    endforeach()
else()
    # Compiled all the same, so that it is checked with the rest.
    add_library(fuzzer_entry OBJECT fuzz/Fuzzer.cpp)
    target_compile_definitions(fuzzer_entry PRIVATE READER="level")
    target_link_libraries(fuzzer_entry PRIVATE core_test_support)
endif()

foreach(scale 1.25 1.5 2)
    add_test(NAME BoardViewTestAtScale${scale} COMMAND BoardViewTest)
    set_tests_properties(BoardViewTestAtScale${scale} PROPERTIES
        ENVIRONMENT "${qt}_QPA_PLATFORM=offscreen;${qt}_SCALE_FACTOR=${scale}"
    )
endforeach()

add_test(NAME TranslationsAreComplete
    COMMAND ${CMAKE_COMMAND} -DCHECK=ON -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/catalogues
        -P ${PROJECT_SOURCE_DIR}/translations/Update.cmake
)
