# What `make install` installs, and the packages that CPack makes of it.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/snakemaze)
install(TARGETS snakemaze snakemaze_shared EXPORT snakemaze)
install(FILES include/snakemaze.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT snakemaze NAMESPACE snakemaze:: FILE snakemazeConfig.cmake DESTINATION ${package_dir})
# A major release changes the command, and never breaks the library.
write_basic_package_version_file(snakemazeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/snakemazeConfigVersion.cmake DESTINATION ${package_dir})

# The .pc file finds the prefix from where it lies, so a tarball works wherever it is unpacked.
# It gives programs a run path, without which they would find the library only in the usual places.
set(pkgconfig_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH include_from_pkgconfig ${pkgconfig_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/snakemaze.pc.in snakemaze.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/snakemaze.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(SNAKEMAZE_COMMAND)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(TARGETS snakemaze_command)
  install(FILES cli/completions/snakemaze.bash RENAME snakemaze
          DESTINATION ${data}/bash-completion/completions)
  install(FILES cli/completions/snakemaze.zsh RENAME _snakemaze DESTINATION ${data}/zsh/site-functions)
  install(FILES cli/completions/snakemaze.fish DESTINATION ${data}/fish/vendor_completions.d)
  find_program(SCDOC scdoc)
  if(SCDOC)
    set(manual_source ${PROJECT_SOURCE_DIR}/cli/snakemaze.1.scd)
    add_custom_command(OUTPUT snakemaze.1 DEPENDS ${manual_source}
                       COMMAND ${SCDOC} < ${manual_source} > snakemaze.1)
    add_custom_target(manual ALL DEPENDS snakemaze.1)
    install(FILES ${PROJECT_BINARY_DIR}/snakemaze.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  else()
    install(CODE "message(WARNING \"The man page is left out, because scdoc is not installed.\")")
  endif()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG dpkg)
if(DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
# Debian requires an address, and the project has none. Whoever publishes a package gives theirs.
set(CPACK_PACKAGE_CONTACT "The snakemaze authors <authors@snakemaze.invalid>" CACHE STRING "")
set(CPACK_PACKAGE_DESCRIPTION "A library and a command that solve, draw and generate the mazes of
LeetCode 1210, and show where a solution goes wrong.")
set(CPACK_PACKAGE_FILE_NAME snakemaze-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian.cmake)
include(CPack)
