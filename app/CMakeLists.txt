find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)
find_package(ALSA REQUIRED)
find_package(OpenGL REQUIRED)
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
set(sfml_libraries SFML::Graphics SFML::Audio)
if(NOT SFML_FOUND)
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(sfml_libraries sfml-graphics sfml-audio)
endif()
find_package(X11 REQUIRED)
pkg_check_modules(FONTS REQUIRED IMPORTED_TARGET cairo fontconfig freetype2 fribidi harfbuzz)

set(GRIDPLAY_FONT "" CACHE FILEPATH "An OpenType or TrueType file to embed in place of Inter")
foreach(weight IN ITEMS REGULAR MEDIUM BOLD)
    set(GRIDPLAY_FONT_${weight} "" CACHE FILEPATH "The file for one weight, in place of GRIDPLAY_FONT")
endforeach()
set(inter_REGULAR Inter-Regular)
set(inter_MEDIUM Inter-SemiBold)
set(inter_BOLD Inter-Bold)
foreach(weight IN ITEMS REGULAR MEDIUM BOLD)
    unset(font)
    if(GRIDPLAY_FONT_${weight})
        set(font ${GRIDPLAY_FONT_${weight}})
    elseif(GRIDPLAY_FONT)
        set(font ${GRIDPLAY_FONT})
    else()
        find_file(font NAMES ${inter_${weight}}.otf ${inter_${weight}}.ttf NO_CACHE
            PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter truetype/inter inter)
    endif()
    if(NOT EXISTS "${font}")
        message(FATAL_ERROR "No font was found. Install fonts-inter, or set GRIDPLAY_FONT to a font file.")
    endif()
    set_property(SOURCE render/font_data.cpp APPEND PROPERTY COMPILE_DEFINITIONS GRIDPLAY_FONT_${weight}="${font}")
    set_property(SOURCE render/font_data.cpp APPEND PROPERTY OBJECT_DEPENDS ${font})
endforeach()

# Everything but the window, so that tests run it with no display.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp render/*.cpp ui/*.cpp)
add_library(gridplay_app STATIC ${sources})
target_link_libraries(gridplay_app
    PUBLIC gridplay_core
    PRIVATE Boost::program_options nlohmann_json::nlohmann_json PkgConfig::FONTS)
target_compile_definitions(gridplay_app PRIVATE GRIDPLAY_VERSION="${PROJECT_VERSION}")
gridplay_join_sources(gridplay_app)

# Apart from the rest, as Xlib's macros have everyday names, such as Status and None.
file(GLOB x11_sources CONFIGURE_DEPENDS sfml/x11/*.cpp)
add_library(gridplay_x11 STATIC ${x11_sources})
target_link_libraries(gridplay_x11 PRIVATE gridplay_core OpenGL::GL X11::X11)
gridplay_join_sources(gridplay_x11)

# Apart from the program, whose own sources would wait for the helper and every plugin.
file(GLOB window_sources CONFIGURE_DEPENDS sfml/*.cpp)
add_library(gridplay_main OBJECT main.cpp ${window_sources})
target_link_libraries(gridplay_main PRIVATE gridplay_x11 gridplay_app ${sfml_libraries} ALSA::ALSA)
gridplay_join_sources(gridplay_main)

add_executable(gridplay)
target_link_libraries(gridplay PRIVATE gridplay_main)
set_target_properties(gridplay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
add_dependencies(gridplay gridplay_helper gridplay_plugins)
install(TARGETS gridplay)

add_executable(gridplay_helper helper/main.cpp)
target_link_libraries(gridplay_helper PRIVATE gridplay_core)
set_target_properties(gridplay_helper PROPERTIES
    OUTPUT_NAME helper RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${GRIDPLAY_HELPER_DESTINATION})
install(TARGETS gridplay_helper DESTINATION ${GRIDPLAY_HELPER_DESTINATION})
