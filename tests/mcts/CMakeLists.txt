add_check_program(mcts)
target_sources(test_mcts PRIVATE ../core/toy_game.c)
