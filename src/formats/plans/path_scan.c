/* Splits the text of a path into cells, moves and the letters A and B. */
#include "formats/plans/path_text.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "base/text.h"
#include "base/utf8.h"

#define DIGITS "0123456789"
#define OPENING "([{"
#define CLOSING ")]}"

enum {
    MOST_BRACKETS = 8,
    PATHS_DEPTH = 3, /* the brackets around a cell in a list of paths */
};

/* The names of each direction: compass and everyday letters, the same as words, and two arrows. */
static const char *const move_names[NO_DIRECTION][6] = {
    {"n", "u", "north", "up", "↑", "^"},
    {"e", "r", "east", "right", "→", ">"},
    {"s", "d", "south", "down", "↓", "v"},
    {"w", "l", "west", "left", "←", "<"},
    {"ne", "ur", "northeast", "upright", "↗", "⬈"},
    {"se", "dr", "southeast", "downright", "↘", "⬊"},
    {"sw", "dl", "southwest", "downleft", "↙", "⬋"},
    {"nw", "ul", "northwest", "upleft", "↖", "⬉"},
};

struct scanner {
    struct path_text *text;
    struct path_scan *scan;
    const char *line, *at;
    const char *token; /* the start of the current token */
    int number;        /* the line number */
    bool has_memory;
};

static enum direction move_named(const char *word)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        for (int i = 0; i < COUNT_OF(move_names[way]); i++)
            if (text_casecmp(move_names[way][i], word) == 0)
                return way;
    return NO_DIRECTION;
}

static bool is_in(char character, const char *set)
{
    return character && strchr(set, character);
}

static void add_item(struct scanner *scanner, enum path_item_kind kind, struct point value)
{
    scanner->has_memory &=
        ARRAY_PUSH(&scanner->text->items, (struct path_item){kind, value, scanner->number, false});
}

static void refuse(struct scanner *scanner, const char *fault)
{
    struct path_scan *scan = scanner->scan;
    scan->fault = fault;
    scan->fault_line = scanner->number;
    scan->fault_column = 1;
    for (const char *byte = scanner->line; byte < scanner->token; byte++)
        scan->fault_column += !utf8_is_continuation(*byte);
}

static int depth_of(const struct path_scan *scan)
{
    int depth = 0;
    for (int i = 0; i < scan->brackets; i++)
        depth += !(scan->wrappers >> i & 1);
    return depth;
}

static void open_bracket(struct scanner *scanner, bool is_wrapper)
{
    struct path_scan *scan = scanner->scan;
    if (scan->numbers % 2 || scan->brackets == MOST_BRACKETS) {
        refuse(scanner, "expected a cell of two numbers, such as (3,4)");
        return;
    }
    scan->wrappers = (scan->wrappers & ~(1U << scan->brackets)) | is_wrapper << scan->brackets;
    scan->brackets++;
    scan->numbers = 0;
}

/* Brackets hold one cell, or a list. Only the outermost may hold the bare numbers of many cells. */
static void close_bracket(struct scanner *scanner)
{
    struct path_scan *scan = scanner->scan;
    int depth = depth_of(scan);
    if (scan->brackets == 0)
        return;
    if (scan->numbers % 2 || (scan->numbers > 2 && (depth > 1 || scan->is_closed))) {
        refuse(scanner, "expected a cell of two numbers, such as (3,4)");
        return;
    }
    scan->brackets--;
    bool closes_list = depth_of(scan) < depth && scan->numbers != 2 && !scan->follows_remark;
    if (closes_list && depth == 1)
        scan->is_closed = true;
    if (closes_list && depth == PATHS_DEPTH - 1 && scan->cell_depth == PATHS_DEPTH)
        add_item(scanner, ITEM_NEXT_PATH, NOWHERE);
    scan->numbers = 0;
}

static void take_coordinate(struct scanner *scanner, int number)
{
    struct path_scan *scan = scanner->scan;
    const char *next = scanner->at;
    bool has_comma = next[0] == ',' && is_in(next[1], DIGITS "-");
    if (scan->is_closed) {
        refuse(scanner, "a second path follows the first");
        return;
    }
    if (++scan->numbers % 2 == 0) {
        bool is_in_brackets = scan->numbers == 2 && is_in(next[strspn(next, " ")], CLOSING);
        scan->loose_cells += !is_in_brackets && (!scan->follows_comma || has_comma);
        scan->cell_depth = depth_of(scan);
        add_item(scanner, ITEM_CELL, (struct point){scan->last_number, number});
    }
    scan->counts_down =
        scan->number_count++ == 0 || (scan->counts_down && number == scan->last_number - 1);
    scan->follows_comma = has_comma;
    scan->last_number = number;
}

static void take_remark(struct scanner *scanner)
{
    scanner->scan->has_remarks = scanner->scan->follows_remark = true;
}

static bool is_move(enum path_item_kind kind)
{
    return kind == ITEM_MOVE || kind == ITEM_LETTER_PAIR;
}

/* A number that is not half of a pair may belong to a remark, as in "4 steps", "east 3" or "1:". */
static void take_number(struct scanner *scanner)
{
    const char *at = scanner->at;
    const char *end = at + 1 + strspn(at + 1, DIGITS ".");
    bool is_single =
        scanner->scan->numbers % 2 == 0 && !scan_point(&(const char *){at}, &(struct point){0});
    bool has_unit = isalpha(end[strspn(end, " ")] & 0x7F) && !text_starts_with(end + 1, "np.");
    bool is_count = scanner->text->items.count > 0 && scanner->scan->brackets == 0 &&
                    is_move(ARRAY_LAST(&scanner->text->items).kind);
    if (is_single &&
        (scanner->scan->follows_remark || has_unit || is_count || text_starts_with(end, ": "))) {
        scanner->at = end;
        take_remark(scanner);
        return;
    }
    int number;
    bool is_read = scan_number(&scanner->at, &number);
    if (is_read && *scanner->at == '.')
        scanner->at += 1 + strspn(scanner->at + 1, "0");
    scanner->scan->follows_remark = false;
    if (is_read && !is_in(*scanner->at, DIGITS))
        take_coordinate(scanner, number);
    else
        refuse(scanner, "expected a cell in whole numbers, such as (3,4)");
}

/* NumPy 2 prints its numbers as np.int64(3). */
static void take_numpy_number(struct scanner *scanner)
{
    int number;
    scanner->at += strcspn(scanner->at, "(");
    scanner->at += *scanner->at == '(';
    if (!scan_number(&scanner->at, &number)) {
        refuse(scanner, "expected a cell in whole numbers, such as (3,4)");
        return;
    }
    scanner->at += *scanner->at == '.' ? 1 + strspn(scanner->at + 1, "0") : 0;
    if (*scanner->at != ')') {
        refuse(scanner, "expected a cell in whole numbers, such as (3,4)");
        return;
    }
    scanner->at++;
    take_coordinate(scanner, number);
}

/* Reads a run of moves such as NNEE or uurr. False unless all are from one alphabet and case. */
static bool take_run(struct scanner *scanner, struct slice word)
{
    static const char *const alphabets[] = {"NESW", "nesw", "URDL", "urdl", "v"};
    bool is_run = false;
    for (int i = 0; i < COUNT_OF(alphabets); i++)
        is_run |= strspn(word.text, alphabets[i]) >= word.length;
    for (size_t i = 0; is_run && i < word.length; i++) {
        char pair[] = {word.text[i], '\0', '\0'};
        add_item(scanner, ITEM_MOVE, direction_step(move_named(pair)));
        pair[1] = i + 1 < word.length ? word.text[i + 1] : '\0';
        scanner->scan->has_run_pair |=
            is_in(*pair, "NSns") && direction_is_diagonal(move_named(pair));
    }
    scanner->scan->has_run |= is_run;
    return is_run;
}

/* The two words of a diagonal may come in either order. */
static enum direction diagonal_named(struct slice first, struct slice second)
{
    char names[2][16];
    TEXT_FORMAT(names[0], "%.*s%.*s", (int)first.length, first.text, (int)second.length,
                second.text);
    TEXT_FORMAT(names[1], "%.*s%.*s", (int)second.length, second.text, (int)first.length,
                first.text);
    for (int i = 0; i < COUNT_OF(names); i++)
        if (direction_is_diagonal(move_named(names[i])))
            return move_named(names[i]);
    return NO_DIRECTION;
}

/*
 * "north-east" is one move, but "north-north" and "N-E" are two. "north east" is one only in a
 * list that has commas between its moves.
 */
static enum direction take_move_name(struct scanner *scanner, struct slice word)
{
    const char *rest = word.text + word.length;
    bool is_joined = word.length > 1 && is_in(*rest, strchr(scanner->line, ',') ? "-_ " : "-_");
    struct slice next = {rest + is_joined, 0};
    char name[16];
    while (is_joined && isalpha(next.text[next.length] & 0x7F))
        next.length++;
    if (next.length > 1 && diagonal_named(word, next) != NO_DIRECTION) {
        scanner->at = next.text + next.length;
        return diagonal_named(word, next);
    }
    enum direction way =
        TEXT_FORMAT(name, "%.*s", (int)word.length, word.text) ? move_named(name) : NO_DIRECTION;
    return way == NO_DIRECTION && word.length == 2
               ? diagonal_named((struct slice){word.text, 1}, (struct slice){word.text + 1, 1})
               : way;
}

/* Handles syntax that programs print: array(...), Point[x=1,y=2] or dtype=int32. False if none. */
static bool take_program_word(struct scanner *scanner, struct slice word)
{
    const char *end = word.text;
    while (isalnum(*end & 0x7F) || (is_in(*end, "._") && isalpha(end[1] & 0x7F)))
        end++;
    if (text_starts_with(word.text, "dtype=")) {
        scanner->at = end + strcspn(end, CLOSING);
    } else if (word.length == 1 && is_in(*word.text, "xy") && *end == '=') {
        scanner->at = end;
    } else if (word.length > 2 && is_in(*end, OPENING)) {
        scanner->at = end + 1;
        open_bracket(scanner, is_in(end[1], OPENING));
    } else {
        return false;
    }
    return true;
}

static void take_word(struct scanner *scanner)
{
    struct slice word = {scanner->at, 0};
    while (isalpha((unsigned char)word.text[word.length]))
        word.length++;
    scanner->at += word.length;
    scanner->scan->follows_remark = false;

    enum direction way = take_move_name(scanner, word);
    scanner->scan->has_other_arrows |= strspn(word.text, "v") >= word.length;
    bool is_pair = direction_is_diagonal(way) && scanner->at == word.text + 2;
    if (way != NO_DIRECTION)
        add_item(scanner, is_pair ? ITEM_LETTER_PAIR : ITEM_MOVE, direction_step(way));
    else if (word.length == 1 && is_in(*word.text, "AB"))
        add_item(scanner, *word.text == 'A' ? ITEM_START : ITEM_GOAL, NOWHERE);
    else if (!take_program_word(scanner, word) && !take_run(scanner, word))
        take_remark(scanner);
    if (is_pair && scanner->has_memory)
        ARRAY_LAST(&scanner->text->items).is_across_first = is_in(*word.text, "EWLRewlr");
}

/* Punctuation is ignored. An arrow is a move, and any other symbol is a remark. */
static void take_symbol(struct scanner *scanner)
{
    char symbol[UTF8_SIZE];
    const char *at = scanner->at;
    bool is_full_stop =
        *at == '.' && at > scanner->line && !is_in(at[-1], " .") && scan_end(at + 1);
    utf8_encode(utf8_next(&scanner->at), symbol);
    enum direction way = move_named(symbol);
    scanner->scan->has_other_arrows |= way != NO_DIRECTION && way != EAST;
    if (way != NO_DIRECTION)
        add_item(scanner, way == EAST ? ITEM_RIGHT_ARROW : ITEM_MOVE, direction_step(way));
    else if (!is_in(*symbol, " \t,;:=-!`\"'") && !text_equal(symbol, "\u00A0") && !is_full_stop)
        take_remark(scanner);
}

static void take_token(struct scanner *scanner)
{
    const char *at = scanner->token = scanner->at;
    /* In "0,0-1,1", the dash is a separator, not a minus sign. */
    bool is_negative = *at == '-' && is_in(at[1], DIGITS) &&
                       (at == scanner->line || !is_in(at[-1], DIGITS CLOSING));
    if (text_starts_with(at, "...") || text_starts_with(at, "…")) {
        refuse(scanner,
               "'...' stands for part of the path; write all of it (in NumPy, use tolist())");
    } else if (text_starts_with(at, "np.int") || text_starts_with(at, "np.float")) {
        take_numpy_number(scanner);
    } else if (is_in(*at, DIGITS) || is_negative) {
        take_number(scanner);
    } else if (isalpha((unsigned char)*at)) {
        take_word(scanner);
    } else if (is_in(*at, OPENING)) {
        scanner->at++;
        scanner->scan->follows_remark = false;
        open_bracket(scanner, false);
    } else if (is_in(*at, CLOSING)) {
        scanner->at++;
        close_bracket(scanner);
    } else {
        take_symbol(scanner);
    }
}

/* Skips the number of an item in a list: "3. ", "3) " or "Step 3: ". */
static const char *skip_item_number(const char *line)
{
    const char *at = line + strspn(line, " \t");
    bool is_step = text_ncasecmp(at, "step ", strlen("step ")) == 0;
    at += is_step ? strlen("step ") : 0;
    const char *end = at + strspn(at, DIGITS);
    if (end == at || !is_in(*end, is_step ? ":.)" : ".)") || end[1] != ' ')
        return line;
    /* NumPy writes the cell 3,4 as "3. 4." */
    return is_in(end[2], DIGITS) && !strchr(end, ',') ? line : end + 1;
}

bool path_text_scan(struct path_text *text, const char *line, const char *at, int number)
{
    if (at == line && text->scan.brackets == 0)
        at = skip_item_number(line);
    struct scanner scanner = {text, &text->scan, line, at, at, number, true};
    text->scan.follows_remark = false;
    while (*scanner.at && !text->scan.fault && scanner.has_memory)
        take_token(&scanner);
    if (text->scan.brackets == 0 && text->scan.numbers % 2 && !text->scan.fault)
        refuse(&scanner, "it ends with half an X,Y");
    if (text->scan.brackets == 0)
        text->scan.numbers = 0;
    return scanner.has_memory;
}
