#include "term/filter.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum {
    BELL = 0x07,
    ESCAPE = 0x1B,
    LONGEST_NUMBER = 4,
    OLD_MOUSE_BYTES = 3,
};

/* Appends the byte if it fits. A sequence that fills the buffer is too long to be a known one. */
static void keep(struct filter *filter, unsigned char byte)
{
    if (filter->length < (int)sizeof filter->bytes - 1)
        filter->bytes[filter->length++] = (char)byte;
    filter->bytes[filter->length] = '\0';
}

static enum token finish(struct filter *filter, enum token token)
{
    filter->state = FILTER_IDLE;
    return token;
}

static enum token expect(struct filter *filter, enum filter_state state, int missing)
{
    filter->state = state;
    filter->missing = missing;
    return TOKEN_NONE;
}

/* Counts the semicolon-separated numbers before the final character. -1 if they are malformed. */
static int count_arguments(const char *text)
{
    int count = 0;
    while (text[1]) {
        if (count > 0 && *text++ != ';')
            return -1;
        size_t digits = strspn(text, "0123456789");
        if (digits == 0 || digits > LONGEST_NUMBER || !text[digits])
            return -1;
        text += digits;
        count++;
    }
    return count;
}

static enum token classify_csi(const char *body, char final)
{
    if (text_equal(body, "200~"))
        return TOKEN_PASTE_START;
    if (text_equal(body, "201~"))
        return TOKEN_PASTE_END;
    if (strchr(body[0] == '?' ? "cS" : "nt", final))
        return TOKEN_REPORT;
    if (body[0] == '<')
        return strchr("Mm", final) && count_arguments(body + 1) == 3 ? TOKEN_KEY : TOKEN_NONE;

    int count = count_arguments(body);
    if (count < 0 || count > 2)
        return TOKEN_NONE;
    if (final == '~')
        return count > 0 && strtol(body, NULL, 10) != 27 ? TOKEN_KEY : TOKEN_NONE;
    return strchr("ABCDEFGHPQRSZ", final) ? TOKEN_KEY : TOKEN_NONE;
}

static enum token feed_csi(struct filter *filter, unsigned char byte)
{
    keep(filter, byte);
    const char *body = filter->bytes + 2;
    if (text_equal(body, "M"))
        return expect(filter, FILTER_COUNTED, OLD_MOUSE_BYTES);
    if (text_equal(body, "[")) /* a function key of the Linux console */
        return expect(filter, FILTER_CONSOLE_KEY, 1);
    if (byte < '@')
        return TOKEN_NONE;
    return finish(filter, classify_csi(body, (char)byte));
}

/* Reads "11;rgb:RRRR/GGGG/BBBB", where each part has one to four hexadecimal digits. */
static enum token classify_osc(const char *body)
{
    static const double weights[] = {0.3, 0.6, 0.1};
    const char *prefix = "11;rgb";
    if (!text_starts_with(body, prefix))
        return TOKEN_NONE;

    const char *part = body + strlen(prefix);
    double brightness = 0;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        size_t digits = *part ? strspn(part + 1, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4)
            return TOKEN_NONE;
        brightness += weights[i] * (double)strtol(part + 1, NULL, 16) / ((1 << 4 * digits) - 1);
        part += 1 + digits;
    }
    return brightness > 0.5 ? TOKEN_LIGHT_BACKGROUND : TOKEN_DARK_BACKGROUND;
}

static enum token feed_osc(struct filter *filter, unsigned char byte)
{
    if (byte != BELL && byte != ESCAPE) {
        keep(filter, byte);
        return TOKEN_NONE;
    }
    filter->state = byte == BELL ? FILTER_IDLE : FILTER_TERMINATOR;
    return filter->bytes[1] == '_' ? TOKEN_REPORT : classify_osc(filter->bytes + 2);
}

/* Terminals send Alt with a key as ESC and that key. Alt is never bound, so both are dropped. */
static enum token feed_escape(struct filter *filter, unsigned char byte, bool *consumed)
{
    bool is_old = filter->state == FILTER_OLD_ESCAPE;
    if (byte == ESCAPE && !is_old && !filter->follows_escape) {
        filter->follows_escape = true;
        return TOKEN_NONE;
    }
    if (byte != '[' && byte != ']' && byte != '_' && byte != 'O') {
        *consumed = !is_old && byte != ESCAPE;
        if (!*consumed)
            return finish(filter, TOKEN_KEY);
        /* In ESC ESC q, Alt-q is dropped, but the first ESC still counts as the Esc key. */
        bool has_esc_key = filter->follows_escape;
        filter->follows_escape = false;
        return finish(filter, has_esc_key ? TOKEN_KEY : TOKEN_NONE);
    }
    keep(filter, byte);
    if (byte == 'O')
        return expect(filter, FILTER_COUNTED, 1);
    return expect(filter, byte == '[' ? FILTER_CSI : FILTER_OSC, 0);
}

/* The Linux console sends F1 to F5 as ESC [ [ A to E. This converts them to the usual form. */
static enum token feed_console_key(struct filter *filter, unsigned char byte)
{
    TEXT_FORMAT(filter->bytes, "\033[%d~", 11 + byte - 'A');
    filter->length = (int)strlen(filter->bytes);
    return finish(filter, byte >= 'A' && byte <= 'E' ? TOKEN_KEY : TOKEN_NONE);
}

static enum token feed_first(struct filter *filter, unsigned char byte)
{
    filter->length = 0;
    filter->follows_escape = false;
    keep(filter, byte);
    if (byte == ESCAPE)
        return expect(filter, FILTER_ESCAPE, 0);
    if (utf8_length(byte) > 1)
        return expect(filter, FILTER_UTF8, utf8_length(byte) - 1);
    return byte < 0x80 ? TOKEN_KEY : TOKEN_NONE;
}

static bool breaks_sequence(const struct filter *filter, unsigned char byte)
{
    switch (filter->state) {
    case FILTER_UTF8:
        return !utf8_is_continuation((char)byte);
    case FILTER_CSI:
        return byte < ' ' || byte > '~';
    case FILTER_OSC: /* a reply begins with ESC _ G, or with ESC ] and a number */
        return filter->length == 2 && (filter->bytes[1] == '_' ? byte != 'G' : !isdigit(byte));
    case FILTER_COUNTED:
    case FILTER_CONSOLE_KEY:
        return byte < ' ';
    default:
        return false;
    }
}

enum token filter_feed(struct filter *filter, unsigned char byte, bool *consumed)
{
    *consumed = !breaks_sequence(filter, byte);
    if (!*consumed)
        return finish(filter, TOKEN_NONE);

    switch (filter->state) {
    case FILTER_IDLE:
        return feed_first(filter, byte);
    case FILTER_TERMINATOR:
        feed_first(filter, ESCAPE);
        return feed_escape(filter, byte, consumed);
    case FILTER_ESCAPE:
    case FILTER_OLD_ESCAPE:
        return feed_escape(filter, byte, consumed);
    case FILTER_CSI:
        return feed_csi(filter, byte);
    case FILTER_OSC:
        return feed_osc(filter, byte);
    case FILTER_CONSOLE_KEY:
        return feed_console_key(filter, byte);
    default:
        keep(filter, byte);
        return --filter->missing == 0 ? finish(filter, TOKEN_KEY) : TOKEN_NONE;
    }
}

bool filter_age_escape(struct filter *filter)
{
    if (filter->state == FILTER_ESCAPE)
        filter->state = FILTER_OLD_ESCAPE;
    return filter->state == FILTER_OLD_ESCAPE;
}

enum token filter_flush(struct filter *filter)
{
    return finish(filter, filter_age_escape(filter) ? TOKEN_KEY : TOKEN_NONE);
}
