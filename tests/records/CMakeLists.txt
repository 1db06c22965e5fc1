add_check_program(records)
