/* Reads a table of expansions. Its columns are the step, which is optional, the cell, g, h, f and
 * the parent. A heading may give them in another order. */
#include "teach/answer.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"

enum {
    MOST_WORDS = 7
};

struct words {
    char items[MOST_WORDS + 1][32];
    int count;
};

/* Splits a line into words. A comma may join X to Y, be a decimal point, or separate CSV fields. */
static struct words split(const char *line)
{
    struct words words = {0};
    bool commas_part = !strpbrk(line, ";\t|") && (strpbrk(line, "\"(") || !strchr(line, ' '));
    bool is_quoted = false;
    bool is_bracketed = false;
    bool is_within = false;
    bool awaits_term = false; /* "3 + 5 = 8" is one word */
    for (const char *at = line; *at && words.count <= MOST_WORDS; at++) {
        bool parts =
            strchr(" \t;|", *at) || (*at == ',' && (commas_part || !isdigit((unsigned char)at[1])));
        if (*at == '"') {
            is_quoted = !is_quoted;
        } else if (strchr("()[]", *at)) {
            is_bracketed = *at == '(' || *at == '[';
        } else if (parts && !is_quoted && !is_bracketed) {
            is_within = awaits_term && *at == ' ';
        } else if (*at != ' ') {
            awaits_term = words.count > 0 && strchr("+=", *at);
            words.count += !is_within && !awaits_term;
            is_within = true;
            TEXT_APPEND(words.items[words.count - 1], "%c", *at);
        }
    }
    return words;
}

static struct point read_cell(const char *word)
{
    struct point cell;
    if (text_casecmp(word, "A") == 0 || text_casecmp(word, "B") == 0)
        return toupper((unsigned char)*word) == 'A' ? NAMED_A : NAMED_B;
    word += strspn(word, "AB=");
    return scan_point(&word, &cell) && !*word ? cell : NOWHERE;
}

static double read_value(const char *word)
{
    char text[24];
    const char *at = text;
    double value;
    TEXT_FORMAT(text, "%s", strchr(word, '=') ? strrchr(word, '=') + 1 : word);
    if (strchr(text, ','))
        *strchr(text, ',') = '.';
    return scan_real(&at, &value) && !*at ? value : NAN;
}

/*
 * Returns true if the words are the table's heading. Any rows read before the first heading were
 * really the picture of the room, so they are discarded.
 */
static bool take_heading(struct answer *answer, const struct words *words)
{
    char letters[sizeof answer->letters] = "";
    for (int i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        bool is_cell = text_casecmp(word, "cell") == 0 || text_casecmp(word, "node") == 0;
        bool is_value =
            strchr("ghfGHF", *word) && (!word[1] || word[1] == '=' || text_equal(word + 1, "n"));
        if (is_value || text_casecmp(word, "parent") == 0)
            TEXT_APPEND(letters, "%c", tolower((unsigned char)*word));
        else if (is_cell && !strchr(letters, 'c'))
            TEXT_APPEND(letters, "c");
        else if ((i == 0 || text_casecmp(word, "step") == 0) && !strchr(letters, 's'))
            TEXT_APPEND(letters, "s");
    }
    if (!strchr(letters, 'c') || !strpbrk(letters, "gh"))
        return false;
    if (!answer->letters[0])
        answer->steps.count = 0;
    TEXT_FORMAT(answer->letters, "%s", letters);
    answer->has_table = true;
    return true;
}

bool answer_add_step(struct answer *answer, const char *line)
{
    struct words words = split(line);
    if (words.count < 2 || words.count > MOST_WORDS || take_heading(answer, &words))
        return true;
    struct answer_step step = {NOWHERE, NOWHERE, NAN, NAN, .f = NAN};
    bool is_numbered = isdigit((unsigned char)words.items[0][0]) && !strchr(words.items[0], ',');
    /* Without a heading, assume that the row gives g, h and f, or only g. */
    const char *letters = answer->letters[0]              ? answer->letters
                          : words.count - is_numbered > 3 ? "cghf"
                                                          : "cg";
    /* The step may be left out of the heading, or of a row, unless a number comes next. */
    int next = is_numbered && strchr("scp", *letters);
    letters += *letters == 's';
    bool has_value = false;
    int illegible = 0;
    for (const char *letter = letters; *letter && next < words.count; letter++) {
        const char *word = words.items[next++];
        if (strchr("cp", *letter))
            *(*letter == 'c' ? &step.cell : &step.parent) = read_cell(word);
        if (strchr("scp", *letter))
            continue;
        double value = read_value(word);
        *(*letter == 'g' ? &step.g : *letter == 'h' ? &step.h : &step.f) = value;
        has_value |= !isnan(value);
        illegible += answer->letters[0] && isnan(value) && strpbrk(word, "0123456789");
    }
    if (next < words.count && !strchr(letters, 'p'))
        step.parent = read_cell(words.items[next]);

    bool has_cell = point_is_placed(step.cell);
    answer->illegible_values += has_cell ? illegible : 0;
    answer->has_table |= has_value && has_cell && step.cell.x != ENTRY_LETTER;
    bool is_step = answer->letters[0] ? has_cell || (has_value && isdigit(words.items[0][0] & 0x7F))
                                      : has_cell && has_value;
    return !is_step || ARRAY_PUSH(&answer->steps, step);
}

struct point answer_cell(const struct room *room, enum cell_convention convention,
                         struct point named)
{
    if (named.x == ENTRY_LETTER)
        return point_equal(named, NAMED_A) ? room->start : room->goal;
    return point_is_placed(named) ? cell_by_convention(room, convention, named) : NOWHERE;
}
