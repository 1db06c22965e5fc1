add_check_program(gomoku)
