/*
 * Works out who wrote a hand-in. There are three clues: an ID, the name line in the answer, and the
 * file name. Each clue gives a set of students. If exactly one student fits all the clues, that is
 * the author. Otherwise we see whose room the answer fits, and then use the most trusted clue.
 */
#include "teach/class/hand_ins.h"

#include <string.h>

#include "base/scan.h"
#include "teach/marker.h"

#define DIGITS "0123456789"

/* In the order in which they are trusted. */
enum clue {
    CLUE_ID,
    CLUE_NAME_LINE,
    CLUE_FILE_NAME,
    CLUES,
};

/*
 * Canvas writes lastfirst[_LATE]_ID_serial_original, and Moodle Full Name_ID_assignsubmission_file.
 * If the name is one of those, this cuts it off after the student's name.
 */
static bool take_system_name(char *name, char id[ID_SIZE], long long *serial)
{
    for (char *at = name; (at = strchr(at, '_')) != NULL; at++) {
        int length = (int)strspn(at + 1, DIGITS);
        const char *rest = at + 1 + length;
        int serial_length = *rest == '_' ? (int)strspn(rest + 1, DIGITS) : 0;
        bool is_canvas = serial_length > 0 && rest[1 + serial_length] == '_';
        if (length == 0 || !(is_canvas || text_starts_with(rest, "_assignsubmission")))
            continue;
        text_format(id, ID_SIZE, "%.*s", length, at + 1);
        *serial = is_canvas ? strtoll(rest + 1, NULL, 10) : 0;
        *at = '\0';
        return true;
    }
    return false;
}

/* Looks for an ID. A short number among other words is probably the homework's number. */
static struct students find_id_among_words(const class_t *class, const char *text)
{
    struct students found = class_find_id(class, text);
    for (struct slice word; found.count == 0 && scan_token(&text, " _-.,()", &word);) {
        char id[ID_SIZE];
        if (TEXT_FORMAT(id, "%.*s", (int)word.length, word.text) && word.length > 2 &&
            strpbrk(id, DIGITS))
            found = class_find_id(class, id);
    }
    return found;
}

/* Looks for clues in the file name and then its folders, stopping at a Canvas or Moodle name. */
static void read_path(const class_t *class, struct hand_in *hand_in, struct students clues[CLUES])
{
    char path[TEXT_PATH_SIZE];
    text_change_ending(hand_in->path + hand_in->own_part, "", path);
    for (bool is_last = false; !is_last;) {
        char *slash = strrchr(path, '/');
        char *name = slash ? slash + 1 : path;
        char id[ID_SIZE];
        if (take_system_name(name, id, &hand_in->serial)) {
            clues[CLUE_ID] = class_find_id(class, id);
            struct students named = class_find_name(class, name);
            if (named.count > 0 || clues[CLUE_ID].count > 0)
                clues[CLUE_FILE_NAME] = named;
            /* Moodle's number is internal, and may equal another student's ID by chance. */
            if (hand_in->serial == 0 && named.count > 0 && !named.has[clues[CLUE_ID].first])
                clues[CLUE_ID] = (struct students){0};
            if (hand_in->serial > 0 && !*hand_in->answer.id)
                TEXT_FORMAT(hand_in->answer.id, "%s", id);
            return;
        }
        if (clues[CLUE_ID].count == 0)
            clues[CLUE_ID] = find_id_among_words(class, name);
        if (clues[CLUE_FILE_NAME].count == 0)
            clues[CLUE_FILE_NAME] = class_find_name(class, name);
        is_last = !slash;
        if (slash)
            *slash = '\0';
    }
}

int marking_find_room(const struct marking *marking, const struct answer *answer,
                      const struct students *among)
{
    enum {
        MOST_MISFIT = 2
    };
    int found = NO_STUDENT;
    double best = 0;
    for (int i = 0; i < marking->class.count; i++) {
        struct room room = marking_room(marking, i, answer);
        struct verdict verdict;
        int misfit = among->has[i] ? marker_misfit(&room, answer) : INT_MAX;
        if (misfit > MOST_MISFIT || !marker_mark(&room, answer, &verdict, NULL, &(struct error){0}))
            continue;
        /* Matching walls identify a grid's room. Other answers must earn half of the marks. */
        double share = (double)verdict.marks / max(1, verdict.out_of);
        bool has_walls = !answer->has_table && misfit == 0;
        double fit = has_walls || share >= 0.5 ? 1 + MOST_MISFIT - misfit + share : 0;
        if (fit >= best && fit > 0)
            found = fit > best ? i : NO_STUDENT;
        best = fit > best ? fit : best;
    }
    return found;
}

static void add_names(const class_t *class, const struct students *students, struct message *note)
{
    enum {
        MOST_NAMED = 3
    };
    for (int i = 0, named = 0; i < class->count && named <= MOST_NAMED; i++) {
        const struct student *student = &class->items[i];
        if (!students->has[i])
            continue;
        TEXT_APPEND(note->text, "%s%s", named == 0 ? "" : " or ",
                    named < MOST_NAMED ? student->name : "others");
        if (named++ < MOST_NAMED &&
            (*student->id || class_find_name(class, student->name).count > 1))
            TEXT_APPEND(note->text, " (%s)", *student->id ? student->id : student->slug);
    }
}

static void settle_doubt(const struct marking *marking, struct hand_in *hand_in,
                         const struct students clues[CLUES], const struct students *candidates)
{
    static const char *const sources[CLUES] = {"ID", "name line", "file name"};
    const class_t *class = &marking->class;
    struct message *note = &hand_in->note;
    int trusted = CLUES;
    for (int clue = 0; clue < CLUES; clue++) {
        if (clues[clue].count == 0)
            continue;
        TEXT_APPEND(note->text, "%sits %s fits ", note->text[0] ? ", and " : "", sources[clue]);
        add_names(class, &clues[clue], note);
        trusted = min(trusted, clue);
    }
    hand_in->author = marking_find_room(marking, &hand_in->answer, candidates);
    if (hand_in->author != NO_STUDENT) {
        struct students author = {0};
        students_add(&author, hand_in->author);
        TEXT_APPEND(note->text, "; it answers the room of ");
        add_names(class, &author, note);
        TEXT_APPEND(note->text, ", and counts for them");
    } else if (clues[trusted].count == 1) {
        hand_in->author = clues[trusted].first;
        TEXT_APPEND(note->text, "; it counts by its %s", sources[trusted]);
    } else {
        TEXT_APPEND(note->text, "; the answer does not tell which, so put the right student's ID "
                                "or full name in the file's name");
    }
}

void marking_find_author(const struct marking *marking, struct hand_in *hand_in)
{
    const class_t *class = &marking->class;
    const struct answer *answer = &hand_in->answer;
    struct students clues[CLUES] = {[CLUE_NAME_LINE] = class_find_name(class, answer->name)};
    struct students by_all = {0};
    struct students by_any = {0};
    read_path(class, hand_in, clues);
    struct students from_file = clues[clues[CLUE_ID].count > 0 ? CLUE_ID : CLUE_FILE_NAME];
    if (clues[CLUE_ID].count == 0)
        clues[CLUE_ID] = find_id_among_words(class, *answer->id ? answer->id : answer->name);
    for (int i = 0; i < class->count; i++) {
        bool is_ruled_out = false;
        for (int clue = 0; clue < CLUES; clue++) {
            is_ruled_out |= clues[clue].count > 0 && !clues[clue].has[i];
            if (clues[clue].has[i])
                students_add(&by_any, i);
        }
        if (by_any.has[i] && !is_ruled_out)
            students_add(&by_all, i);
    }
    if (by_all.count == 1)
        hand_in->author = by_all.first;
    else if (by_any.count > 0)
        settle_doubt(marking, hand_in, clues, by_all.count > 0 ? &by_all : &by_any);
    else if (class->count > 0)
        message_set(&hand_in->note, "neither its name line nor its file name matches a %s",
                    marking->shared ? "student" : "room");

    const struct student *author = by_all.count == 1 ? &class->items[by_all.first] : NULL;
    if (author && clues[CLUE_ID].count == 0 && *answer->id && *author->id &&
        !author->id[strspn(author->id, DIGITS)])
        message_set(&hand_in->note,
                    "its ID %s is nobody's here; by its name, it counts for %s (%s)", answer->id,
                    author->name, author->id);
    if (by_all.count == 0 && from_file.count == 1 && from_file.first != hand_in->author)
        hand_in->sender = from_file.first;
}
