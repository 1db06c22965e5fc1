add_executable(mock_engine mock/mock_engine.c)
build_quickly(mock_engine)

add_check_program(match fivefold_tournaments)
add_dependencies(test_match mock_engine fivefold pbrain-fivefold)
target_compile_definitions(test_match PRIVATE
  MOCK_ENGINE="$<TARGET_FILE:mock_engine>"
  FIVEFOLD_TOOL="$<TARGET_FILE:fivefold>"
  FIVEFOLD_ENGINE="$<TARGET_FILE:pbrain-fivefold>")
