add_check_program(cli)
add_dependencies(test_cli fivefold pbrain-fivefold)
target_compile_definitions(test_cli PRIVATE PROGRAM_FOLDER="$<TARGET_FILE_DIR:fivefold>"
                                            SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                            FIVEFOLD_VERSION="${PROJECT_VERSION}")
