find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(MAGIC REQUIRED IMPORTED_TARGET libmagic)
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET libexif stb)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gridplay_core STATIC ${sources})
target_include_directories(gridplay_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridplay_core
    PUBLIC gridplay::sdk Threads::Threads
    PRIVATE Boost::headers nlohmann_json::nlohmann_json SQLite::SQLite3 PkgConfig::PICTURES PkgConfig::XXHASH
        PkgConfig::MAGIC fmt::fmt ${UNISTRING_LIBRARY} ${CMAKE_DL_LIBS})

file(RELATIVE_PATH plugins_from_program /${CMAKE_INSTALL_BINDIR} /${GRIDPLAY_PLUGIN_DESTINATION})
file(RELATIVE_PATH helper_from_program /${CMAKE_INSTALL_BINDIR} /${GRIDPLAY_HELPER_DESTINATION}/helper)
target_compile_definitions(gridplay_core PRIVATE
    BOOST_DLL_USE_STD_FS GRIDPLAY_PLUGINS_FROM_PROGRAM="${plugins_from_program}"
    GRIDPLAY_HELPER_FROM_PROGRAM="${helper_from_program}")
gridplay_join_sources(gridplay_core)
