# The Gomocup entry: a ZIP with the Windows executable at its root. The rules want "pbrain-" at the
# start of the name, and "64" in the name of a 64-bit build.

set_target_properties(pbrain-fivefold PROPERTIES OUTPUT_NAME pbrain-fivefold64)
install(TARGETS pbrain-fivefold DESTINATION .)

configure_file(${CMAKE_CURRENT_LIST_DIR}/README.txt.in README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${PROJECT_BINARY_DIR}/README.txt DESTINATION .)

# Whatever is linked statically must bring its notice.
set(FIVEFOLD_MINGW_LICENCE /usr/share/doc/mingw-w64-common/copyright
  CACHE FILEPATH "Notices of the MinGW-w64 runtime and winpthreads, for the ZIP")
install(FILES LICENSE DESTINATION licences RENAME fivefold.txt)
install(FILES ${FIVEFOLD_MINGW_LICENCE} DESTINATION licences RENAME mingw-w64.txt)
if(NOT FIVEFOLD_SYSTEM_MALLOC)
  install(FILES ${FIVEFOLD_MIMALLOC_SOURCE}/LICENSE DESTINATION licences RENAME mimalloc.txt)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME fivefold-gomocup)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_STRIP_FILES ON)
include(CPack)
