# An installation that works wherever it is moved: bin/playheat, lib/playheat and share/playheat.

if(APPLE)
  set_target_properties(playheat PROPERTIES INSTALL_RPATH "@executable_path/../lib/playheat")
else()
  # Otherwise CMake pads the built command's search path with empty entries, which mean the working folder.
  set_target_properties(playheat PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/playheat" BUILD_WITH_INSTALL_RPATH ON
                                            INSTALL_RPATH_USE_LINK_PATH ON)
  # Unlike a RUNPATH, an RPATH also finds the libraries that our libraries need.
  target_link_options(playheat PRIVATE LINKER:--disable-new-dtags)
endif()

install(TARGETS playheat RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION bin)
# The C library belongs to the system that the command runs on.
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/playheat
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|mvec)\\.so" "^/usr/lib/" "^/System/")
if(NOT APPLE)
  # Drops the folders that the libraries came from.
  install(CODE [[file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/playheat"
                      NEW_RPATH "$ORIGIN/../lib/playheat")]])
endif()
install(DIRECTORY models ${PROJECT_BINARY_DIR}/share/playheat/fonts DESTINATION share/playheat)
install(FILES dist/viewer.html DESTINATION share/playheat OPTIONAL)
install(DIRECTORY docs licences DESTINATION share/doc/playheat)
install(FILES LICENSE README.md DESTINATION share/doc/playheat)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME playheat-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
include(CPack)
