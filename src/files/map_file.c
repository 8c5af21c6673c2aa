#include "files/map_file.h"

#include "base/folder.h"

enum map_origin map_origin_of(const char *name)
{
    if (text_equal(name, "-"))
        return MAP_STANDARD_INPUT;
    if (file_status_of(name).kind != FILE_ABSENT)
        return MAP_FILE;
    return shipped_find(shipped_rooms, name) ? MAP_SHIPPED : MAP_ABSENT;
}

static bool read_room(struct room *room, struct lines *lines, struct import *import)
{
    bool is_certain = import->forced_format;
    import->format = map_formats[import->forced_format];
    if (!symbols_begin(&import->symbols, import->symbol_map, lines->error))
        return false;
    if (!import->forced_format) {
        if (!map_check_not_foreign(lines))
            return false;
        import->format = map_format_detect(lines, import, &is_certain);
    }
    const struct map_format *format = import->format;
    if (import->invert && !format->can_invert)
        return FAIL_IN(lines, "--invert is for matrices and images, and this is a %s file",
                       format->name);
    if (import->symbol_map[0] && !format->takes_symbol_map)
        return FAIL_IN(lines, "--legend is for matrices and text mazes, and this is a %s file",
                       format->name);
    room->crowd.leave = import->agents_leave;
    if (format->read(room, lines, import))
        return true;
    if (!is_certain && lines->error->kind == ERROR_GENERAL && !import->symbol_map[0])
        lines->error->kind = ERROR_NOT_A_MAP;
    return false;
}

/* Reads a room from `lines`, and then closes `lines`. */
static bool read_lines(struct room *room, struct lines *lines, struct import *import)
{
    bool read = read_room(room, lines, import);
    lines_close(lines);
    if (read)
        return true;
    if (lines->error->kind == ERROR_NOT_TEXT)
        TEXT_APPEND(lines->error->text, "; save text as UTF-8, an image as PNG, or a table as CSV");
    if (lines->error->kind == ERROR_SYMBOLS && import->unmapped_room) {
        *import->unmapped_room = *room;
        *room = room_blank();
    }
    room_free(room);
    return false;
}

bool map_read(struct room *room, struct slice text, const char *name, struct import *import,
              struct error *error)
{
    struct lines lines;
    *room = room_blank();
    return lines_open_text(&lines, text, name, error) && read_lines(room, &lines, import);
}

bool map_load_shipped(struct room *room, const struct shipped_file *file, struct error *error)
{
    struct lines lines;
    *room = room_blank();
    if (!lines_open_shipped(&lines, file, error))
        return false;
    return read_lines(room, &lines, &(struct import){0});
}

bool map_import(struct room *room, const char *name, struct import *import, struct error *error)
{
    struct lines lines;
    *room = room_blank();
    bool opened = map_origin_of(name) == MAP_SHIPPED
                      ? lines_open_shipped(&lines, shipped_find(shipped_rooms, name), error)
                      : lines_open_file(&lines, name, error);
    return opened && read_lines(room, &lines, import);
}

const struct map_format *map_format_of(const char *path)
{
    struct lines lines;
    struct error ignored;
    if (!lines_open_named(&lines, path, &ignored))
        return map_formats[0];
    const struct map_format *format = map_format_detect(&lines, &(struct import){0}, &(bool){0});
    lines_close(&lines);
    return format;
}

bool map_find_companion(const char *map, char companion[TEXT_PATH_SIZE])
{
    struct lines lines;
    struct error ignored;
    if (!lines_open_named(&lines, map, &ignored))
        return false;
    const struct map_format *format = map_format_detect(&lines, &(struct import){0}, &(bool){0});
    bool found = format->find_companion ? format->find_companion(&lines, companion) : false;
    lines_close(&lines);
    return found;
}

bool map_uses_file(const char *map, const char *path)
{
    char companion[TEXT_PATH_SIZE];
    if (is_same_file(map, path))
        return true;
    if (file_status_of(path).kind == FILE_ABSENT || !map_find_companion(map, companion))
        return false;
    return is_same_file(companion, path);
}
