#include "tests/support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

/* Only a hang should reach this, even under sanitizers on a busy machine. */
enum { TIMEOUT_SECONDS = 240 };

static SRunner *runner;

void suite_register(const char *name, void (*add_tests)(TCase *tests))
{
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
}

/* Runs the suite named by the argument, or all of them. */
int main(int argc, char **argv)
{
    srunner_run(runner, argc > 1 ? argv[1] : NULL, NULL, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
