/* Strips the Python, MATLAB or C code that surrounds a matrix's values. */
#include "files/matrix/matrix.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"

/* Outside a program, a # may be a wall or a spreadsheet's #N/A, and that row must be kept. */
static bool begins_comment(const struct matrix_code *code, const char *line, const char *at)
{
    if (*at == '/')
        return at[1] == '/';
    if (at > line && strchr("'\"", at[-1]))
        return false;
    return code->depth > 0 || strpbrk(line, "[{") || (at == line && scan_end(at + 1)) ||
           (!isupper((unsigned char)at[1]) &&
            isalpha((unsigned char)at[1 + strspn(at + 1, "#% ")]));
}

/* Returns true if the line had any comments. */
static bool remove_comments(struct matrix_code *code, char *line)
{
    bool found = false;
    for (char *at = line; (at = code->in_comment ? at : strpbrk(at, "/#%")) != NULL && *at;) {
        if (code->in_comment || text_starts_with(at, "/*")) {
            const char *end = strstr(code->in_comment ? at : at + 2, "*/");
            size_t length = end ? (size_t)(end + 2 - at) : strlen(at);
            code->in_comment = end == NULL;
            found = true;
            memset(at, ' ', length);
            at += length;
        } else if (begins_comment(code, line, at)) {
            *at = '\0';
            return true;
        } else {
            at++;
        }
    }
    return found;
}

/* Blanks out the shape and dtype that NumPy prints after the values. */
static void remove_remarks(char *line)
{
    char *shape = strstr(line, "shape=(");
    if (shape)
        memset(shape, ' ', strcspn(shape, ")") + (strchr(shape, ')') != NULL));
    char *type = strstr(line, "dtype");
    if (type)
        memset(type, ' ', strcspn(type, ")"));
}

static void read_constant(struct matrix_code *code, const char *line)
{
    const char *name =
        code->is_own && text_starts_with(line, "#define ") ? strstr(line, "_START_") : NULL;
    const char *axis = name ? name + strlen("_START_") : "";
    const char *value = axis + 1;
    if (*axis == 'X' || *axis == 'Y')
        scan_number(&value, *axis == 'X' ? &code->start.x : &code->start.y);
}

static void read_declared_size(struct matrix_code *code, const char *line, const char *equals)
{
    const char *open = memchr(line, '[', (size_t)(equals - line));
    const char *at = open ? open + 1 : "";
    struct point size;
    if (!scan_number(&at, &size.y) || !text_starts_with(at, "]["))
        return;
    at += strlen("][");
    if (scan_number(&at, &size.x) && *at == ']' && at[1] != '[' && !code->array.has_strings_in_line)
        code->declared = size;
}

static bool is_title(const char *line, const struct symbols *symbols)
{
    struct slice first;
    const char *at = line;
    bool is_named =
        scan_token(&at, " \"" DELIMITERS, &first) && symbols_find(symbols, first) > SYMBOL_BLANK;
    return !is_named && import_is_words(line) && !strchr("[{", line[strspn(line, " \t")]);
}

/* Skips what comes before the values, such as "grid = np.array". */
static const char *skip_opening(struct matrix_code *code, const char *line,
                                const struct symbols *symbols)
{
    const char *equals = strchr(line, '=');
    const char *bracket = strpbrk(equals ? equals : line, "[{");
    if (equals)
        read_declared_size(code, line, equals);
    code->is_assigned |= equals || (bracket && bracket > line && bracket[-1] == '(');
    if (bracket && code->is_assigned)
        return bracket;
    return equals || is_title(line, symbols) ? "" : line;
}

/* Blanks out everything in the current line except the array, and returns the line. */
static const char *keep_array(struct matrix_code *code, struct lines *lines, struct import *import)
{
    char *line = lines->text;
    size_t length = strlen(line);
    arrays_blank_comments(&code->array, lines, &code->closer);
    if (!code->assignment_line && arrays_assigns_element(line, "") &&
        lines->number != code->array.begin.line)
        code->assignment_line = lines->number;
    bool alters = arrays_alters(&code->array, lines);
    /* An indented assignment may never run, or may be a planner's own mark. */
    bool is_sure = lines->number <= code->array.end.line || !isspace((unsigned char)line[0]);
    if (alters && is_sure && !code->altering_line)
        code->altering_line = lines->number;
    if (alters && !code->is_altered) {
        code->is_altered = true;
        import_note(import, "line %d seems to change the array, which is read as it is written",
                    lines->number);
    }
    bool had_comments = strlen(line) < length || code->closer;
    const char *equals = strchr(line, '=');
    bool is_first = lines->number == code->array.begin.line;
    if (equals && (lines->number < code->array.begin.line ||
                   (is_first && equals - line < code->array.begin.byte))) {
        code->declared = (struct point){0, 0};
        read_declared_size(code, line, equals);
    }
    size_t blanks = strspn(line, " \t");
    length = strlen(line);
    arrays_isolate(&code->array, lines);
    bool had_code = strlen(line) + 1 < length || strspn(line, " \t") != blanks;
    if (!code->is_own && (had_comments || had_code))
        import_leave_out(import, "the code and comments around the grid");
    return line;
}

const char *matrix_strip_code(struct matrix_code *code, struct lines *lines, struct import *import)
{
    char *line = lines->text;
    code->is_own |= lines->number == 1 && text_equal(line, C_HEADER_COMMENT);
    read_constant(code, line);
    if (code->array.values > 0)
        return keep_array(code, lines, import);
    remove_remarks(line);
    bool had_comments = remove_comments(code, line);
    const char *values =
        code->has_begun || code->depth > 0 ? line : skip_opening(code, line, &import->symbols);

    bool is_after = code->has_begun && code->depth <= 0 && code->is_assigned &&
                    isalpha((unsigned char)line[strspn(line, " \t}")]);
    if (is_after || code->depth < 0) {
        code->depth = -1;
        values = "";
    }
    bool was_title = !*values && !scan_end(line) && !code->has_begun && !strchr(line, '=') &&
                     !strstr(line, "import ");
    if (was_title)
        import_pass_title(import, lines);
    else if (!code->is_own && (had_comments || values != line))
        import_leave_out(import, "the code and comments around the grid");
    return values;
}
