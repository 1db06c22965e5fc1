/* Each NAME_test.c file registers one Check suite, called NAME, with the shared main(). */
#pragma once

#include <check.h>

void suite_register(const char *name, void (*add_tests)(TCase *tests));

/* Begins the function that adds the file's tests: SUITE(name) { tcase_add_test(tests, ...); } */
#define SUITE(name)                                                                                \
    static void add_##name(TCase *tests);                                                          \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        suite_register(#name, add_##name);                                                         \
    }                                                                                              \
    static void add_##name(TCase *tests)
