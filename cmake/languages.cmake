# Lists the folders of solution/languages, and embeds their drivers in a C file, so that the installed
# command needs no other files. web/build.mjs makes the same list for the page.
set(languages_dir ${PROJECT_SOURCE_DIR}/solution/languages)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${languages_dir} ${languages_dir}/*/*.*)

# Adds a file of a folder to a variable, as an item of a C array of struct embedded_file.
function(embed_file array folder file)
  set(path ${folder}/${file})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  set(${array} "${${array}}{\"${file}\", (const unsigned char[]){${bytes}0}},\n" PARENT_SCOPE)
endfunction()

set(language_sources ${PROJECT_BINARY_DIR}/languages.c)
foreach(file IN LISTS files)
  get_filename_component(language ${file} DIRECTORY)
  if(file STREQUAL "${language}/language.c")
    list(APPEND language_sources ${languages_dir}/${file})
    string(APPEND declarations "extern const struct language ${language}_language;\n")
    string(APPEND addresses "&${language}_language, ")
  else()
    embed_file(entries ${languages_dir} ${file})
  endif()
endforeach()

file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/languages.c CONTENT "#include \"solution/language.h\"
${declarations}const struct language *const LANGUAGES[] = {${addresses}NULL};
const struct embedded_file EMBEDDED_FILES[] = {\n${entries}{0}};\n")
