# CPack runs this on its staged files, to put them as Debian's policy has them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(doc ${usr}/share/doc/snakemaze)
file(RENAME ${usr}/share/zsh/site-functions ${usr}/share/zsh/vendor-completions)
file(RENAME ${doc}/LICENSE ${doc}/copyright)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "snakemaze (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${doc}/changelog ${usr}/share/man/man1/snakemaze.1
                COMMAND_ERROR_IS_FATAL ANY)

# The system finds a library in /usr by itself.
file(GLOB_RECURSE pc_file ${usr}/snakemaze.pc)
file(READ ${pc_file} pc)
string(REPLACE " -Wl,-rpath,\${libdir}" "" pc "${pc}")
file(WRITE ${pc_file} "${pc}")
