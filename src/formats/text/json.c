#include "formats/text/json.h"

#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <unistd.h>

#include "base/progress.h"
#include "base/text.h"

static void begin_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        putc_unlocked(',', json->stream);
    if (key)
        fprintf(json->stream, "\"%s\":", key);
    json->needs_comma = true;
}

void json_open(struct json *json, const char *key, enum json_brackets brackets)
{
    begin_value(json, key);
    putc_unlocked(brackets == JSON_BRACES ? '{' : '[', json->stream);
    json->open[json->depth++] = brackets;
    json->needs_comma = false;
}

void json_close(struct json *json)
{
    json->depth--;
    putc_unlocked(json->open[json->depth] == JSON_BRACES ? '}' : ']', json->stream);
    json->needs_comma = true;
}

struct json json_begin(FILE *stream, enum json_brackets brackets)
{
    struct json json = {.stream = stream};
    /* The JSON is a single line, which a progress bar would overwrite. */
    if (isatty(fileno(stream)))
        progress_hide();
    json_open(&json, NULL, brackets);
    return json;
}

struct json json_begin_list(FILE *stream, const char *key)
{
    struct json json = json_begin(stream, JSON_BRACES);
    json_open(&json, key, JSON_SQUARE);
    return json;
}

bool json_end(struct json *json, struct error *error)
{
    while (json->depth > 0)
        json_close(json);
    putc_unlocked('\n', json->stream);
    return json->failed ? FAIL_NO_MEMORY(error) : true;
}

void json_put_null(struct json *json, const char *key)
{
    begin_value(json, key);
    fputs("null", json->stream);
}

void json_put_truth(struct json *json, const char *key, bool truth)
{
    begin_value(json, key);
    fputs(truth ? "true" : "false", json->stream);
}

/* Jansson passes each escape in a call of its own. Write it in lower case, as asciinema does. */
static int put_piece(const char *bytes, size_t size, void *context)
{
    const struct json *json = context;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '<' && json->is_in_html)
            fputs("\\u003c", json->stream);
        else
            putc_unlocked(bytes[0] == '\\' ? tolower((unsigned char)bytes[i]) : bytes[i],
                          json->stream);
    }
    return 0;
}

void json_put_text(struct json *json, const char *key, const char *utf8)
{
    json_t *string = json_string_nocheck(utf8);
    begin_value(json, key);
    if (json_dump_callback(string, put_piece, json, JSON_ENCODE_ANY) != 0)
        json->failed = true;
    json_decref(string);
}

void json_put_count(struct json *json, const char *key, long count)
{
    begin_value(json, key);
    fprintf(json->stream, count < 0 ? "null" : "%ld", count);
}

void json_put_real(struct json *json, const char *key, double value, int decimals)
{
    begin_value(json, key);
    if (isnan(value))
        fputs("null", json->stream);
    else if (decimals == JSON_AS_GIVEN)
        fprintf(json->stream, "%.15g", value);
    else
        fprintf(json->stream, "%.*f", decimals, value);
}

void json_put_point(struct json *json, const char *key, struct point at)
{
    begin_value(json, key);
    if (at.x < 0 || at.y < 0) {
        fprintf(json->stream, point_is_placed(at) ? "[%d,%d]" : "null", at.x, at.y);
        return;
    }
    /* This is the fast path, since nearly every point of a long path goes through here. */
    char text[32] = "[";
    char *comma = text_put_number(text + 1, at.x);
    *comma = ',';
    *text_put_number(comma + 1, at.y) = ']';
    fputs(text, json->stream);
}
