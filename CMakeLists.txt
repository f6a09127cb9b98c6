cmake_minimum_required(VERSION 3.22)
project(Beansnake VERSION 0.3.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(BEANSNAKE_FUZZ "Build the fuzzers, which need Clang" OFF)
option(BEANSNAKE_SANITIZE "Build with ASan, UBSan and the standard library's assertions" OFF)
option(BEANSNAKE_UNITY "Compile each folder as one file" ON)
option(BEANSNAKE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DATADIR docs)
endif()
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Multimedia LinguistTools)

include_directories(${PROJECT_SOURCE_DIR})
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${BEANSNAKE_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wno-missing-field-initializers -Wold-style-cast -Woverloaded-virtual
        $<$<BOOL:${BEANSNAKE_WERROR}>:-Werror>)
    # Failures are values, and the code to unwind for an exception is slow to compile.
    add_compile_options(-fno-exceptions)
endif()

if(MINGW)
    # g++ 12 makes an inline array of deduced type read-only in some files alone, and the linker
    # then takes it for two. A real duplicate still fails on other systems.
    add_link_options(-Wl,--allow-multiple-definition)
endif()

if(BEANSNAKE_SANITIZE)
    add_compile_options(-Og -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# Compiles the sources of each folder as one file, which spares most of the time that goes into
# headers. Private names must therefore differ within a folder. The tests' folders are small, so
# there the subfolders of tests/core, tests/app/pages and the rest of tests/app each count as one.
function(beansnake_unite_folders target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
        string(REGEX MATCH "^tests/(app/pages|app|core)|^.*/" folder ${path})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BEANSNAKE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# An internal library of all the sources in some FOLDERS. .ci/includes.py checks what they include.
# It uses the precompiled HEADERS of another layer. Only one with QObjects needs MOC, and only
# a HOT one, where the program spends its time, is worth optimising fully.
function(beansnake_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT;MOC" "HEADERS" "FOLDERS;SOURCES;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS} ${arg_SOURCES})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_HOT AND BEANSNAKE_SANITIZE)
        target_compile_options(${name} PRIVATE -O1)
    elseif(NOT arg_HOT AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    if(arg_HEADERS)
        target_precompile_headers(${name} REUSE_FROM beansnake_${arg_HEADERS})
    endif()
    beansnake_unite_folders(${name})
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)
include(resources/packaging/Package.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
