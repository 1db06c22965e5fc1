if(NOT EMSCRIPTEN)
  add_library(fivefold_options STATIC options.c)
  target_link_libraries(fivefold_options PUBLIC fivefold_engine)
  target_compile_definitions(fivefold_options PUBLIC FIVEFOLD_VERSION="${PROJECT_VERSION}")
  add_subdirectory(pipe)
  # The tool starts and times other programs in the POSIX way.
  if(UNIX)
    add_subdirectory(cli)
  endif()
endif()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/web/CMakeLists.txt)
  add_subdirectory(web)
endif()
