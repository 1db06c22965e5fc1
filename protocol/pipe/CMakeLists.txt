file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(fivefold_pipe STATIC ${sources})
target_link_libraries(fivefold_pipe PUBLIC fivefold_options)

add_executable(pbrain-fivefold main.c)
target_link_libraries(pbrain-fivefold PRIVATE fivefold_pipe)
