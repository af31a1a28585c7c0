# Removes what `make install` put under DESTDIR and PREFIX. It needs no record of that install, so
# it works after `make clean`, and after an install to another prefix.
set(patterns
    bin/snakemaze
    include/snakemaze.h
    lib*/libsnakemaze.*
    lib*/pkgconfig/snakemaze.pc
    lib*/cmake/snakemaze/snakemazeConfig*.cmake
    share/doc/snakemaze/LICENSE
    share/man/man1/snakemaze.1
    share/bash-completion/completions/snakemaze
    share/zsh/site-functions/_snakemaze
    share/fish/vendor_completions.d/snakemaze.fish)

get_filename_component(root "$ENV{DESTDIR}${PREFIX}" ABSOLUTE)
list(TRANSFORM patterns PREPEND "${root}/")
file(GLOB installed LIST_DIRECTORIES false ${patterns})
foreach(path IN LISTS installed)
  message(STATUS "Removing: ${path}")
  file(REMOVE "${path}")
  get_filename_component(folder "${path}" DIRECTORY)
  file(GLOB others "${folder}/*")
  if(folder MATCHES "/snakemaze$" AND NOT others)
    file(REMOVE_RECURSE "${folder}")
  endif()
endforeach()
