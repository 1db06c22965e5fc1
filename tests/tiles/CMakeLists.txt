add_check_program(tiles)
target_compile_definitions(test_tiles PRIVATE TILES_DATA="${CMAKE_CURRENT_SOURCE_DIR}")
