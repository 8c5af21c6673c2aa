/*
 * Finds the map among a program's arrays, without knowing the program's language. One pass matches
 * the brackets and counts what stands between them. A group of values with no statement or call in
 * it is an array. Of the two-dimensional arrays, the best is the map:
 *
 *   1. Prefer more than two columns, since a narrower array is a list of cells or moves.
 *   2. Then prefer an array that is mostly floor and walls, and has both.
 *   3. Then prefer the larger array.
 */
#include "files/matrix/arrays.h"

#include <ctype.h>
#include <string.h>

#include "files/import.h"

#define OPENERS "[{("
#define CLOSERS "]})"

enum {
    DEEPEST = 32,
    MOST_LOOSE = 4096, /* with this many values outside brackets, the file is not a program */
};

/* The contents of one pair of brackets. */
struct group {
    struct array array;
    int words;    /* tokens that are not values */
    int children; /* groups within it */
    int strings;
    bool is_code;    /* it contains a statement, a call or a whole matrix, so is not a matrix */
    bool has_digits; /* some row string contains a digit */
    bool has_keys;   /* it contains a colon, like a JSON object */
    bool row_is_open;
};

struct survey {
    struct arrays found;
    struct group open[DEEPEST];
    int depth;
    int loose;
    char name[32];           /* the variable of the last assignment */
    bool has_declared_sides; /* that variable was declared as name[..][..] */
    struct array text;       /* the multi-line string that is open */
    const char *text_closer; /* the delimiter that ends `text`; NULL if none is open */
    int text_words;          /* lines of `text` that are words, not rows */
    struct array row, run;   /* the last one-row array, and the run of equally long ones */
    struct array longest_run;
};

static long long worth(const struct array *array)
{
    bool is_wide = array->values > 2 * array->rows;
    bool is_like_map = array->floors > 0 && array->walls > 0 &&
                       2 * (array->floors + array->walls) >= array->values;
    return array->values + (long long)INT_MAX * (2 * is_wide + is_like_map);
}

static void count_cells(struct array *array, struct slice cells)
{
    for (size_t i = 0; i < cells.length; i++) {
        array->floors += strchr("0. ", cells.text[i]) != NULL;
        array->walls += strchr("1#X", cells.text[i]) != NULL;
    }
}

static void consider(struct arrays *found, struct array array)
{
    struct array lesser = worth(&array) > worth(&found->largest) ? found->largest : array;
    if (worth(&array) > worth(&found->largest))
        found->largest = array;
    if (lesser.values > 2 * lesser.rows && 2 * lesser.values >= found->largest.values)
        found->rival_line = lesser.begin.line;
}

static void follow_rows(struct survey *survey, struct array row)
{
    enum {
        MOST_LINES_APART = 2
    };
    if (row.values != survey->row.values ||
        row.begin.line > survey->row.end.line + MOST_LINES_APART) {
        survey->run = row;
        survey->run.values = survey->run.rows = survey->run.floors = survey->run.walls = 0;
    }
    survey->row = row;
    survey->run.values += row.values;
    survey->run.floors += row.floors;
    survey->run.walls += row.walls;
    survey->run.rows++;
    if (survey->run.rows > 1 && worth(&survey->run) > worth(&survey->longest_run))
        survey->longest_run = survey->run;
}

static void close_group(struct survey *survey, struct spot spot)
{
    struct group group = survey->open[--survey->depth];
    struct group *parent = survey->depth > 0 ? &survey->open[survey->depth - 1] : NULL;
    struct array array = group.array;
    bool is_array = !group.is_code && 4 * group.words <= array.values;
    array.end = spot;
    array.follows_key = parent && parent->has_keys;
    array.rows = group.children ? group.children : group.strings ? group.strings : array.rows;
    bool has_strings = group.strings > 0 && !group.children;
    array.has_strings_in_line = has_strings && spot.line - array.begin.line < array.rows - 1;
    array.is_drawn = has_strings && !group.has_digits && !array.has_strings_in_line;
    bool is_matrix = array.rows > 1 && array.values > array.rows;
    if (is_array && (is_matrix || (survey->has_declared_sides && !parent)))
        consider(&survey->found, array);
    else if (is_array && array.values > 2 && (!parent || parent->is_code))
        follow_rows(survey, array);
    if (parent) {
        parent->children += array.values > 0;
        parent->array.values += array.values;
        parent->array.floors += array.floors;
        parent->array.walls += array.walls;
        parent->words += group.words;
        parent->is_code |= group.is_code || group.children > 0;
    }
}

static void add_values(struct group *group, int count)
{
    group->array.values += count;
    group->array.rows += !group->row_is_open;
    group->row_is_open = true;
}

/* Counts the string at `at` into the group, and returns its length. */
static size_t read_string(struct group *group, char *at)
{
    size_t length = arrays_string_length(at);
    char quote = *at;
    at[length - 1] = '\0';
    size_t cells = length - 2;
    bool is_value = cells <= strlen("255") && strspn(at + 1, "012") < strlen("010") &&
                    symbol_read_number((struct slice){at + 1, cells}, &(double){0});
    bool is_row = cells > 1 && !is_value;
    if (import_is_words(at + 1)) {
        group->words++;
    } else {
        add_values(group, is_row ? (int)cells : 1);
        count_cells(&group->array, (struct slice){at + 1, is_value && cells > 1 ? 0 : cells});
        group->strings += is_row;
        group->has_digits |= is_row && strpbrk(at, "0123456789");
    }
    at[length - 1] = quote;
    return length;
}

/* Counts the token at `at` into the group, and returns its length. */
static size_t read_token(struct group *group, char *at)
{
    size_t length = strcspn(at, " \t,;=:\"'" OPENERS CLOSERS);
    double number;
    if (arrays_string_length(at))
        return read_string(group, at);
    if (length == 0) {
        group->is_code |= *at == '=' || *at == ':';
        group->has_keys |= *at == ':';
        group->row_is_open &= *at != ';';
        return 1;
    }
    bool is_constant = strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") >= length;
    if (length == 1 || is_constant || symbol_read_number((struct slice){at, length}, &number) ||
        symbol_usual_role((struct slice){at, length}))
        add_values(group, 1);
    else
        group->words += !text_starts_with(at, "...");
    count_cells(&group->array, (struct slice){at, length == 1});
    group->is_code |= at[length] == '(' || at[length] == '[';
    return length;
}

static void read_assignment(struct survey *survey, const char *line, const char *equals)
{
    const char *sides = strstr(line, "][");
    const char *end = line + strcspn(line, "[=:");
    survey->has_declared_sides = sides && sides < equals && strchr(equals, '[') == NULL;
    if (end[0] == '[' && end[1] == ']') /* as in int[][] grid */
        end = equals;
    while (end > line && !isalnum((unsigned char)end[-1]))
        end--;
    const char *name = end;
    while (name > line && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
        name--;
    TEXT_FORMAT(survey->name, "%.*s", (int)(end - name), name);
}

/* If a multi-line string is assigned here, returns the start of its contents; otherwise NULL. */
static char *open_text(struct survey *survey, struct lines *lines)
{
    static const char *const quotes[][2] = {
        {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"`", "`"}, {"R\"(", ")\""}};
    char *equals = strchr(lines->text, '=');
    for (int i = 0; equals && i < COUNT_OF(quotes); i++) {
        char *at = equals + 1 + strspn(equals + 1, " r");
        if (!text_starts_with(at, quotes[i][0]))
            continue;
        at += strlen(quotes[i][0]);
        at += *at == '\\';
        read_assignment(survey, lines->text, equals);
        survey->text = (struct array){
            {lines->number, (int)(at - lines->text)}, .is_text = true, .is_drawn = true};
        memcpy(survey->text.name, survey->name, sizeof survey->name);
        survey->text_closer = quotes[i][1];
        survey->text_words = 0;
        return at;
    }
    return NULL;
}

static void read_text(struct survey *survey, struct lines *lines, char *at)
{
    struct array *text = &survey->text;
    char *close = strstr(at, survey->text_closer);
    if (close)
        *close = '\0';
    text->rows += !scan_end(at);
    text->values += (int)strlen(text_trim(at));
    count_cells(text, (struct slice){at, strlen(at)});
    text->is_drawn &= !strpbrk(at, "01");
    survey->text_words += import_is_words(at) && !import_may_be_row(at);
    if (!close)
        return;
    text->end = (struct spot){lines->number, (int)(close - lines->text)};
    survey->text_closer = NULL;
    if (text->rows > 1 && survey->text_words == 0)
        consider(&survey->found, *text);
}

static void read_line(struct survey *survey, struct lines *lines)
{
    struct group outside = {0};
    const char *equals = strchr(lines->text, '=');
    if (equals)
        read_assignment(survey, lines->text, equals);
    for (char *at = lines->text; *at;) {
        struct spot spot = {lines->number, (int)(at - lines->text)};
        if (strchr(OPENERS, *at)) {
            /* Only unbalanced brackets nest this deep, so it is safe to start again. */
            survey->depth %= DEEPEST;
            survey->open[survey->depth] = (struct group){.array.begin = spot};
            memcpy(survey->open[survey->depth++].array.name, survey->name, sizeof survey->name);
            at++;
        } else if (strchr(CLOSERS, *at) && survey->depth > 0) {
            close_group(survey, spot);
            at++;
        } else {
            at += read_token(survey->depth > 0 ? &survey->open[survey->depth - 1] : &outside, at);
        }
    }
    if (survey->depth > 0)
        survey->open[survey->depth - 1].row_is_open = false;
    survey->loose += outside.words || outside.is_code || outside.strings ? 0 : outside.array.values;
}

struct arrays arrays_survey(struct lines *lines)
{
    struct survey survey = {0};
    const char *closer = NULL;
    bool is_program = false;
    while (survey.loose < MOST_LOOSE && lines_next_ahead(lines)) {
        char *text = survey.text_closer ? lines->text : closer ? NULL : open_text(&survey, lines);
        if (text) {
            read_text(&survey, lines, text);
            continue;
        }
        arrays_blank_comments(&(struct array){0}, lines, &closer);
        is_program |= strchr(lines->text, '=') || strstr(lines->text, "([");
        read_line(&survey, lines);
    }
    lines_rewind(lines);
    while (survey.depth > 0)
        close_group(&survey, (struct spot){INT_MAX, 0});

    /* Outside a program, bracketed rows one below another are read as a plain matrix. */
    bool has_rows = worth(&survey.longest_run) > worth(&survey.found.largest) &&
                    (survey.longest_run.rows > 2 || !survey.found.largest.values);
    if (survey.loose >= max(1, survey.found.largest.values) || (has_rows && !is_program))
        return (struct arrays){0};
    survey.found.rows_line = has_rows ? survey.longest_run.begin.line : 0;
    return survey.found;
}
