#include "scene/prose.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

static int marker_length(const char *line)
{
    int digits = (int)strspn(line, "0123456789");
    if (text_starts_with(line, "- ") || text_starts_with(line, "* "))
        return 1;
    return digits > 0 && digits <= 2 && text_starts_with(line + digits, ". ") ? digits + 1 : 0;
}

bool prose_is_item(const char *line)
{
    return marker_length(line + strspn(line, " ")) > 0;
}

/* Returns the closing asterisks if bold words begin here. A power, as in x**2, is not bold. */
static const char *find_bold_end(const char *words, const char *at, const char *end)
{
    if (!text_starts_with(at, "**") || at[2] == ' ' ||
        (at > words && (isalnum((unsigned char)at[-1]) || strchr(")*", at[-1]))))
        return NULL;
    for (at += strlen("**x"); at + 1 < end; at++)
        if (text_starts_with(at, "**") && at[2] != '*' && at[-1] != ' ')
            return at;
    return NULL;
}

static void take_words(struct paragraph *paragraph, const char *words, const char *end)
{
    const char *bold_end = NULL;
    int length = 0;
    paragraph->has_bold = false;
    for (const char *at = words; at < end && length < PROSE_SIZE - 1;) {
        if (at == bold_end) {
            bold_end = NULL;
            at += strlen("**");
        } else if (!bold_end && !paragraph->is_code && find_bold_end(words, at, end)) {
            bold_end = find_bold_end(words, at, end);
            paragraph->has_bold = true;
            at += strlen("**");
        } else {
            paragraph->is_bold[length] = bold_end != NULL;
            paragraph->text[length++] = *at++;
        }
    }
    paragraph->text[length] = '\0';
}

bool prose_next(const char **prose, struct paragraph *paragraph)
{
    const char *line = *prose;
    const char *end = line + strcspn(line, "\n");
    int spaces = (int)strspn(line, " ");
    int marker = marker_length(line + spaces);
    paragraph->is_code = text_starts_with(line, PROSE_CODE);
    paragraph->level = marker > 0 ? 1 + spaces / 2 : 0;
    if (marker == 1)
        TEXT_FORMAT(paragraph->marker, paragraph->level % 2 == 1 ? "•" : "–");
    else
        TEXT_FORMAT(paragraph->marker, "%.*s", marker, line + spaces);
    take_words(paragraph, marker > 0 ? line + spaces + marker + 1 : line + paragraph->is_code, end);
    *prose = end + (*end == '\n');
    return *line != '\0';
}

int paragraph_run_end(const struct paragraph *paragraph, int from)
{
    int end = from;
    while (paragraph->text[end] && paragraph->is_bold[end] == paragraph->is_bold[from])
        end++;
    return end;
}
