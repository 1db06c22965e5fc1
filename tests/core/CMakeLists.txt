add_check_program(core)
