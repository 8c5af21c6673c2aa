#include "files/matrix/c_header.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

void c_name(const char *path, char *name, size_t size, int (*change_case)(int))
{
    const char *file = text_file_name(path);
    text_format(name, size, "map_%.*s", (int)strcspn(file, "."), file);
    for (; *name; name++)
        *name =
            (char)((unsigned char)*name < 0x80 && isalnum((unsigned char)*name) ? change_case(*name)
                                                                                : '_');
}

void c_define_point(const char *prefix, const char *name, struct point at, FILE *stream)
{
    if (point_is_placed(at))
        fprintf(stream, "#define %s_%s_X %d\n#define %s_%s_Y %d\n", prefix, name, at.x, prefix,
                name, at.y);
}
