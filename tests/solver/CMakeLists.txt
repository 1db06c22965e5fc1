add_check_program(solver)
