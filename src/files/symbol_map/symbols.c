#include "files/symbol_map/symbols.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "base/utf8.h"

static bool is_word(struct slice text, const char *word)
{
    return text.length == strlen(word) && text_ncasecmp(text.text, word, text.length) == 0;
}

bool symbol_read_number(struct slice text, double *number)
{
    const char *end = text.text;
    if (text.length == 1) {
        *number = *end - '0';
        return isdigit((unsigned char)*end);
    }
    if (text_starts_with(text.text, "0x") || text_starts_with(text.text, "0X")) {
        char *hex_end;
        *number = (double)strtol(text.text, &hex_end, 16);
        return hex_end == text.text + text.length;
    }
    if (scan_real(&end, number))
        return end + (*end == 'f') == text.text + text.length;
    *number = is_word(text, "true");
    return is_word(text, "true") || is_word(text, "false");
}

enum meaning symbol_usual_role(struct slice text)
{
    static const wchar_t *const glyphs[] = {[MEANS_WALL] = L"#Xx█▓▒■⬛",
                                            [MEANS_FLOOR] = L".·░□⬜",
                                            [MEANS_START] = L"AaSs",
                                            [MEANS_GOAL] = L"BbEeGgFf"};
    const char *end = text.text;
    uint32_t glyph = utf8_next(&end);
    for (enum meaning role = MEANS_WALL; end == text.text + text.length && role <= MEANS_GOAL;
         role++)
        if (wcschr(glyphs[role], (wchar_t)glyph))
            return role;
    return is_word(text, "nan") ? MEANS_UNKNOWN : MEANS_NOTHING;
}

static int find_number(const struct symbols *symbols, double number)
{
    for (int i = 0; i < symbols->count; i++)
        if (symbols->items[i].is_number && symbols->items[i].number == number)
            return i;
    return NO_SYMBOL;
}

int symbols_find(const struct symbols *symbols, struct slice text)
{
    double number;
    if (symbol_read_number(text, &number))
        return find_number(symbols, number);
    if (is_word(text, " ") || is_word(text, "empty"))
        return SYMBOL_BLANK;
    for (int i = 0; text.length < SYMBOL_SIZE && i < symbols->count; i++)
        if (strncmp(symbols->items[i].text, text.text, text.length) == 0 &&
            !symbols->items[i].text[text.length])
            return i;
    return NO_SYMBOL;
}

bool symbols_have_words(const struct symbols *symbols)
{
    for (int i = SYMBOL_BLANK + 1; i < symbols->count; i++)
        if (symbols->items[i].text[utf8_length((unsigned char)symbols->items[i].text[0])])
            return true;
    return false;
}

/* Adds a symbol and returns its index. The caller must ensure that the table has space. */
static int append(struct symbols *symbols, struct slice text)
{
    struct symbol *symbol = &symbols->items[symbols->count];
    *symbol = (struct symbol){.usual = symbol_usual_role(text)};
    symbol->is_number = symbol_read_number(text, &symbol->number);
    symbol->is_named = symbols->other && (symbols->other != MEANS_COST || symbol->is_number);
    symbol->role = symbol->is_named ? symbols->other : symbol->usual;
    if (text.length < SYMBOL_SIZE)
        TEXT_FORMAT(symbol->text, "%.*s", (int)text.length, text.text);
    else
        TEXT_FORMAT(symbol->text, "%.8g", symbol->number);
    return symbols->count++;
}

static int note_place(struct symbols *symbols, int index, const struct lines *lines, const char *at)
{
    struct symbol *symbol = &symbols->items[index];
    if (!symbol->line) {
        symbol->line = lines->number;
        symbol->column = lines_column(lines, at);
    }
    return index;
}

int symbols_add(struct symbols *symbols, struct lines *lines, struct slice text)
{
    int index = symbols_find(symbols, text);
    if (index == NO_SYMBOL && (symbols->count >= SYMBOLS_MOST || text.length >= SYMBOL_SIZE)) {
        (void)FAIL_AT(lines, text.text,
                      "unexpected '%.*s': a map has at most %d symbols, each of at most %d bytes",
                      min((int)text.length, 20), text.text, SYMBOLS_MOST - 1, SYMBOL_SIZE - 1);
        return NO_SYMBOL;
    }
    if (index == NO_SYMBOL)
        index = append(symbols, text);
    if (text.length == 1)
        symbols->bytes[(uint8_t)*text.text] = (uint8_t)index;
    return note_place(symbols, index, lines, text.text);
}

int symbols_add_number(struct symbols *symbols, struct lines *lines, struct slice text,
                       double number, int group)
{
    int index = find_number(symbols, number);
    if (index == NO_SYMBOL && symbols->count < SYMBOLS_MOST) {
        index = append(symbols, text);
    } else if (index == NO_SYMBOL) {
        if (!symbols->groups[group])
            symbols->groups[group] = (uint8_t)append(symbols, text);
        index = symbols->groups[group];
    }
    return note_place(symbols, index, lines, text.text);
}

/* The next two functions parse a symbol map. Note that a symbol may itself be a comma. */

static bool read_role(const char **at, enum meaning *role, struct error *error)
{
    char name[16];
    TEXT_FORMAT(name, "%.*s", (int)strcspn(*at, "=,"), *at);
    *at += strcspn(*at, "=,");
    const char *word = text_trim(name);
    for (*role = MEANS_WALL; *role < MEANINGS && text_casecmp(word, role_words[*role]) != 0;
         ++*role)
        continue;
    if (**at != '=' || (*role == MEANINGS && text_casecmp(word, "other") != 0))
        return FAIL(
            error,
            "expected wall=, floor=, start=, goal=, unknown=, cost= or other=, not '%s', as in "
            "wall=1,wall=9,start=S",
            word);
    return *++*at || FAIL(error, "a symbol is missing after %s=; a space is written 'space'", word);
}

static bool read_entry(struct symbols *symbols, const char **at, enum meaning *other,
                       struct error *error)
{
    enum meaning role;
    if (!read_role(at, &role, error))
        return false;
    size_t blanks = strspn(*at, " ");
    *at += strchr(",", (*at)[blanks]) ? 0 : blanks;
    struct slice text = {*at, 1 + strcspn(*at + 1, ",")};
    *at += text.length + ((*at)[text.length] == ',');
    while (text.length > 1 && text.text[text.length - 1] == ' ')
        text.length--;
    if (role == MEANINGS) {
        *other = is_word(text, "wall")    ? MEANS_WALL
                 : is_word(text, "floor") ? MEANS_FLOOR
                 : is_word(text, "cost")  ? MEANS_COST
                                          : MEANS_NOTHING;
        return *other || FAIL(error, "other is wall, floor or cost");
    }

    int index = symbols_find(symbols, text);
    if (index == NO_SYMBOL && (symbols->count == SYMBOLS_MOST || text.length >= SYMBOL_SIZE))
        return FAIL(error, "there are at most %d symbols, each of at most %d bytes",
                    SYMBOLS_MOST - 1, SYMBOL_SIZE - 1);
    struct symbol *symbol = &symbols->items[index == NO_SYMBOL ? append(symbols, text) : index];
    if (symbol->is_named && symbol->role != role)
        return FAIL(error, "%s cannot be both %s and %s", symbol->text, role_words[symbol->role],
                    role_words[role]);
    symbol->role = role;
    symbol->is_named = true;
    return true;
}

bool symbols_begin(struct symbols *symbols, const char *symbol_map, struct error *error)
{
    enum meaning other = MEANS_NOTHING;
    *symbols = (struct symbols){{{"space", .role = MEANS_FLOOR, .usual = MEANS_FLOOR}}, .count = 1};
    while (!scan_end(symbol_map))
        if (!read_entry(symbols, &symbol_map, &other, error))
            return FAIL_WITHIN(error, "--legend: ");
    struct symbol *blank = &symbols->items[SYMBOL_BLANK];
    symbols->other = other;
    if (other && other != MEANS_COST && !blank->is_named) {
        blank->role = other;
        blank->is_named = true;
    }
    return true;
}
