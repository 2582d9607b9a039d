# -O2 leaves the loops over the floor unvectorised.
target_compile_options(playheat_routes PRIVATE $<$<CONFIG:Release>:-O3>)
