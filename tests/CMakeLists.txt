find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC fivefold_engine PkgConfig::CHECK)

set(FIVEFOLD_SHARED ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "Optional games and puzzles")
target_compile_definitions(test_support PUBLIC FIVEFOLD_SHARED="${FIVEFOLD_SHARED}")

# Makes the calling folder's C files one Check program, test_<name>, and each of its *_test.c
# files a CTest test, <name>.<suite>. Further arguments are libraries to link.
function(add_check_program name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  list(FILTER sources INCLUDE REGEX "_test\\.c$")
  foreach(source ${sources})
    get_filename_component(suite ${source} NAME_WE)
    string(REGEX REPLACE "_test$" "" suite ${suite})
    add_test(NAME ${name}.${suite} COMMAND test_${name} ${suite})
  endforeach()
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
