add_check_program(protocol fivefold_pipe fivefold_tournaments)
add_dependencies(test_protocol pbrain-fivefold)
target_compile_definitions(test_protocol PRIVATE PBRAIN="'$<TARGET_FILE:pbrain-fivefold>'")
