beansnake_add_layer(beansnake_cli HEADERS level
    FOLDERS cli
    SOURCES language/Language.cpp
    LINKS beansnake_media beansnake_pilot beansnake_translations
)
beansnake_add_layer(beansnake_store MOC HEADERS level FOLDERS store LINKS beansnake_check beansnake_formats)

beansnake_add_layer(beansnake_app MOC HEADERS ui
    FOLDERS audio board input library pages session settings shell
    LINKS beansnake_cli beansnake_store beansnake_editor Qt6::Multimedia
)

# Only its headers: the library is loaded when a gamepad appears.
find_package(SDL2 2.0.14 CONFIG QUIET)
if(SDL2_FOUND)
    get_target_property(sdl_headers SDL2::SDL2 INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(beansnake_app SYSTEM PRIVATE ${sdl_headers})
    set(sdl_library $<IF:$<PLATFORM_ID:Linux>,libSDL2-2.0.so.0,SDL2>)
    target_compile_definitions(beansnake_app PRIVATE BEANSNAKE_SDL="${sdl_library}")
else()
    message(STATUS "SDL2 was not found, so there will be no gamepads")
endif()

find_library(BEANSNAKE_PULSE_LIBRARY pulse)
if(QT_FEATURE_pulseaudio AND BEANSNAKE_PULSE_LIBRARY)
    target_link_libraries(beansnake_app PRIVATE ${BEANSNAKE_PULSE_LIBRARY})
    target_compile_definitions(beansnake_app PRIVATE BEANSNAKE_PULSE)
endif()

find_library(BEANSNAKE_XCB_LIBRARY xcb)
if(QT_FEATURE_xcb AND BEANSNAKE_XCB_LIBRARY)
    target_link_libraries(beansnake_app PRIVATE ${BEANSNAKE_XCB_LIBRARY})
    target_compile_definitions(beansnake_app PRIVATE BEANSNAKE_XCB)
endif()

# To keep the screen on. Where QtGui has D-Bus, it loads that library anyway.
if(APPLE)
    target_link_libraries(beansnake_app PRIVATE "-framework IOKit" "-framework CoreFoundation")
elseif(UNIX AND TARGET Qt6::DBus)
    target_link_libraries(beansnake_app PUBLIC Qt6::DBus)
    target_compile_definitions(beansnake_app PUBLIC BEANSNAKE_DBUS)
endif()

qt_add_executable(beansnake main.cpp)
target_link_libraries(beansnake PRIVATE beansnake_app)
target_compile_definitions(beansnake PRIVATE BEANSNAKE_VERSION="${PROJECT_VERSION}")
set_target_properties(beansnake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS beansnake)
