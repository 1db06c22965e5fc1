# libfivefold: shared, so that none of the engine's own names can meet a user's.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Hidden symbols keep position-independent code as quick in the programs as any other.
set_target_properties(fivefold_core fivefold_engine PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
if(FIVEFOLD_MIMALLOC_SOURCE)
  set_target_properties(fivefold_allocator PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

add_library(fivefold_library SHARED fivefold.c)
target_link_libraries(fivefold_library PRIVATE fivefold_engine)
target_link_options(fivefold_library PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(fivefold_library PROPERTIES
  OUTPUT_NAME fivefold EXPORT_NAME fivefold VERSION ${PROJECT_VERSION} SOVERSION 1
  PUBLIC_HEADER fivefold.h INSTALL_RPATH "$ORIGIN/fivefold" INSTALL_RPATH_USE_LINK_PATH ON)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fivefold)
install(TARGETS fivefold_library EXPORT fivefold-config
  LIBRARY COMPONENT development PUBLIC_HEADER COMPONENT development
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT fivefold-config NAMESPACE fivefold:: DESTINATION ${package_folder} COMPONENT development)
write_basic_package_version_file(fivefold-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/fivefold-config-version.cmake
  DESTINATION ${package_folder} COMPONENT development)
install(DIRECTORY example TYPE DOC COMPONENT development)
