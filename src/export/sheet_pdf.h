/* Writes worksheets, answer keys and feedback as a printable PDF. */
#ifndef EXPORT_SHEET_PDF_H
#define EXPORT_SHEET_PDF_H

#include <stdio.h>

#include "teach/sheet.h"

enum paper {
    PAPER_A4,
    PAPER_LETTER,
};

/* Each sheet starts a new page. This function exists only in a build with cairo. */
bool sheet_write_pdf(const struct sheet_order *orders, int count, enum paper paper, FILE *stream,
                     struct message *warning, struct error *error);

#endif
