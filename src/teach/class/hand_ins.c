#include "teach/class/hand_ins.h"

#include <string.h>

#include "base/folder.h"
#include "base/progress.h"
#include "search/algorithm.h"
#include "teach/marker.h"

enum {
    MOST_HAND_INS = 10 * MOST_STUDENTS,
    DEEPEST_FOLDER = 4,
};

static bool add_file(struct marking *marking, const char *path, int own_part, struct error *error)
{
    struct hand_in hand_in = {.own_part = own_part, .author = NO_STUDENT, .sender = NO_STUDENT};
    TEXT_FORMAT(hand_in.path, "%s", path);
    hand_in.time = (double)file_status_of(path).modified;
    if (marking->hand_ins.count == MOST_HAND_INS)
        return FAIL(error, "at most %d files are marked at once", MOST_HAND_INS);
    return ARRAY_PUSH(&marking->hand_ins, hand_in) || FAIL_NO_MEMORY(error);
}

/* Recognises files left by archivers and file managers. Dot files are never listed anyway. */
static bool is_litter(const char *name)
{
    return text_equal(name, "__MACOSX/") || text_equal(name, "Thumbs.db") ||
           text_equal(name, "desktop.ini");
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes at most DEEPEST_FOLDER deep. */
static bool add_folder(struct marking *marking, const char *path, int own_part, int depth,
                       struct error *error)
{
    folder_t listing = {0};
    if (depth > DEEPEST_FOLDER)
        return FAIL(error, "%s lies more than %d folders deep", path, DEEPEST_FOLDER);
    bool added = folder_list(&listing, path, "", error);
    for (int i = 0; added && i < listing.count; i++) {
        const struct folder_entry *entry = &listing.items[i];
        char inner[TEXT_PATH_SIZE];
        TEXT_FORMAT(inner, "%s%s", path, entry->name);
        if (!is_litter(entry->name))
            added = entry->is_folder ? add_folder(marking, inner, own_part, depth + 1, error)
                                     : add_file(marking, inner, own_part, error);
    }
    ARRAY_FREE(&listing);
    return added;
}

/* Returns the offset of the parent folder's name, because Moodle names it after the student. */
static int start_of_folder(const char *path)
{
    int start = max(0, (int)(text_file_name(path) - path) - 1);
    while (start > 0 && path[start - 1] != '/')
        start--;
    return start;
}

bool marking_gather(struct marking *marking, const char *path, struct error *error)
{
    char folder[TEXT_PATH_SIZE];
    if (!is_folder(path))
        return add_file(marking, path, start_of_folder(path), error);
    TEXT_FORMAT(folder, "%s%s", path, text_ends_with(path, "/") ? "" : "/");
    return add_folder(marking, folder, start_of_folder(folder), 0, error);
}

/* Rejects unsupported file types by extension, because some of them begin like plain text. */
static bool check_kind(const char *path, struct error *cause)
{
    static const char *const kinds[][2] = {
        {" xlsx xls ods numbers ", "a spreadsheet's own file; save it as CSV"},
        {" jpg jpeg png heic gif webp bmp tif tiff ", "a photo or a scan; mark it by hand"},
        {" pdf ", "a PDF; mark it by hand"},
        {" doc docx odt rtf pages ", "a word processor's own file; save it as plain text"},
        {" html htm ",
         "a web page; it holds no answers, so ask for the text file that it downloads"},
        {" zip 7z rar gz tgz ", "an archive; unpack it"},
    };
    const char *dot = strrchr(text_file_name(path), '.');
    char ending[SLUG_SIZE];
    char word[SLUG_SIZE + 2];
    name_slug(dot ? dot : "", ending);
    TEXT_FORMAT(word, " %s ", ending);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strstr(kinds[i][0], word))
            return FAIL(cause, "%s: this is %s", path, kinds[i][1]);
    return true;
}

struct room marking_room(const struct marking *marking, int student, const struct answer *answer)
{
    struct room room = room_without_agents(marking->shared ? marking->shared
                                                           : &marking->class.items[student].room);
    if (!marking->trusts_algorithm &&
        !(answer->has_table && algorithm_at(room.rules.algorithm)->examination))
        room.rules.algorithm = ALGORITHM_WAVE;
    return room;
}

static void look_for_copying(const struct marking *marking, struct hand_in *hand_in)
{
    struct verdict *verdict = &hand_in->verdict;
    struct students all = {0};
    struct room own = marking_room(marking, hand_in->author, &hand_in->answer);
    if (marking->shared || !verdict->first.text[0] ||
        (marker_misfit(&own, &hand_in->answer) == 0 && 2 * verdict->marks > verdict->out_of))
        return;
    for (int i = 0; i < marking->class.count; i++)
        students_add(&all, i);
    int other = marking_find_room(marking, &hand_in->answer, &all);
    if (other == NO_STUDENT || other == hand_in->author)
        return;
    char detail[MISTAKES_SIZE];
    TEXT_FORMAT(detail, ", which is that of %s", marking->class.items[other].name);
    verdict_set_other_room(verdict, detail);
}

static void mark_as_authors(const struct marking *marking, struct hand_in *hand_in)
{
    struct room room = marking_room(marking, hand_in->author, &hand_in->answer);
    hand_in->is_marked =
        marker_mark(&room, &hand_in->answer, &hand_in->verdict, NULL, &hand_in->cause);
    if (hand_in->is_marked)
        look_for_copying(marking, hand_in);
    else
        error_prefix(&hand_in->cause, "%s: ", hand_in->path);
}

static void mark(const struct marking *marking, struct hand_in *hand_in)
{
    struct error *cause = &hand_in->cause;
    /* All the rooms of a class have one notation. */
    const struct room *room = marking->shared ? marking->shared : &marking->class.items[0].room;
    bool is_read = check_kind(hand_in->path, cause) &&
                   answer_load(&hand_in->answer, hand_in->path, room->notation, cause);
    marking_find_author(marking, hand_in);
    if (!is_read)
        return;
    if (hand_in->author == NO_STUDENT && !marking->shared) {
        error_set(cause, "%s", hand_in->note.text);
        hand_in->note.text[0] = '\0';
        return;
    }
    mark_as_authors(marking, hand_in);
}

/*
 * Handles a hand-in whose file name points to someone other than its apparent author. If that
 * author also handed in their own file, this one is a copy, and is marked as the sender's.
 */
static void return_copy(const struct marking *marking, struct hand_in *hand_in)
{
    for (int i = 0;
         hand_in->is_marked && hand_in->sender != NO_STUDENT && i < marking->hand_ins.count; i++) {
        const struct hand_in *other = &marking->hand_ins.items[i];
        if (other->author != hand_in->author || other->sender != NO_STUDENT)
            continue;
        message_set(&hand_in->note,
                    "it names %s, who has handed in another; it counts for %s, by its file name",
                    marking->class.items[hand_in->author].name,
                    marking->class.items[hand_in->sender].name);
        hand_in->author = hand_in->sender;
        mark_as_authors(marking, hand_in);
        return;
    }
}

/* Ranks a hand-in, so that an unreadable, blank or wrong-room file cannot replace a real answer. */
static int worth_of(const struct hand_in *hand_in)
{
    if (!hand_in->is_marked)
        return 0;
    return hand_in->verdict.is_blank ? 1 : hand_in->verdict.is_for_other_room ? 2 : 3;
}

/* A browser saves a second download of ada.txt as "ada (1).txt". */
static long copy_number(const struct hand_in *hand_in)
{
    const char *bracket = strrchr(text_file_name(hand_in->path), '(');
    return bracket ? strtol(bracket + 1, NULL, 10) : 0;
}

/* Returns a positive number if `one` is later, a negative one if earlier, and 0 if unknown. */
static double compare_ages(const struct hand_in *one, const struct hand_in *other)
{
    if (one->serial > 0 && other->serial > 0 && one->serial != other->serial)
        return (double)(one->serial - other->serial);
    return one->time != other->time ? one->time - other->time
                                    : (double)(copy_number(one) - copy_number(other));
}

static bool outranks(const struct hand_in *one, const struct hand_in *other)
{
    if (worth_of(one) != worth_of(other))
        return worth_of(one) > worth_of(other);
    if (compare_ages(one, other) != 0)
        return compare_ages(one, other) > 0;
    return verdict_grade(&one->verdict, 1000) > verdict_grade(&other->verdict, 1000);
}

static void explain_replacement(struct hand_in *hand_in, const struct hand_in *counting)
{
    bool is_as_good = worth_of(hand_in) == worth_of(counting);
    if (is_as_good && compare_ages(hand_in, counting) == 0)
        error_set(&hand_in->cause,
                  "there is a second hand-in, and nothing tells which is later, so the better one "
                  "counts: %s; to choose yourself, remove one",
                  counting->path);
    else
        error_set(&hand_in->cause, "there is a second hand-in, and that %s one counts: %s",
                  is_as_good ? "later" : "other", counting->path);
}

bool marking_run(struct marking *marking, struct error *error)
{
    struct hand_in *counting[MOST_STUDENTS] = {0};
    for (int i = 0; i < marking->hand_ins.count; i++) {
        progress_step(i, marking->hand_ins.count, "marking");
        mark(marking, &marking->hand_ins.items[i]);
    }
    for (int i = 0; i < marking->hand_ins.count; i++) {
        struct hand_in *hand_in = &marking->hand_ins.items[i];
        return_copy(marking, hand_in);
        if (hand_in->cause.kind == ERROR_NO_MEMORY)
            return FAIL_NO_MEMORY(error);
        if (hand_in->author != NO_STUDENT &&
            (!counting[hand_in->author] || outranks(hand_in, counting[hand_in->author])))
            counting[hand_in->author] = hand_in;
    }
    for (int i = 0; i < marking->hand_ins.count; i++) {
        struct hand_in *hand_in = &marking->hand_ins.items[i];
        if (hand_in->author == NO_STUDENT || counting[hand_in->author] == hand_in)
            continue;
        hand_in->is_replaced = true;
        if (hand_in->is_marked)
            explain_replacement(hand_in, counting[hand_in->author]);
    }
    return true;
}

const struct hand_in *marking_hand_in_of(const struct marking *marking, int student)
{
    for (int i = 0; i < marking->hand_ins.count; i++)
        if (marking->hand_ins.items[i].author == student && !marking->hand_ins.items[i].is_replaced)
            return &marking->hand_ins.items[i];
    return NULL;
}

const char *hand_in_status(const struct hand_in *hand_in)
{
    if (!hand_in->is_marked)
        return "unreadable";
    return hand_in->is_replaced ? "replaced" : verdict_status(&hand_in->verdict);
}

void marking_free(struct marking *marking)
{
    for (int i = 0; i < marking->hand_ins.count; i++)
        answer_free(&marking->hand_ins.items[i].answer);
    ARRAY_FREE(&marking->hand_ins);
    class_free(&marking->class);
}
