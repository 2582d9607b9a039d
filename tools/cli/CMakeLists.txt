find_package(CLI11 REQUIRED)
find_package(draco REQUIRED)
find_package(indicators REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
# conda-forge's DuckDBConfig.cmake points at the folder that it was built in.
find_library(DUCKDB_LIBRARY duckdb REQUIRED)
find_path(DUCKDB_INCLUDE_DIR duckdb.h REQUIRED)
add_library(duckdb SHARED IMPORTED)
set_target_properties(duckdb PROPERTIES IMPORTED_LOCATION ${DUCKDB_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${DUCKDB_INCLUDE_DIR})

# Readers and writers, as libraries that tests and benchmarks share with the commands.
function(playheat_cli_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(playheat_cli_${name} STATIC ${sources})
  target_include_directories(playheat_cli_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(playheat_cli_${name} PUBLIC nlohmann_json::nlohmann_json ${ARGN})
  include(${name}/options.cmake OPTIONAL)
endfunction()

playheat_cli_library(io playheat_base indicators::indicators)
playheat_cli_library(mesh playheat_cli_io playheat_level draco::draco meshoptimizer::meshoptimizer ZLIB::ZLIB)
playheat_cli_library(study playheat_cli_mesh playheat_study duckdb ZLIB::ZLIB)
playheat_cli_library(exports playheat_cli_io playheat_compare playheat_formats)
playheat_cli_library(plots playheat_base)
playheat_cli_library(report playheat_cli_plots playheat_cli_io playheat_validation playheat_compare playheat_formats)
playheat_cli_library(prefer playheat_cli_plots playheat_cli_io playheat_preference)

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(playheat main.cpp cli11.cpp ${commands})
target_compile_definitions(playheat PRIVATE CLI11_COMPILE PLAYHEAT_VERSION="${PROJECT_VERSION}")
# Commands only parse options and call the libraries, and optimising CLI11's templates triples their build time.
target_compile_options(playheat PRIVATE -O0)
target_link_libraries(playheat PRIVATE playheat_cli_study playheat_cli_exports playheat_cli_report playheat_cli_prefer
                                       playheat_core CLI11::CLI11)
set_target_properties(playheat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The command looks for its models at ../share/playheat/models, in the build tree as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/playheat)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/share/playheat/models SYMBOLIC)
# The page's build makes the viewer. Without it the link leads nowhere, and the command says so.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/dist/viewer.html ${PROJECT_BINARY_DIR}/share/playheat/viewer.html SYMBOLIC)
