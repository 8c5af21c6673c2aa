#include "term/keyboard.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <termkey.h>

#include "base/text.h"
#include "term/filter.h"

enum paste {
    PASTE_NONE,
    PASTE_COMING,
    PASTE_CUT_OFF, /* the paste stalled, so keys work again; the rest may still arrive */
    PASTE_DROPPED, /* the rest of a stalled paste is arriving, and is discarded */
};

struct keyboard {
    TermKey *termkey;
    struct filter filter;
    enum paste paste;
};

/* Terminals differ in what they send for a key, so several symbols share a name. */
static const struct {
    TermKeySym symbol;
    const char *name;
} key_names[] = {
    {TERMKEY_SYM_UP, "Up"},          {TERMKEY_SYM_DOWN, "Down"},
    {TERMKEY_SYM_LEFT, "Left"},      {TERMKEY_SYM_RIGHT, "Right"},
    {TERMKEY_SYM_HOME, "Home"},      {TERMKEY_SYM_FIND, "Home"},
    {TERMKEY_SYM_END, "End"},        {TERMKEY_SYM_SELECT, "End"},
    {TERMKEY_SYM_PAGEUP, "PgUp"},    {TERMKEY_SYM_PAGEDOWN, "PgDn"},
    {TERMKEY_SYM_DELETE, "Del"},     {TERMKEY_SYM_BACKSPACE, "Backspace"},
    {TERMKEY_SYM_DEL, "Backspace"},  {TERMKEY_SYM_ENTER, "Enter"},
    {TERMKEY_SYM_KPENTER, "Enter"},  {TERMKEY_SYM_ESCAPE, "Esc"},
    {TERMKEY_SYM_TAB, "Tab"},        {TERMKEY_SYM_SPACE, "Space"},
    {TERMKEY_SYM_SUSPEND, "Ctrl-Z"},
};

/* With xterm-256color's key_mouse, termkey would read SGR mouse reports in the old encoding. */
static const char *hide_key_mouse(const char *name, const char *value, void *unused)
{
    return text_equal(name, "key_mouse") ? NULL : value;
}

struct keyboard *keyboard_new(const char *term)
{
    struct keyboard *keyboard = calloc(1, sizeof *keyboard);
    if (!keyboard)
        return NULL;
    keyboard->termkey =
        termkey_new_abstract(term, TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP |
                                       TERMKEY_FLAG_NOTERMIOS | TERMKEY_FLAG_NOSTART);
    if (!keyboard->termkey) {
        free(keyboard);
        return NULL;
    }
    termkey_hook_terminfo_getstr(keyboard->termkey, hide_key_mouse, NULL);
    termkey_start(keyboard->termkey);
    return keyboard;
}

void keyboard_free(struct keyboard *keyboard)
{
    if (keyboard)
        termkey_destroy(keyboard->termkey);
    free(keyboard);
}

static bool translate_mouse(TermKey *termkey, const TermKeyKey *key, struct event *event)
{
    enum {
        WHEEL_UP = 4,
        WHEEL_DOWN = 5
    };
    TermKeyMouseEvent action;
    int button;
    int line;
    int column;
    if (termkey_interpret_mouse(termkey, key, &action, &button, &line, &column) != TERMKEY_RES_KEY)
        return false;

    event->at = (struct point){max(0, column - 1), max(0, line - 1)};
    if (action == TERMKEY_MOUSE_RELEASE) {
        event->kind = EVENT_RELEASE;
    } else if (button == WHEEL_UP || button == WHEEL_DOWN) {
        event->kind = button == WHEEL_UP ? EVENT_WHEEL_UP : EVENT_WHEEL_DOWN;
    } else if (button >= 1 && button <= 3 && action != TERMKEY_MOUSE_UNKNOWN) {
        event->kind = action == TERMKEY_MOUSE_PRESS ? EVENT_PRESS : EVENT_DRAG;
        event->button = (enum button)(button - 1);
    } else {
        return false;
    }
    return true;
}

static void name_character(const TermKeyKey *key, struct event *event)
{
    long character = key->code.codepoint;
    if (!(key->modifiers & TERMKEY_KEYMOD_CTRL))
        TEXT_FORMAT(event->key, "%s", character == ' ' ? "Space" : key->utf8);
    else if (character == 'h' || character == 'j')
        TEXT_FORMAT(event->key, "%s", character == 'h' ? "Backspace" : "Enter");
    else if (character > ' ' && character < 0x7F)
        TEXT_FORMAT(event->key, "Ctrl-%c", toupper((int)character));
}

static const char *modifier_of(const TermKeyKey *key)
{
    TermKeySym symbol = key->code.sym;
    bool is_arrow = symbol == TERMKEY_SYM_UP || symbol == TERMKEY_SYM_DOWN ||
                    symbol == TERMKEY_SYM_LEFT || symbol == TERMKEY_SYM_RIGHT;
    if (is_arrow && key->modifiers & TERMKEY_KEYMOD_CTRL)
        return "Ctrl-";
    return (is_arrow || symbol == TERMKEY_SYM_TAB) && key->modifiers & TERMKEY_KEYMOD_SHIFT
               ? "Shift-"
               : "";
}

static void name_symbol(const TermKeyKey *key, struct event *event)
{
    for (int i = 0; i < COUNT_OF(key_names); i++)
        if (key_names[i].symbol == key->code.sym)
            TEXT_FORMAT(event->key, "%s%s", modifier_of(key), key_names[i].name);
}

static bool decode(struct keyboard *keyboard, struct event *event)
{
    TermKey *termkey = keyboard->termkey;
    TermKeyKey key;
    TermKeyKey leftover;
    termkey_push_bytes(termkey, keyboard->filter.bytes, (size_t)keyboard->filter.length);
    bool whole = termkey_getkey_force(termkey, &key) == TERMKEY_RES_KEY;
    /* termkey splits an unknown sequence into several keys that nobody pressed, so drop them. */
    while (termkey_getkey_force(termkey, &leftover) == TERMKEY_RES_KEY)
        whole = false;
    if (!whole)
        return false;

    if (key.type == TERMKEY_TYPE_MOUSE)
        return translate_mouse(termkey, &key, event);
    if (key.type == TERMKEY_TYPE_UNICODE)
        name_character(&key, event);
    else if (key.type == TERMKEY_TYPE_KEYSYM)
        name_symbol(&key, event);
    else if (key.type == TERMKEY_TYPE_FUNCTION)
        TEXT_FORMAT(event->key, "F%d", key.code.number);
    return event->key[0] != '\0';
}

/* Some terminals send Alt and an arrow as ESC and that arrow's own sequence. */
static bool has_alt(const struct filter *filter, enum token token)
{
    return filter->follows_escape && token == TOKEN_KEY && filter->length > 1 &&
           !strchr("<M", filter->bytes[2]);
}

static void deliver(struct keyboard *keyboard, enum token token, event_handler *handler,
                    void *context)
{
    struct event event = {.kind = EVENT_KEY, .pasted = keyboard->paste == PASTE_COMING};
    if (token == TOKEN_NONE || has_alt(&keyboard->filter, token))
        return;
    if (keyboard->filter.follows_escape && !keyboard_is_pasting(keyboard))
        handler(context, &(struct event){.kind = EVENT_KEY, .key = "Esc"});
    switch (token) {
    case TOKEN_KEY:
        if (keyboard->paste != PASTE_DROPPED && decode(keyboard, &event))
            handler(context, &event);
        break;
    case TOKEN_PASTE_START:
        keyboard->paste = PASTE_COMING;
        break;
    case TOKEN_PASTE_END:
        keyboard->paste = PASTE_NONE;
        event.kind = EVENT_PASTE_END;
        handler(context, &event);
        break;
    case TOKEN_DARK_BACKGROUND:
    case TOKEN_LIGHT_BACKGROUND:
        event.kind =
            token == TOKEN_DARK_BACKGROUND ? EVENT_DARK_BACKGROUND : EVENT_LIGHT_BACKGROUND;
        handler(context, &event);
        break;
    case TOKEN_REPORT:
        handler(context,
                &(struct event){.kind = EVENT_REPORT, .report = keyboard->filter.bytes + 1});
        break;
    case TOKEN_NONE:
        break;
    }
}

/*
 * Whether input is the rest of a stalled paste, which must never be run as keys. It is if it has
 * the end marker, or is more than anyone types at once.
 */
static bool is_rest_of_paste(const char *bytes, size_t count)
{
    enum {
        LONGEST_BURST_OF_KEYS = 64
    };
    static const char end[] = "201~";
    return count > LONGEST_BURST_OF_KEYS || memmem(bytes, count, end, strlen(end));
}

void keyboard_feed(struct keyboard *keyboard, const char *bytes, size_t count,
                   event_handler *handler, void *context)
{
    if (keyboard->paste == PASTE_CUT_OFF)
        keyboard->paste = is_rest_of_paste(bytes, count) ? PASTE_DROPPED : PASTE_NONE;
    for (size_t i = 0; i < count;) {
        bool consumed;
        enum token token = filter_feed(&keyboard->filter, (unsigned char)bytes[i], &consumed);
        deliver(keyboard, token, handler, context);
        i += consumed;
    }
}

bool keyboard_is_waiting(const struct keyboard *keyboard)
{
    return keyboard->filter.state != FILTER_IDLE;
}

bool keyboard_has_new_escape(const struct keyboard *keyboard)
{
    return keyboard->filter.state == FILTER_ESCAPE;
}

void keyboard_age_escape(struct keyboard *keyboard)
{
    filter_age_escape(&keyboard->filter);
}

bool keyboard_is_pasting(const struct keyboard *keyboard)
{
    return keyboard->paste == PASTE_COMING || keyboard->paste == PASTE_DROPPED;
}

void keyboard_cut_paste(struct keyboard *keyboard, event_handler *handler, void *context)
{
    keyboard->paste = PASTE_CUT_OFF;
    handler(context, &(struct event){.kind = EVENT_PASTE_CUT_OFF});
}

void keyboard_flush(struct keyboard *keyboard, event_handler *handler, void *context)
{
    enum token token = filter_flush(&keyboard->filter);
    /* An ESC followed by silence is a real key press: the user wants out of a stalled paste. */
    if (token == TOKEN_KEY && keyboard_is_pasting(keyboard))
        keyboard_cut_paste(keyboard, handler, context);
    else
        deliver(keyboard, token, handler, context);
}
