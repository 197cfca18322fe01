# Found relative to this file, so an installation can be moved.
get_filename_component(gridplay_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

if(NOT TARGET gridplay::sdk)
    add_library(gridplay::sdk INTERFACE IMPORTED)
    set_target_properties(gridplay::sdk PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${gridplay_PREFIX}/include"
        INTERFACE_COMPILE_DEFINITIONS GRIDPLAY_READER_IS_COMPILED
        INTERFACE_LINK_LIBRARIES "${gridplay_PREFIX}/lib/gridplay/libgridplay_sdk.a")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/gridplay-plugin.cmake")
gridplay_require_cxx20(gridplay::sdk)
