#include "files/import.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "base/utf8.h"

void import_note(struct import *import, const char *format, ...)
{
    char note[sizeof import->note];
    va_list values;
    va_start(values, format);
    text_vformat(note, sizeof note, format, values);
    va_end(values);
    TEXT_APPEND(import->note, "%s%s", import->note[0] ? "; " : "", note);
}

void import_leave_out(struct import *import, const char *what)
{
    if (!strstr(import->left_out, what))
        text_add_item(import->left_out, sizeof import->left_out, what);
}

bool import_pass_title(struct import *import, struct lines *lines)
{
    static const char words[] = "the words above the grid";
    if (!strstr(import->left_out, words))
        import_note(import, "line %d is read as a title, not as a row", lines->number);
    import_leave_out(import, words);
    return lines_pass_over(lines);
}

void import_note_numbers_above(struct import *import, int lines)
{
    if (lines < 2)
        return;
    import_note(import,
                "%d lines above the grid are passed over; if they give the start and the goal, "
                "place A and B yourself (--from and --to)",
                lines);
    import_leave_out(import, "the numbers above the grid");
}

static bool is_foreign_letter(uint32_t character)
{
    enum {
        FIRST_ACCENTED = 0xC0,
        FIRST_SYMBOL = 0x2000,
        FIRST_EASTERN = 0x3040,
        LAST_EASTERN = 0xFFFD,
    };
    if (character < 0x80)
        return isalpha((int)character) && !strchr("XxAaBbWwSsEeGgFfPo", (int)character);
    return (character >= FIRST_ACCENTED && character < FIRST_SYMBOL) ||
           (character >= FIRST_EASTERN && character <= LAST_EASTERN);
}

/* "Lab" is a word although two of its letters could be cells: nobody types a row in mixed case. */
static bool begins_with_name(const char *line)
{
    line += strspn(line, " \t#\"");
    return isupper((unsigned char)line[0]) && islower((unsigned char)line[1]) &&
           islower((unsigned char)line[2]) && strspn(line, "XxAaBbWwSsEeGgFf") < 3;
}

bool import_is_truth_value(const char *at)
{
    return text_ncasecmp(at, "true", strlen("true")) == 0 ||
           text_ncasecmp(at, "false", strlen("false")) == 0;
}

/* Whether at least half of the fields look like cells. "#N/A,0,1" is a faulty row, not words. */
static bool is_mostly_cells(const char *at)
{
    int fields = 0;
    int cells = 0;
    const char *separators = strpbrk(at, DELIMITERS) ? DELIMITERS : " ";
    for (size_t length; *(at += strspn(at, " \"" DELIMITERS)); at += length, fields++) {
        const char *end = at;
        double number;
        length = strcspn(at, separators);
        cells += scan_real(&end, &number)
                     ? end + strspn(end, " \"") >= at + length
                     : (length == 1 && (isalnum((unsigned char)*at) || strchr(".#", *at))) ||
                           import_is_truth_value(at);
    }
    return cells >= 2 && 2 * cells >= fields;
}

bool import_is_words(const char *line)
{
    int marks = 0;
    int foreign = 0;
    /* Fast path: nearly every line of a large matrix holds only numbers. */
    if (line[strspn(line, "0123456789.- " DELIMITERS)] == '\0')
        return false;
    for (const char *at = line; *at;) {
        uint32_t character = utf8_next(&at);
        marks += character >= 0x80 || !strchr(" \t,;\"=-", (int)character);
        foreign += is_foreign_letter(character);
    }
    return ((foreign >= 2 && 4 * foreign >= marks) || begins_with_name(line)) &&
           !is_mostly_cells(line);
}

bool import_may_be_row(const char *line)
{
    enum {
        MOST_LETTERS = 3 /* distinct letters */
    };
    int words = 0;
    size_t longest = 0;
    const char *at = line;
    for (struct slice word; scan_token(&at, " \"" DELIMITERS, &word); words++)
        longest = word.length > longest ? word.length : longest;
    int letters = 0;
    for (int letter = 'a'; letter <= 'z'; letter++)
        letters += strchr(line, letter) || strchr(line, toupper(letter));
    return (words == 1 || longest == 1) && letters <= MOST_LETTERS && !begins_with_name(line);
}
