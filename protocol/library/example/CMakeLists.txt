cmake_minimum_required(VERSION 3.16)
project(best_move C)

find_package(fivefold 1 REQUIRED)
add_executable(best_move best_move.c)
target_link_libraries(best_move PRIVATE fivefold::fivefold)
