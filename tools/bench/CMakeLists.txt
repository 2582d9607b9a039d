# The program that bench.mjs drives. What is outside native/ is the same in both builds.
add_executable(measure evaluation.cpp main.cpp rays.cpp)
target_include_directories(measure PRIVATE . ../cli)
target_link_libraries(measure PRIVATE playheat_core)

if(EMSCRIPTEN)
  target_sources(measure PRIVATE ../cli/io/files.cpp ../cli/io/unfinished.cpp)
  target_link_options(measure PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
  set_target_properties(measure PROPERTIES SUFFIX .cjs)
else()
  find_package(embree 4 REQUIRED)
  target_sources(measure PRIVATE native/embree.cpp native/exposure.cpp native/learning.cpp native/levels.cpp
                                 native/searches.cpp)
  target_link_libraries(measure PRIVATE playheat_cli_mesh embree)

  add_executable(neuroevolution neuroevolution.cpp)
  target_link_libraries(neuroevolution PRIVATE playheat_learn)
  add_executable(telemetry_scale telemetry_scale.cpp)
  target_link_libraries(telemetry_scale PRIVATE playheat_cli_study)
endif()
