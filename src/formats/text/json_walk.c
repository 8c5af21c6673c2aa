/*
 * Reads JSON with Jansson, and passes each value to a visitor, as yaml_walk does for YAML.
 *
 * A plan may hold millions of cells, and Jansson needs about 200 bytes for each. To save memory,
 * this file parses the two outermost levels of brackets itself, and has Jansson parse the values
 * inside them one at a time.
 */
#include "formats/text/yaml_walk.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

enum {
    STEPPED_LEVELS = 2
};

struct walk {
    const char *at, *end;
    struct yaml_value value;
    yaml_visitor *visit;
    void *context;
    struct error *error;
};

static void advance(struct walk *walk, size_t bytes)
{
    for (; bytes > 0; bytes--)
        walk->value.line += *walk->at++ == '\n';
}

/* Skips whitespace. If `character` comes next, consumes it and returns true. */
static bool take(struct walk *walk, char character)
{
    advance(walk, strspn(walk->at, " \n"));
    bool is_next = character && *walk->at == character;
    walk->at += is_next;
    return is_next;
}

static bool expect(struct walk *walk, char character)
{
    return take(walk, character) ||
           FAIL(walk->error, "this is not valid JSON: '%c' expected", character);
}

/* Parses one value, or returns NULL. The caller frees it, and advances by `length` bytes. */
static json_t *parse(struct walk *walk, size_t *length)
{
    json_error_t fault;
    take(walk, '\0');
    json_t *json =
        json_loadb(walk->at, (size_t)(walk->end - walk->at),
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &fault);
    *length = (size_t)fault.position;
    if (!json) {
        walk->value.line += max(0, fault.line - 1);
        error_set(walk->error, "this is not valid JSON: %s", fault.text);
    }
    return json;
}

static bool finish_value(struct walk *walk, const char *text)
{
    struct yaml_value *value = &walk->value;
    value->text = text;
    bool is_visited = walk->visit(walk->context, value, walk->error);
    if (value->depth > 0)
        value->levels[value->depth - 1].index++;
    return is_visited;
}

static void set_key(struct walk *walk, const char *key)
{
    TEXT_FORMAT(walk->value.levels[walk->value.depth - 1].key, "%s", *key ? key : " ");
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes at most YAML_DEEPEST deep. */
static bool walk_tree(struct walk *walk, json_t *json)
{
    char number[32];
    if (json_is_number(json)) {
        double real = json_number_value(json);
        if (real >= 0 && real < INT_MAX && real == (int)real)
            text_put_number(number, (int)real);
        else
            TEXT_FORMAT(number, "%.17g", real);
        return finish_value(walk, number);
    }
    if (!json_is_array(json) && !json_is_object(json))
        return finish_value(walk, json_is_string(json) ? json_string_value(json) : "");
    if (walk->value.depth == YAML_DEEPEST)
        return FAIL(walk->error, "this is nested too deeply");

    walk->value.levels[walk->value.depth++] = (struct yaml_level){"", 0};
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!walk_tree(walk, json_array_get(json, i)))
            return false;
    for (void *item = json_object_iter(json); item; item = json_object_iter_next(json, item)) {
        set_key(walk, json_object_iter_key(item));
        if (!walk_tree(walk, json_object_iter_value(item)))
            return false;
    }
    walk->value.depth--;
    return finish_value(walk, NULL);
}

static bool read_key(struct walk *walk)
{
    size_t length;
    json_t *key = parse(walk, &length);
    if (!key)
        return false;
    bool is_text = json_is_string(key) || FAIL(walk->error, "expected a key");
    if (is_text)
        set_key(walk, json_string_value(key));
    json_decref(key);
    advance(walk, length);
    return is_text && expect(walk, ':');
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes at most STEPPED_LEVELS deep. */
static bool walk_text(struct walk *walk)
{
    bool may_step = walk->value.depth < STEPPED_LEVELS;
    bool is_object = may_step && take(walk, '{');
    if (!is_object && !(may_step && take(walk, '['))) {
        size_t length;
        json_t *json = parse(walk, &length);
        bool is_read = json && walk_tree(walk, json);
        json_decref(json);
        advance(walk, is_read ? length : 0);
        return is_read;
    }
    walk->value.levels[walk->value.depth++] = (struct yaml_level){"", 0};
    for (bool is_first = true; !take(walk, is_object ? '}' : ']'); is_first = false)
        if ((!is_first && !expect(walk, ',')) || (is_object && !read_key(walk)) || !walk_text(walk))
            return false;
    walk->value.depth--;
    return finish_value(walk, NULL);
}

/* Reads the whole file. Lines above the first bracket are emptied, which preserves line numbers. */
static bool read_text(struct lines *lines, long most_bytes, bytes_t *text)
{
    for (bool has_begun = false; lines_next(lines);) {
        yaml_mend_blanks(lines->text);
        has_begun |= strpbrk(lines->text, "{[") != NULL;
        int length = has_begun ? (int)strlen(lines->text) : 0;
        if (text->count + (long)length > most_bytes)
            return FAIL_IN(lines, "the file is longer than %ld bytes", most_bytes);
        if (!ARRAY_RESERVE(text, text->count + length + 2))
            return FAIL_NO_MEMORY_IN(lines);
        memcpy(&text->items[text->count], lines->text, (size_t)length);
        text->count += length;
        text->items[text->count++] = '\n';
        text->items[text->count] = '\0';
    }
    return !lines->failed && text->items;
}

bool json_walk(struct lines *lines, long most_bytes, yaml_visitor *visit, void *context)
{
    bytes_t text = {0};
    if (read_text(lines, most_bytes, &text)) {
        const char *start = (const char *)text.items;
        struct walk walk = {start, start + text.count, {.line = 1}, visit, context, lines->error};
        lines->failed = !walk_text(&walk);
        take(&walk, '\0');
        if (!lines->failed && *walk.at)
            lines->failed = !FAIL(lines->error, "a second document follows the first");
        if (lines->failed && lines->error->kind != ERROR_NO_MEMORY)
            error_prefix(lines->error, "%s:%d: ", lines->name, min(walk.value.line, lines->number));
    }
    ARRAY_FREE(&text);
    return !lines->failed;
}
