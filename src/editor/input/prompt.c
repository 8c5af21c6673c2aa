#include "editor/input/prompt.h"

#include "base/text.h"
#include "base/utf8.h"

static int line_size(const struct prompt *prompt)
{
    return (int)strlen(prompt->line);
}

static void refresh_candidates(struct prompt *prompt)
{
    prompt->needs_candidates = true;
    prompt->chosen = NO_CANDIDATE;
}

/* Replaces the bytes from `from` up to `to`, unless the result would be too long. */
static void splice(struct prompt *prompt, int from, int to, const char *text)
{
    char line[PROMPT_SIZE];
    from = prompt->is_selected ? prompt->fixed : max(from, prompt->fixed);
    to = prompt->is_selected ? line_size(prompt) : max(to, from);
    if (!TEXT_FORMAT(line, "%.*s%s%s", from, prompt->line, text, prompt->line + to))
        return;
    prompt->caret = from + (int)strlen(text);
    memcpy(prompt->line, line, sizeof line);
}

static void edit(struct prompt *prompt, int from, int to, const char *text)
{
    splice(prompt, from, to, text);
    refresh_candidates(prompt);
}

void prompt_begin(struct prompt *prompt, const char *text)
{
    prompt->recalled = prompt->history.count;
    prompt->ending = NULL;
    prompt->fixed = 0;
    prompt->is_selected = false;
    edit(prompt, 0, line_size(prompt), text);
}

void prompt_begin_dialog(struct prompt *prompt, struct dialog dialog)
{
    char line[PROMPT_SIZE];
    TEXT_FORMAT(line, "%s %s", dialog.command, dialog.suggestion);
    prompt_begin(prompt, line);
    TEXT_FORMAT(prompt->title, "%s", dialog.title);
    prompt->fixed = (int)strlen(dialog.command) + 1;
    prompt->is_selected = true;
    prompt->help = dialog.help;
    prompt->ending = dialog.ending;
}

const char *prompt_ending(const struct prompt *prompt)
{
    const char *name = text_file_name(prompt->line + prompt->fixed);
    return prompt->ending && *name && !strchr(name, '.') ? prompt->ending : "";
}

static int character_before(const struct prompt *prompt)
{
    int at = max(0, prompt->caret - 1);
    while (at > 0 && utf8_is_continuation(prompt->line[at]))
        at--;
    return at;
}

static int character_after(const struct prompt *prompt)
{
    const char *at = prompt->line + prompt->caret;
    if (*at)
        utf8_next(&at);
    return (int)(at - prompt->line);
}

static int word_before(const struct prompt *prompt)
{
    int at = prompt->caret;
    while (at > 0 && prompt->line[at - 1] == ' ')
        at--;
    while (at > 0 && prompt->line[at - 1] != ' ')
        at--;
    return at;
}

static void recall(struct prompt *prompt, int by)
{
    int count = prompt->history.count;
    if (prompt->recalled == count)
        memcpy(prompt->draft, prompt->line, sizeof prompt->draft);
    prompt->recalled = clamp(prompt->recalled + by, 0, count);
    edit(prompt, 0, line_size(prompt),
         prompt->recalled == count ? prompt->draft : prompt->history.items[prompt->recalled]);
}

static void complete(struct prompt *prompt, int by)
{
    const struct completion *completion = &prompt->completion;
    int count = completion->candidates.count;
    if (count == 0)
        return;
    bool first_backwards = prompt->chosen == NO_CANDIDATE && by < 0;
    prompt->chosen = first_backwards ? count - 1 : (prompt->chosen + by + count) % count;
    splice(prompt, completion->start, line_size(prompt),
           completion->candidates.items[prompt->chosen].text);
    /* With only one candidate, go on to complete the next word. */
    if (count == 1)
        refresh_candidates(prompt);
}

/* When memory runs out, the line is run without being remembered. */
static void remember(struct prompt *prompt)
{
    bool repeated = prompt->history.count && text_equal(ARRAY_LAST(&prompt->history), prompt->line);
    char *entry = repeated || !prompt->line[0] ? NULL : text_duplicate(prompt->line);
    if (entry && !ARRAY_PUSH(&prompt->history, entry))
        free(entry);
}

static void type(struct prompt *prompt, const char *key)
{
    const char *text = text_equal(key, "Space") ? " " : key;
    const char *end = text;
    utf8_next(&end);
    if (*end == '\0')
        edit(prompt, prompt->caret, prompt->caret, text);
}

static void edit_by_key(struct prompt *prompt, const struct event *event)
{
    if (event_is_key(event, "Backspace"))
        edit(prompt, character_before(prompt), prompt->caret, "");
    else if (event_is_key(event, "Del"))
        edit(prompt, prompt->caret, character_after(prompt), "");
    else if (event_is_key(event, "Ctrl-W"))
        edit(prompt, word_before(prompt), prompt->caret, "");
    else if (event_is_key(event, "Ctrl-U"))
        edit(prompt, 0, prompt->caret, "");
    else if (!prompt->fixed && (event_is_key(event, "Up") || event_is_key(event, "Down")))
        recall(prompt, event_is_key(event, "Up") ? -1 : 1);
    else if (event_is_key(event, "Tab") || event_is_key(event, "Shift-Tab"))
        complete(prompt, event_is_key(event, "Tab") ? 1 : -1);
    else if (event_is_key(event, "Left"))
        prompt->caret = character_before(prompt);
    else if (event_is_key(event, "Right"))
        prompt->caret = character_after(prompt);
    else if (event_is_key(event, "Home") || event_is_key(event, "Ctrl-A"))
        prompt->caret = 0;
    else if (event_is_key(event, "End") || event_is_key(event, "Ctrl-E"))
        prompt->caret = line_size(prompt);
    else
        type(prompt, event->key);
}

enum prompt_result prompt_handle(struct prompt *prompt, const struct event *event)
{
    if (event->kind != EVENT_KEY)
        return PROMPT_EDITING;
    /* A pasted newline must not run a command that the user has not seen. */
    if (!event->pasted && event_is_key(event, "Enter")) {
        TEXT_APPEND(prompt->line, "%s", prompt_ending(prompt));
        remember(prompt);
        return PROMPT_ENTERED;
    }
    if (event->pasted)
        type(prompt, event->key);
    else if (event_cancels(event) || (event_is_key(event, "Backspace") && !prompt->line[0]))
        return PROMPT_CANCELLED;
    else
        edit_by_key(prompt, event);
    prompt->caret = max(prompt->caret, prompt->fixed);
    prompt->is_selected = false;
    return PROMPT_EDITING;
}

void prompt_free(struct prompt *prompt)
{
    for (int i = 0; i < prompt->history.count; i++)
        free(prompt->history.items[i]);
    ARRAY_FREE(&prompt->history);
    ARRAY_FREE(&prompt->completion.candidates);
}
