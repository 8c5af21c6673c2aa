/* The output of `check`: text for a student, JSON for a program, and a file for Gradescope. */
#ifndef CLI_CHECK_REPORT_H
#define CLI_CHECK_REPORT_H

#include "teach/check/test_run.h"

/* Prints one line with the result of a test. Call it as soon as the test has run. */
void check_print_test(const struct test_run *test_run, int test);

/* Prints each defect with the smallest room that shows it, and then the score. */
void check_print_findings(const struct test_run *test_run);

/* These are save_writers whose context is a struct test_run. */
bool check_write_json(const void *context, FILE *stream, struct error *error);
bool check_write_gradescope(const void *context, FILE *stream, struct error *error);

#endif
