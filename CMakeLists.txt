cmake_minimum_required(VERSION 3.21)
project(fivefold VERSION 1.0.0 LANGUAGES C
  DESCRIPTION "Engine for gomoku, renju, caro and a tile game")

option(BUILD_TESTING "Build the tests, if Check is installed" ON)
option(FIVEFOLD_WERROR "Treat warnings as errors" OFF)
option(FIVEFOLD_LTO "Optimise at link time, if the compiler can" OFF)
option(FIVEFOLD_SYSTEM_MALLOC "Allocate from the C library instead of mimalloc" OFF)
option(FIVEFOLD_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(FIVEFOLD_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/compiler.cmake)
include(cmake/embed.cmake)
include(cmake/mimalloc.cmake)
find_package(Threads REQUIRED)

add_compile_definitions(_GNU_SOURCE)
include_directories(${PROJECT_SOURCE_DIR})

set(layers core engine tournaments protocol)
if(WIN32 OR EMSCRIPTEN)
  list(REMOVE_ITEM layers tournaments) # It runs POSIX processes.
endif()
foreach(layer ${layers})
  if(EXISTS ${PROJECT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()

if(BUILD_TESTING AND NOT WIN32 AND NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()

if(NOT TARGET pbrain-fivefold)
elseif(WIN32)
  include(tournaments/gomocup/entry.cmake)
elseif(NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()
