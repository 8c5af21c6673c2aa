/* The output of `mark`: plain text, CSV or JSON. */
#ifndef CLI_MARK_REPORT_H
#define CLI_MARK_REPORT_H

#include "teach/class/hand_ins.h"

void marks_print_words(const struct marking *marking);
void marks_print_csv(const struct marking *marking);
bool marks_print_json(const struct marking *marking, double out_of, struct error *error);

#endif
