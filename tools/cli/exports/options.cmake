find_package(PNG REQUIRED)
# conda-forge's plutovg has no CMake config.
find_library(PLUTOVG_LIBRARY plutovg REQUIRED)
find_path(PLUTOVG_INCLUDE_DIR plutovg.h PATH_SUFFIXES plutovg REQUIRED)
target_include_directories(playheat_cli_exports SYSTEM PUBLIC ${PLUTOVG_INCLUDE_DIR})
target_link_libraries(playheat_cli_exports PUBLIC ${PLUTOVG_LIBRARY} PNG::PNG)

find_path(DEJAVU_FONT_DIR DejaVuSans.ttf PATH_SUFFIXES fonts share/fonts/truetype/dejavu REQUIRED)
file(COPY ${DEJAVU_FONT_DIR}/DejaVuSans.ttf ${DEJAVU_FONT_DIR}/DejaVuSans-Bold.ttf
     DESTINATION ${PROJECT_BINARY_DIR}/share/playheat/fonts)
