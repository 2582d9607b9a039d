# A sanitized build is made for one run of the tests, so it is tuned to compile quickly.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
add_compile_options(-fsanitize=${PLAYHEAT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
add_link_options(-fsanitize=${PLAYHEAT_SANITIZE})
# An index past a vector's size but within its capacity is invisible to the sanitizers.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
