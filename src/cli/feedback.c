#include "cli/feedback.h"

#include "base/folder.h"
#include "base/progress.h"
#include "cli/papers.h"
#include "posix/paths.h"
#include "teach/marker.h"

/* Names a page after its student or, if the student is unknown, after the hand-in's file. */
static void name_page(const struct feedback *feedback, int index, char name[SLUG_SIZE])
{
    const struct hand_in *hand_ins = feedback->marking->hand_ins.items;
    char stem[TEXT_PATH_SIZE];
    int before = 0;
    if (hand_ins[index].author != NO_STUDENT) {
        text_format(name, SLUG_SIZE, "%s",
                    feedback->marking->class.items[hand_ins[index].author].slug);
        return;
    }
    for (int i = index; i >= 0; i--) {
        char other[SLUG_SIZE];
        text_change_ending(text_file_name(hand_ins[i].path), "", stem);
        name_slug(stem, i == index ? name : other);
        before += i < index && text_equal(name, other);
    }
    if (before > 0 || !*name)
        text_format(name, SLUG_SIZE, "answer_%d", index + 1);
}

static bool write_page(const struct feedback *feedback, int index, const char *ending,
                       struct error *error)
{
    const struct hand_in *hand_in = &feedback->marking->hand_ins.items[index];
    const struct student *author =
        hand_in->author == NO_STUDENT ? NULL : &feedback->marking->class.items[hand_in->author];
    struct room room = marking_room(feedback->marking, hand_in->author, &hand_in->answer);
    struct review review = {0};
    struct verdict verdict;
    char note[sizeof hand_in->cause.text] = "";
    char name[SLUG_SIZE + sizeof ".pdf"];
    /* The answer is marked again below, so the page does not reveal whose room a copy was for. */
    struct sheet_order order = {SHEET_FEEDBACK,
                                &room,
                                author ? author->name : hand_in->answer.name,
                                author ? author->id : "",
                                "",
                                note,
                                .answer = &hand_in->answer,
                                hand_in->is_marked ? &verdict : NULL,
                                &review,
                                feedback->out_of};
    if (!hand_in->is_marked)
        TEXT_FORMAT(note, "Your hand-in could not be marked: %s.",
                    hand_in->cause.text + (text_starts_with(hand_in->cause.text, hand_in->path)
                                               ? text_file_name(hand_in->path) - hand_in->path
                                               : 0));
    name_page(feedback, index, name);
    TEXT_APPEND(name, "%s", ending);
    bool written =
        (!hand_in->is_marked || marker_mark(&room, &hand_in->answer, &verdict, &review, error)) &&
        papers_save(feedback->arguments, feedback->folder, name, (struct papers){&order, 1}, error);
    review_free(&review);
    return written;
}

/*
 * Returns true if `folder` is the folder of `file`, or is inside it. The working directory and its
 * ancestors hold more than hand-ins, so for those only the folder itself counts.
 */
static bool is_among(const char *folder, const char *file)
{
    char its_folder[TEXT_PATH_SIZE];
    return !text_equal(file, "-") && text_path_beside(file, ".", its_folder) &&
           (is_inside_folder(".", its_folder) ? is_same_file : is_inside_folder)(folder,
                                                                                 its_folder);
}

/* The pages have the same file names as the students' sheets, and possibly as their hand-ins. */
bool feedback_check_folder(const struct feedback *feedback, struct error *error)
{
    static const char *const of_sheets[] = {"text", "pdf"};
    for (int i = 0; i < COUNT_OF(of_sheets); i++) {
        char folder[TEXT_PATH_SIZE];
        TEXT_FORMAT(folder, "%s/%s", feedback->arguments->operands.items[0], of_sheets[i]);
        if (is_same_file(folder, feedback->folder))
            return FAIL(error, "--feedback: %s holds the sheets, which would be replaced",
                        feedback->folder);
    }
    bool is_among_hand_ins = false;
    for (int i = 1; i < feedback->arguments->operands.count; i++) {
        const char *operand = feedback->arguments->operands.items[i];
        is_among_hand_ins |= is_folder(operand) && is_inside_folder(feedback->folder, operand);
    }
    for (int i = 0; i < feedback->marking->hand_ins.count; i++) {
        const char *path = feedback->marking->hand_ins.items[i].path;
        char target[TEXT_PATH_SIZE];
        is_among_hand_ins |= is_among(feedback->folder, path) ||
                             (follow_links(path, target) && is_among(feedback->folder, target));
    }
    return !is_among_hand_ins || FAIL(error,
                                      "--feedback: %s holds hand-ins, or lies inside their folder; "
                                      "name a folder outside it",
                                      feedback->folder);
}

static bool write_pages(const struct feedback *feedback, const char *ending, struct error *error)
{
    const struct marking *marking = feedback->marking;
    for (int i = 0; i < marking->hand_ins.count; i++) {
        const struct hand_in *hand_in = &marking->hand_ins.items[i];
        bool has_room = marking->shared || hand_in->author != NO_STUDENT;
        progress_step(i, marking->hand_ins.count, "writing the feedback");
        if (has_room && !hand_in->is_replaced && !write_page(feedback, i, ending, error))
            return false;
    }
    return true;
}

bool feedback_write(const struct feedback *feedback, struct error *error)
{
    return write_pages(feedback, ".txt", error) && write_pages(feedback, ".pdf", error);
}
