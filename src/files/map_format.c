#include "files/map_format.h"

#include <string.h>

#include "base/text.h"

/* These file endings suggest something other than a map, so saving under them is refused. */
const struct map_format no_format = {
    .name = "auto",
    .endings = {{".gif", .is_common = true},
                {".svg", .is_common = true},
                {".pdf", .is_common = true},
                {".json", .is_common = true},
                {".xlsx", .is_common = true},
                {".py", .is_common = true}},
};

static const char *format_name(int index)
{
    return map_formats[index] ? map_formats[index]->name : NULL;
}

const struct setting import_settings[] = {
    {"format", "Read the map as this format, whatever it looks like", SETTING_CHOICE,
     offsetof(struct import, forced_format), .choice = format_name},
    {"invert", "In a matrix, 0 is wall and 1 is floor; in an image, white is wall", SETTING_SWITCH,
     .offset = offsetof(struct import, invert)},
    {"legend", "Say what a matrix's or a maze's symbols mean, as in 'wall=255,start=254,goal=1'",
     SETTING_TEXT, offsetof(struct import, symbol_map), .high = SYMBOL_MAP_SIZE - 1,
     .placeholder = "ROLE=SYMBOL,..."},
    {0},
};

struct claim {
    const struct map_format *format;
    enum certainty certainty;
};

static struct claim surest_claim(const struct file_preview *preview)
{
    struct claim surest = {&room_format, NOT_MINE};
    for (int i = 0; map_formats[i]; i++) {
        enum certainty certainty =
            map_formats[i]->recognise ? map_formats[i]->recognise(preview) : NOT_MINE;
        if (certainty > surest.certainty)
            surest = (struct claim){map_formats[i], certainty};
    }
    return surest;
}

const struct map_format *map_format_detect(struct lines *lines, const struct import *import,
                                           bool *is_certain)
{
    struct file_preview preview;
    file_preview_begin(&preview, lines);
    struct claim claim = surest_claim(&preview);
    while (claim.certainty != CERTAINLY_MINE) {
        if (!file_preview_advance(&preview, lines))
            break;
        claim = surest_claim(&preview);
    }
    lines_rewind(lines);
    /* Brackets rule out every format but the matrix, yet do not prove that the file is a map. */
    *is_certain = claim.certainty == CERTAINLY_MINE && claim.format != &matrix_format;
    if (claim.certainty == CERTAINLY_MINE)
        return claim.format;
    for (int i = 0; map_formats[i]; i++) {
        bool may_be = map_formats[i]->recognise_whole &&
                      (!import->symbol_map[0] || map_formats[i]->takes_symbol_map);
        bool is_sure = may_be && map_formats[i]->recognise_whole(lines);
        lines_rewind(lines);
        if (is_sure)
            return map_formats[i];
    }
    if (import->symbol_map[0])
        return claim.format == &matrix_format || symbols_have_words(&import->symbols)
                   ? &matrix_format
                   : &maze_format;
    return claim.format;
}

static const struct map_ending *find_ending(const struct map_format *format, const char *path)
{
    const char *dot = strrchr(text_file_name(path), '.');
    for (const struct map_ending *ending = format->endings; dot && ending->text; ending++)
        if (text_casecmp(dot, ending->text) == 0)
            return ending;
    return NULL;
}

struct map_target map_target_of(const char *path)
{
    for (int i = 0; map_formats[i]; i++) {
        const struct map_ending *ending = find_ending(map_formats[i], path);
        if (ending)
            return (struct map_target){map_formats[i]->read ? map_formats[i] : &room_format,
                                       ending};
    }
    return (struct map_target){&room_format, room_format.endings};
}

static const struct map_format *writable_at(int index)
{
    for (int i = 0; map_formats[i]; i++) {
        index -= i == 0 || map_formats[i]->endings->write;
        if (index < 0)
            return map_formats[i];
    }
    return NULL;
}

const char *map_writable_name(int index)
{
    return writable_at(index) ? writable_at(index)->name : NULL;
}

struct map_target map_target_as(const char *path, int writable)
{
    const struct map_format *format = writable_at(writable);
    if (writable == 0)
        return map_target_of(path);
    const struct map_ending *ending = find_ending(format, path);
    return (struct map_target){format, ending ? ending : format->endings};
}

bool map_has_strange_ending(const char *path)
{
    return strchr(text_file_name(path), '.') && !find_ending(map_target_of(path).format, path);
}

bool map_has_map_ending(const char *path)
{
    const struct map_ending *ending = map_target_of(path).ending;
    return !ending->is_common && text_ends_with(path, ending->text);
}

void map_list_endings(char *list, size_t size)
{
    map_writer *listed = NULL; /* an ending with the same writer is only another spelling */
    list[0] = '\0';
    for (int i = 0; map_formats[i]; i++) {
        for (const struct map_ending *ending = map_formats[i]->endings; ending->text; ending++) {
            if (!ending->write || ending->write == listed ||
                map_target_of(ending->text).ending != ending)
                continue;
            listed = ending->write;
            text_add_item(list, size, ending->text);
        }
    }
    text_end_list(list, size, "or");
}
