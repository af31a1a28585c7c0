# Embeds the judge's drivers in a C file, so that the installed command needs no other files.
file(GLOB drivers CONFIGURE_DEPENDS cli/judge/drivers/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drivers})

set(entries "")
foreach(driver IN LISTS drivers)
  get_filename_component(name "${driver}" NAME)
  file(READ "${driver}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND entries "{\"${name}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()

set(embedded_drivers "${PROJECT_BINARY_DIR}/drivers.c")
file(GENERATE OUTPUT "${embedded_drivers}"
     CONTENT "#include \"judge/languages.h\"\nconst struct driver DRIVERS[] = {\n${entries}{0}};\n")
