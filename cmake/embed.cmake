# fivefold_embed(TARGET SYMBOL FILE) compiles the bytes of FILE into TARGET, as
#
#     extern const unsigned char SYMBOL[]; /* on a 64-byte boundary, and followed by a null byte */
#     extern const size_t SYMBOL_size;     /* without that null byte */
#
# Call it in the folder that defines TARGET. The bytes become one string literal, which every
# compiler takes, WebAssembly's too, and reads many times faster than a list of numbers.

function(fivefold_embed target symbol file)
  get_filename_component(file ${file} ABSOLUTE)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.embedded.c)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dsymbol=${symbol} -Dfile=${file} -Dsource=${source} -P ${script})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -fno-lto)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(SIZE ${file} size)
  file(WRITE ${source}.part "#include <stddef.h>\n"
    "const size_t ${symbol}_size = ${size};\n"
    "_Alignas(64) const unsigned char ${symbol}[${size} + 1] =\n")
  set(line_bytes 2048)
  foreach(offset RANGE 0 ${size} ${line_bytes})
    file(READ ${file} digits OFFSET ${offset} LIMIT ${line_bytes} HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
    file(APPEND ${source}.part "\"${escapes}\"\n")
  endforeach()
  file(APPEND ${source}.part ";\n")
  file(RENAME ${source}.part ${source})
endif()
