#include "base/scan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    MOST_DIGITS = 9
};

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

bool scan_number(const char **text, int *number)
{
    const char *at = skip_blanks(*text);
    bool negative = *at == '-';
    at += negative;
    size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return false;

    int value = 0;
    for (size_t i = 0; i < digits; i++)
        value = value * 10 + (at[i] - '0');
    *number = negative ? -value : value;
    *text = at + digits;
    return true;
}

bool scan_real(const char **text, double *number)
{
    static const double largest = 1e15;
    const char *at = skip_blanks(*text);
    char *end;
    double value = strtod(at, &end);
    /* strtod also reads hexadecimal, "inf" and "nan". */
    if (end == at || end > at + strspn(at, "0123456789+-.eE") || fabs(value) > largest)
        return false;
    *number = value;
    *text = end;
    return true;
}

static bool scan_pair(const char **text, const char *separators, struct point *pair)
{
    const char *at = *text;
    struct point read;
    if (!scan_number(&at, &read.x))
        return false;
    at = skip_blanks(at);
    if (!*at || !strchr(separators, *at))
        return false;
    at++;
    if (!scan_number(&at, &read.y))
        return false;
    *pair = read;
    *text = at;
    return true;
}

bool scan_point(const char **text, struct point *point)
{
    return scan_pair(text, ",", point);
}

bool scan_size(const char **text, struct point *size)
{
    return scan_pair(text, "xX", size);
}

bool scan_token(const char **text, const char *separators, struct slice *token)
{
    token->text = *text + strspn(*text, separators);
    token->length = strcspn(token->text, separators);
    *text = token->text + token->length;
    return token->length > 0;
}

bool scan_word(const char **text, char *word, size_t size)
{
    struct slice token;
    bool found = scan_token(text, " \t", &token);
    text_format(word, size, "%.*s", (int)token.length, token.text);
    *text = skip_blanks(*text);
    return found;
}

bool scan_end(const char *text)
{
    return *skip_blanks(text) == '\0';
}

bool parse_number(const char *text, int low, int high, int *number, struct error *error)
{
    const char *at = text;
    int read;
    if (!scan_number(&at, &read) || !scan_end(at) || read < low || read > high)
        return FAIL(error, "expected a whole number from %d to %d, not '%s'", low, high, text);
    *number = read;
    return true;
}

bool parse_point(const char *text, struct point *point, struct error *error)
{
    const char *at = text;
    struct point read;
    if (!scan_point(&at, &read) || !scan_end(at))
        return FAIL(error, "expected X,Y (column and row, such as 3,4), not '%s'", text);
    *point = read;
    return true;
}

bool parse_size(const char *text, struct point *size, struct error *error)
{
    const char *at = text;
    return (scan_size(&at, size) && scan_end(at)) ||
           FAIL(error, "expected a size such as 20x12, not '%s'", text);
}

bool scan_field(const char **text, const char *delimiters, struct slice *field)
{
    if (!*text)
        return false;
    const char *start = *text + strspn(*text, " ");
    *field = (struct slice){start, strcspn(start, delimiters)};
    *text = start[field->length] ? start + field->length + 1 : NULL;
    while (field->length > 0 && start[field->length - 1] == ' ')
        field->length--;
    return true;
}
