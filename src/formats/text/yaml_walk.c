#include "formats/text/yaml_walk.h"

#include <math.h>
#include <string.h>
#include <yaml.h>

#include "base/scan.h"
#include "base/text.h"

/* Input for libyaml. It comes through `lines`, which converts the file to UTF-8. */
struct feed {
    struct lines *lines;
    long most_bytes, bytes;
    const char *rest; /* the unread part of the current line, with a newline added */
    size_t left;
    bool has_begun;
};

/* PyYAML writes a repeated cell as an alias, so anchors on lists of up to two items are kept. */
struct anchor {
    char name[16], items[2][16];
    int count; /* the number of items, or -1 if the list is not such a pair */
};

enum {
    MOST_ANCHORS = 1 << 15
};

struct walk {
    struct yaml_value value;
    bool is_mapping[YAML_DEEPEST];
    bool has_key;
    ARRAY(struct anchor) anchors;
    bool is_in_anchor; /* the parser is inside the list of the last anchor */
    yaml_visitor *visit;
    void *context;
    struct error *error;
};

void yaml_mend_blanks(char *line)
{
    char *end = line;
    for (const char *at = line; *at; at++) {
        bool is_no_break = at[0] == '\xC2' && at[1] == '\xA0';
        at += is_no_break;
        *end++ = (char)(is_no_break || *at == '\t' ? ' ' : *at);
    }
    *end = '\0';
}

static bool take_line(struct feed *feed)
{
    struct lines *lines = feed->lines;
    if (!lines_next(lines))
        return false;
    yaml_mend_blanks(lines->text);
    feed->has_begun |= strpbrk(lines->text, ":{[") != NULL;
    feed->left = feed->has_begun ? strlen(lines->text) + 1 : 1;
    feed->bytes += lines->buffer.count;
    feed->rest = lines->text;
    lines->text[feed->left - 1] = '\n';
    return feed->bytes <= feed->most_bytes ||
           FAIL_IN(lines, "the file is longer than %ld bytes", feed->most_bytes);
}

static int give_text(void *context, unsigned char *buffer, size_t size, size_t *given)
{
    struct feed *feed = context;
    *given = 0;
    if (feed->left == 0 && !take_line(feed))
        return !feed->lines->failed;
    *given = size < feed->left ? size : feed->left;
    memcpy(buffer, feed->rest, *given);
    feed->rest += *given;
    feed->left -= *given;
    return true;
}

bool yaml_is_at(const struct yaml_value *value, const char *place)
{
    int depth = 0;
    for (struct slice step; scan_token(&place, "/", &step); depth++) {
        if (depth == value->depth)
            return false;
        const char *key = value->levels[depth].key;
        bool matches = *step.text == '#' ? !*key
                       : *step.text == '*'
                           ? *key
                           : strncmp(key, step.text, step.length) == 0 && !key[step.length];
        if (!matches)
            return false;
    }
    return depth == value->depth;
}

bool yaml_read_whole_number(const struct yaml_value *value, int *number, struct error *error)
{
    enum {
        LARGEST = 999999999
    };
    const char *at = value->text;
    double real;
    if (!scan_real(&at, &real) || !scan_end(at) || real != floor(real) || fabs(real) > LARGEST)
        return FAIL(error, "expected a whole number, not '%.20s'", value->text);
    *number = (int)real;
    return true;
}

static bool finish_value(struct walk *walk, const char *text)
{
    struct yaml_value *value = &walk->value;
    value->text = text;
    bool visited = walk->visit(walk->context, value, walk->error);
    if (value->depth > 0)
        value->levels[value->depth - 1].index++;
    walk->has_key = false;
    return visited;
}

static bool take_event(struct walk *walk, const yaml_event_t *event)
{
    struct yaml_value *value = &walk->value;
    bool wants_key = value->depth > 0 && walk->is_mapping[value->depth - 1] && !walk->has_key;
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        if (!wants_key)
            return finish_value(walk, (const char *)event->data.scalar.value);
        TEXT_FORMAT(value->levels[value->depth - 1].key, "%s",
                    event->data.scalar.length ? (const char *)event->data.scalar.value : " ");
        walk->has_key = true;
        return true;
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        if (wants_key || value->depth == YAML_DEEPEST)
            return FAIL(walk->error, wants_key ? "expected a key" : "this is nested too deeply");
        walk->is_mapping[value->depth] = event->type == YAML_MAPPING_START_EVENT;
        value->levels[value->depth++] = (struct yaml_level){"", 0};
        walk->has_key = false;
        return true;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        value->depth--;
        return finish_value(walk, NULL);
    default:
        return true;
    }
}

static bool remember(struct walk *walk, const yaml_event_t *event)
{
    struct anchor *last = walk->is_in_anchor ? &ARRAY_LAST(&walk->anchors) : NULL;
    walk->is_in_anchor = last && event->type == YAML_SCALAR_EVENT && last->count < 2 &&
                         event->data.scalar.length < sizeof last->items[0];
    if (walk->is_in_anchor)
        text_format(last->items[last->count++], sizeof last->items[0], "%s",
                    (const char *)event->data.scalar.value);
    else if (last && event->type != YAML_SEQUENCE_END_EVENT)
        last->count = -1;
    if (event->type != YAML_SEQUENCE_START_EVENT || !event->data.sequence_start.anchor ||
        walk->anchors.count == MOST_ANCHORS)
        return true;
    struct anchor anchor = {.count = 0};
    TEXT_FORMAT(anchor.name, "%s", (const char *)event->data.sequence_start.anchor);
    walk->is_in_anchor = ARRAY_PUSH(&walk->anchors, anchor);
    return walk->is_in_anchor || FAIL_NO_MEMORY(walk->error);
}

static bool follow_alias(struct walk *walk, const char *name)
{
    int index = walk->anchors.count - 1;
    while (index >= 0 && !text_equal(walk->anchors.items[index].name, name))
        index--;
    if (index < 0 || walk->anchors.items[index].count < 0)
        return FAIL(walk->error, "the alias *%.40s is not that of a cell; write its value out",
                    name);
    const struct anchor *anchor = &walk->anchors.items[index];
    bool followed = take_event(walk, &(yaml_event_t){.type = YAML_SEQUENCE_START_EVENT});
    for (int i = 0; followed && i < anchor->count; i++)
        followed = finish_value(walk, anchor->items[i]);
    return followed && take_event(walk, &(yaml_event_t){.type = YAML_SEQUENCE_END_EVENT});
}

static bool take_any(struct walk *walk, const yaml_event_t *event)
{
    if (!remember(walk, event))
        return false;
    return event->type == YAML_ALIAS_EVENT
               ? follow_alias(walk, (const char *)event->data.alias.anchor)
               : take_event(walk, event);
}

/* Returns true if the document begins with a quoted string, after any opening brackets. */
static bool is_json(struct lines *lines)
{
    const char *next = "";
    for (bool has_begun = false; !*next && lines_next_ahead(lines);) {
        yaml_mend_blanks(lines->text);
        has_begun |= strpbrk(lines->text, ":{[") != NULL;
        next = has_begun ? lines->text + strspn(lines->text, "{[ ") : "";
    }
    bool is_quoted = *next == '"';
    lines_rewind(lines);
    return is_quoted;
}

bool yaml_walk(struct lines *lines, long most_bytes, yaml_visitor *visit, void *context)
{
    if (is_json(lines))
        return json_walk(lines, most_bytes, visit, context);
    struct feed feed = {lines, .most_bytes = most_bytes};
    struct walk walk = {.visit = visit, .context = context, .error = lines->error};
    yaml_parser_t parser;
    yaml_event_t event;
    if (!yaml_parser_initialize(&parser))
        return FAIL_NO_MEMORY_IN(lines);
    yaml_parser_set_input(&parser, give_text, &feed);
    bool read = true;
    for (int documents = 0; read && yaml_parser_parse(&parser, &event) && event.type;) {
        documents += event.type == YAML_DOCUMENT_START_EVENT;
        walk.value.line = (int)event.start_mark.line + 1;
        read = documents <= 1 ? take_any(&walk, &event)
                              : FAIL(lines->error, "a second document follows the first");
        if (!read && lines->error->kind != ERROR_NO_MEMORY)
            error_prefix(lines->error, "%s:%d: ", lines->name, walk.value.line);
        yaml_event_delete(&event);
    }
    if (parser.error && !lines->failed && parser.problem)
        error_set(lines->error, "%s:%zu:%zu: this is not valid YAML: %s", lines->name,
                  parser.problem_mark.line + 1, parser.problem_mark.column + 1, parser.problem);
    else if (parser.error && !lines->failed)
        error_no_memory(lines->error);
    lines->failed |= !read || parser.error;
    ARRAY_FREE(&walk.anchors);
    yaml_parser_delete(&parser);
    return !lines->failed;
}
