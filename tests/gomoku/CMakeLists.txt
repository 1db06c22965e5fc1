add_check_program(gomoku)
target_compile_definitions(test_gomoku PRIVATE TESTS="${PROJECT_SOURCE_DIR}/tests")
