file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(playheat ${bindings})
target_compile_options(playheat PRIVATE -Oz)
target_link_libraries(playheat PRIVATE playheat_core embind)
# Emscripten's loader asks for this class by name, which only an isolated page is told.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/before.js
     "var SharedArrayBuffer = globalThis.SharedArrayBuffer ?? Module.wasmMemory.buffer.constructor;")
target_link_options(playheat PRIVATE -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
                                     -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sDEFAULT_PTHREAD_STACK_SIZE=1MB
                                     -sPTHREAD_POOL_SIZE=Module.helpers --pre-js=${CMAKE_CURRENT_BINARY_DIR}/before.js)
set_target_properties(playheat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
configure_file(playheat.d.ts ${PROJECT_BINARY_DIR} COPYONLY)
