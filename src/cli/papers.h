/* Sheets and feedback, written into a folder as text and as PDF. */
#ifndef CLI_PAPERS_H
#define CLI_PAPERS_H

#include "cli/options.h"
#include "export/sheet_pdf.h"

/* The list of a class's IDs, beside its rooms/. A teacher's own list will hardly have this name. */
#define CLASS_FILE "rooms.csv"

/* The room of a sheet that is the same for all, with the rules that the sheet was made with. */
#define SHEET_ROOM_FILE "for-marking.room"

/* Their owners are an enum paper, and a text of ENCODING_SIZE. */
extern const struct option_group paper_option, encoding_option;
enum {
    ENCODING_SIZE = 32
};

struct papers {
    const struct sheet_order *orders;
    int count;
};

/* Makes the folders that lead to it, and fails if it is one of the inputs. */
bool papers_place_file(const struct arguments *arguments, const char *path, struct error *error);

/* As the name's ending says: .pdf or .txt. */
bool papers_save(const struct arguments *arguments, const char *folder, const char *name,
                 struct papers papers, struct error *error);

#endif
