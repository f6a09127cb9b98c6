find_package(Qt6 REQUIRED COMPONENTS Test)

beansnake_add_layer(core_test_support HEADERS level
    LINKS beansnake_media beansnake_pilot beansnake_speech beansnake_store Qt6::Test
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

beansnake_add_layer(window_test_support HEADERS ui
    LINKS core_test_support beansnake_app
    SOURCES
        support/AllWindows.cpp
        support/Editor.cpp
        support/GameWindow.cpp
)

# Wine passes on Qt's variables only under this longer name.
set(qt QT)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(qt WINEQT)
endif()

# One program for the suites in some files. CTest runs each suite in a process of its own.
function(beansnake_add_suites program support headers)
    add_executable(${program} ${ARGN} ${CMAKE_CURRENT_SOURCE_DIR}/support/Suite.cpp)
    target_link_libraries(${program} PRIVATE ${support})
    target_precompile_headers(${program} REUSE_FROM beansnake_${headers})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    # Quicker to compile. The time of a test goes into the code that it tests.
    if(NOT MSVC)
        target_compile_options(${program} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
    beansnake_unite_folders(${program})
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        # The sound server named here does not exist, so a test run is silent.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "${qt}_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;PULSE_SERVER=unix:${CMAKE_CURRENT_BINARY_DIR}/none")
    endforeach()
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(FILTER suites EXCLUDE REGEX "/(RealWindow|ScreenReader|Sound)Test.cpp$")
endif()
if(NOT TARGET Qt6::DBus)
    list(FILTER suites EXCLUDE REGEX "/ScreenReaderTest.cpp$")
endif()
file(GLOB_RECURSE core_suites core/*Test.cpp fuzz/*Test.cpp app/cli/*Test.cpp app/store/DurabilityTest.cpp)
list(FILTER core_suites EXCLUDE REGEX "/ImportTest.cpp$")
set(gamepad_suite ${CMAKE_CURRENT_SOURCE_DIR}/app/input/GamepadTest.cpp)
list(REMOVE_ITEM suites ${core_suites} ${gamepad_suite})

beansnake_add_suites(core_tests core_test_support level ${core_suites})
beansnake_add_suites(window_tests window_test_support ui ${suites})

# Apart, because it links the library that the game loads only when there is a gamepad.
find_package(SDL2 2.24 CONFIG QUIET)
if(SDL2_FOUND)
    beansnake_add_suites(gamepad_tests window_test_support ui ${gamepad_suite})
    target_link_libraries(gamepad_tests PRIVATE SDL2::SDL2)
    set_source_files_properties(${gamepad_suite} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

# They take longest, and are started first.
set_tests_properties(AdventureTest EveryScreenTest LiveSettingsTest SolverTest PROPERTIES COST 300 TIMEOUT 1800)

add_custom_target(benchmarks)
function(beansnake_add_benchmarks support headers)
    foreach(name IN LISTS ARGN)
        add_executable(${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM beansnake_${headers})
        # g++ 12 crashes on a file that is optimised further than its precompiled header.
        target_compile_options(${name} PRIVATE $<TARGET_PROPERTY:beansnake_${headers},COMPILE_OPTIONS>)
        add_dependencies(benchmarks ${name})
    endforeach()
endfunction()

beansnake_add_benchmarks(beansnake_ui ui BareViewBench)
beansnake_add_benchmarks(core_test_support level AutopilotBench RoundBench SolverBench VersusBench)
beansnake_add_benchmarks(window_test_support ui BrowserBench EditorBench LevelsBench MakerBench PlayBench QuestionsBench)

# Compiled with the benchmarks in any build, so that it is checked with the rest.
add_library(fuzzer_entry OBJECT EXCLUDE_FROM_ALL fuzz/Fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC core_test_support)
target_precompile_headers(fuzzer_entry REUSE_FROM beansnake_level)
add_dependencies(benchmarks fuzzer_entry)
if(BEANSNAKE_FUZZ)
    add_custom_target(fuzzers)
    foreach(reader level replay code pack pack-code run-code pack-index page picture moves nibbles nsnake google text scores saved-game)
        add_executable(fuzz-${reader})
        target_link_libraries(fuzz-${reader} PRIVATE fuzzer_entry -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz-${reader})
    endforeach()
endif()

foreach(scale 1.25 1.5 2)
    add_test(NAME BoardViewTestAtScale${scale} COMMAND window_tests BoardViewTest)
    set_tests_properties(BoardViewTestAtScale${scale} PROPERTIES
        ENVIRONMENT "${qt}_QPA_PLATFORM=offscreen;${qt}_SCALE_FACTOR=${scale}"
    )
endforeach()

add_test(NAME TranslationsAreComplete
    COMMAND ${CMAKE_COMMAND} -DCHECK=ON -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/catalogues
        -P ${PROJECT_SOURCE_DIR}/translations/Update.cmake
)
