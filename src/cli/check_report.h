/* What `check` prints: words for a student, JSON for a program, and Gradescope's file. */
#ifndef CLI_CHECK_REPORT_H
#define CLI_CHECK_REPORT_H

#include "teach/check/test_run.h"

/* One line, as soon as the test has run. */
void check_print_test(const struct test_run *test_run, int test);

/* The defects, each with its smallest room, and the score. */
void check_print_findings(const struct test_run *test_run);

/* These are save_writers, for a test run. */
bool check_write_json(const void *context, FILE *stream, struct error *error);
bool check_write_gradescope(const void *context, FILE *stream, struct error *error);

#endif
