# What an installation has besides the program, and the packages that hold it all.
install(FILES gridplay.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES gridplay.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gridplay)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(logic-template.cmake)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/gridplay.6.gz)
add_custom_command(OUTPUT ${manual} DEPENDS gridplay.6
    COMMAND gzip -9 -n -c ${CMAKE_CURRENT_SOURCE_DIR}/gridplay.6 > ${manual} VERBATIM)
add_custom_target(gridplay_manual ALL DEPENDS ${manual})
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(GRIDPLAY_FONT_LICENCE /usr/share/doc/fonts-inter/copyright CACHE FILEPATH "The embedded font's licence")
if(EXISTS ${GRIDPLAY_FONT_LICENCE})
    install(FILES ${GRIDPLAY_FONT_LICENCE} DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME font-copyright)
else()
    message(WARNING "Set GRIDPLAY_FONT_LICENCE before you pass this build on: ${GRIDPLAY_FONT_LICENCE} is missing.")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The gridplay developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Lights Out, the 15-puzzle, Sudoku, Sokoban and 22 more, with hints, records
and solvers, in a window or on the command line. Each is a plugin, and the
SDK for writing more is included.")
set(CPACK_PACKAGE_FILE_NAME gridplay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, g++")
include(CPack)
