/* Reads a ROS map's YAML file, and records where its values are, so that a save can edit them. */
#include "formats/ros/ros.h"

#include <string.h>
#include <yaml.h>

#include "base/utf8.h"
#include "formats/text/yaml_walk.h"

static const char *const mode_words[] = {"trinary", "scale", "raw", NULL};

#define FIELD(name) offsetof(struct ros_description, name)

/* The first entries must be in the order of enum ros_key. */
static const struct setting keys[] = {
    {"image", "", SETTING_TEXT, FIELD(image), .high = TEXT_PATH_SIZE - 1},
    {"resolution", "", SETTING_REALS, FIELD(world.resolution), .high = 1, .placeholder = "metres"},
    {"origin", "", SETTING_REALS, FIELD(world.origin), .low = -1, .high = 3,
     .placeholder = "[x, y, yaw]"},
    {"negate", "", SETTING_SWITCH, .offset = FIELD(shading.negate)},
    {"occupied_thresh", "", SETTING_REALS, FIELD(shading.occupied), .high = 1,
     .placeholder = "a threshold"},
    {"free_thresh", "", SETTING_REALS, FIELD(shading.free), .high = 1,
     .placeholder = "a threshold"},
    {"mode", "", SETTING_CHOICE, FIELD(shading.mode), .choices = mode_words},
    {0},
};

/* Reads the file through `lines`, which converts it to UTF-8 for libyaml. Blanks out any title. */
static bool gather_text(struct lines *lines, char text[LONGEST_YAML])
{
    text[0] = '\0';
    for (bool begun = false; lines_next(lines);) {
        bool is_comment = lines->text[strspn(lines->text, " \t")] == '#';
        begun |= strpbrk(lines->text, ":{") && lines->text[0] != '%' && !is_comment;
        yaml_mend_blanks(lines->text);
        if (!text_append(text, LONGEST_YAML, "%s\n", begun || is_comment ? lines->text : ""))
            return FAIL_IN(lines, "the description of a map is at most %d bytes", LONGEST_YAML - 1);
    }
    return !lines->failed;
}

/* Converts a libyaml position, which counts characters, to a byte offset. */
static int place_of(const char *text, yaml_mark_t mark)
{
    const char *at = text;
    for (size_t i = 0; i < mark.index && *at; i++)
        utf8_next(&at);
    return (int)(at - text);
}

static void remember_place(struct ros_description *description, enum ros_key key,
                           yaml_document_t *document, const yaml_node_pair_t *pair)
{
    const yaml_node_t *last = yaml_document_get_node(document, pair->value);
    /* A block-style list extends to the next key, past any comments, so use its last item's end. */
    if (last->type == YAML_SEQUENCE_NODE && last->data.sequence.style == YAML_BLOCK_SEQUENCE_STYLE)
        last = yaml_document_get_node(document, last->data.sequence.items.top[-1]);
    description->values[key].begin =
        place_of(description->text, yaml_document_get_node(document, pair->key)->end_mark);
    description->values[key].end = place_of(description->text, last->end_mark);
}

static const char *scalar_text(const yaml_node_t *node)
{
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

/* Reads "nan" as 0. The ROS 1 map saver wrote a yaw of nan for maps that are not rotated. */
static const char *number_text(const yaml_node_t *node)
{
    const char *text = scalar_text(node);
    return text_equal(text, "nan") || text_equal(text, "-nan") ? "0" : text;
}

static bool read_value(struct ros_description *description, const struct setting *key,
                       yaml_document_t *document, const yaml_node_t *node, struct lines *lines)
{
    char text[TEXT_PATH_SIZE];
    TEXT_FORMAT(text, "%s", scalar_text(node));
    if (node->type == YAML_SEQUENCE_NODE)
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++)
            TEXT_APPEND(text, "%s%s", text[0] ? "," : "",
                        number_text(yaml_document_get_node(document, *item)));
    return setting_parse(key, description, text, lines->error) ||
           FAIL_WITHIN(lines->error, "%s:%zu:%zu: %s: ", lines->name, node->start_mark.line + 1,
                       node->start_mark.column + 1, key->name);
}

static bool read_keys(struct ros_description *description, yaml_document_t *document,
                      struct lines *lines, struct import *import)
{
    const yaml_node_t *root = yaml_document_get_root_node(document);
    if (!root || root->type != YAML_MAPPING_NODE)
        return FAIL_IN(lines, "expected keys such as 'image:' and 'resolution:'");
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start;
         pair < root->data.mapping.pairs.top; pair++) {
        const char *name = scalar_text(yaml_document_get_node(document, pair->key));
        const yaml_node_t *value = yaml_document_get_node(document, pair->value);
        const struct setting *key = setting_find(keys, name);
        if (!key) {
            /* Report the key, because it may be a misspelling of a known key. */
            import_note(import, "the key '%.40s' is not used", name);
            import_leave_out(import, "the other keys");
        } else if (!read_value(description, key, document, value, lines)) {
            return false;
        } else if (key - keys < CHANGING_KEYS) {
            remember_place(description, (enum ros_key)(key - keys), document, pair);
        }
    }
    if (!description->image[0] || !world_is_known(&description->world))
        return FAIL_IN(lines, description->image[0] ? "'resolution:' is missing, or 0"
                                                    : "'image:' is missing");
    const yaml_node_t *first =
        yaml_document_get_node(document, root->data.mapping.pairs.start->key);
    description->first_key = place_of(description->text, first->start_mark);
    description->is_in_braces = root->data.mapping.style == YAML_FLOW_MAPPING_STYLE;
    struct shading shading = description->shading;
    return (shading.free <= shading.occupied && shading.occupied <= 1) ||
           shading.mode == MODE_RAW ||
           FAIL_IN(lines, "expected free_thresh <= occupied_thresh <= 1, not %g and %g",
                   shading.free, shading.occupied);
}

bool ros_read_description(struct ros_description *description, struct lines *lines,
                          struct import *import)
{
    char *text = description->text;
    yaml_parser_t parser;
    yaml_document_t document;
    *description = (struct ros_description){.shading = usual_shading};
    if (!gather_text(lines, text))
        return false;
    if (!yaml_parser_initialize(&parser))
        return FAIL_NO_MEMORY_IN(lines);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    bool read = yaml_parser_load(&parser, &document);
    if (read) {
        read = read_keys(description, &document, lines, import);
        yaml_document_delete(&document);
    } else if (!parser.problem) {
        error_no_memory(lines->error);
    } else {
        error_set(lines->error, "%s:%zu:%zu: this is not valid YAML: %s", lines->name,
                  parser.problem_mark.line + 1, parser.problem_mark.column + 1, parser.problem);
    }
    yaml_parser_delete(&parser);
    return read;
}
