# -O2 leaves the blur's inner loops rolled up.
set_source_files_properties(floor/blur.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
