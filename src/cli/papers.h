/* Sheets and feedback, written into a folder as text and as PDF. */
#ifndef CLI_PAPERS_H
#define CLI_PAPERS_H

#include "cli/options.h"
#include "export/sheet_pdf.h"

/* The file of student IDs, next to rooms/. Its name is unlikely to clash with a teacher's list. */
#define CLASS_FILE "rooms.csv"

/* The room of a sheet that all students share, saved with the rules that the sheet used. */
#define SHEET_ROOM_FILE "for-marking.room"

/* These fill an enum paper and a char array of ENCODING_SIZE. */
extern const struct option_group paper_option, encoding_option;
enum {
    ENCODING_SIZE = 32
};

struct papers {
    const struct sheet_order *orders;
    int count;
};

/* Creates the parent folders of `path`. Fails if `path` is one of the input files. */
bool papers_place_file(const struct arguments *arguments, const char *path, struct error *error);

/* Saves the papers as .pdf or as text, or the first of them as an .html form, by the name. */
bool papers_save(const struct arguments *arguments, const char *folder, const char *name,
                 struct papers papers, struct error *error);

#endif
