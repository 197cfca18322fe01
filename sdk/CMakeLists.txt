add_library(gridplay_sdk INTERFACE)
add_library(gridplay::sdk ALIAS gridplay_sdk)
target_include_directories(gridplay_sdk INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:include>)
target_compile_features(gridplay_sdk INTERFACE cxx_std_20)

include(cmake/gridplay-plugin.cmake)
