#include "cli/mark_report.h"

#include <math.h>

#include "cli/cli.h"
#include "formats/text/json.h"

/* A row of the report. There is one for each hand-in, and then one for each student without any. */
struct row {
    const char *name, *id, *file, *status, *fault, *note;
    const struct verdict *verdict; /* NULL if the hand-in is missing, unmarked or replaced */
};

static int count_rows(const struct marking *marking)
{
    return marking->hand_ins.count + marking->class.count;
}

/* Returns false if the row should be skipped, because it is for a student who has a hand-in. */
static bool get_row(const struct marking *marking, int index, struct row *row)
{
    if (index >= marking->hand_ins.count) {
        const struct student *student = &marking->class.items[index - marking->hand_ins.count];
        *row = (struct row){student->name, student->id, "", "missing", "", "", NULL};
        return !marking_hand_in_of(marking, index - marking->hand_ins.count);
    }
    const struct hand_in *hand_in = &marking->hand_ins.items[index];
    const struct student *author =
        hand_in->author == NO_STUDENT ? NULL : &marking->class.items[hand_in->author];
    bool counts = hand_in->is_marked && !hand_in->is_replaced;
    *row = (struct row){author ? author->name : hand_in->answer.name,
                        author ? author->id : hand_in->answer.id,
                        hand_in->path,
                        hand_in_status(hand_in),
                        counts ? hand_in->verdict.first.text : hand_in->cause.text,
                        hand_in->note.text,
                        counts ? &hand_in->verdict : NULL};
    return true;
}

void marks_print_words(const struct marking *marking)
{
    for (int i = 0; i < marking->hand_ins.count; i++) {
        struct row row;
        get_row(marking, i, &row);
        const struct verdict *verdict = row.verdict;
        if (!verdict) {
            cli_complain(&marking->hand_ins.items[i].cause);
            continue;
        }
        text_print_inert(stdout, *row.name ? row.name : row.file);
        printf(": %s, %d of %d marks\n", row.status, verdict->marks, verdict->out_of);
        if (verdict->path != PATH_NONE)
            printf("  The path is %s.\n", path_verdict_words[verdict->path]);
        if (verdict->first.text[0])
            printf("  %s: %s.\n", verdict->is_unreadable ? "The reason" : "First mistake",
                   verdict->first.text);
        if (verdict->mistakes[0] && !text_ends_with(verdict->first.text, verdict->mistakes))
            printf("  It looks like this: %s.\n", verdict->mistakes);
        if (verdict->followed > 0)
            printf("  Follow-through credit: no mark is lost for %d more wrong cell%s.\n",
                   verdict->followed, text_plural(verdict->followed));
    }
}

void marks_print_csv(const struct marking *marking)
{
    puts("name,file,status,marks,out_of,path,mistakes,first_fault,id");
    for (int i = 0; i < count_rows(marking); i++) {
        struct row row;
        char marks[16] = "";
        char out_of[16] = "";
        if (!get_row(marking, i, &row))
            continue;
        if (row.verdict) {
            TEXT_FORMAT(marks, "%d", row.verdict->marks);
            TEXT_FORMAT(out_of, "%d", row.verdict->out_of);
        }
        const char *path = row.verdict ? path_verdict_words[row.verdict->path] : "";
        const char *mistakes = row.verdict ? row.verdict->mistakes : "";
        const char *const fields[] = {row.name, row.file, row.status, marks, out_of,
                                      path,     mistakes, row.fault,  row.id};
        csv_put_row(stdout, fields, COUNT_OF(fields));
    }
}

/* Writes sanitised text, since a file name may not be valid UTF-8. Empty text becomes null. */
static void put_text(struct json *json, const char *key, const char *text)
{
    char inert[TEXT_INERT_SIZE] = "";
    text_append_inert(inert, sizeof inert, text);
    if (*inert)
        json_put_text(json, key, inert);
    else
        json_put_null(json, key);
}

bool marks_print_json(const struct marking *marking, double out_of, struct error *error)
{
    struct json json = json_begin_list(stdout, "answers");
    for (int i = 0; i < count_rows(marking); i++) {
        struct row row;
        if (!get_row(marking, i, &row))
            continue;
        json_open(&json, NULL, JSON_BRACES);
        put_text(&json, "name", row.name);
        put_text(&json, "id", row.id);
        put_text(&json, "file", row.file);
        put_text(&json, "status", row.status);
        json_put_count(&json, "marks", row.verdict ? row.verdict->marks : -1);
        json_put_count(&json, "out_of", row.verdict ? row.verdict->out_of : -1);
        put_text(&json, "path", row.verdict ? path_verdict_words[row.verdict->path] : "");
        put_text(&json, "mistakes", row.verdict ? row.verdict->mistakes : "");
        put_text(&json, "first_fault", row.fault);
        json_put_real(&json, "grade", row.verdict ? verdict_grade(row.verdict, out_of) : NAN, 2);
        put_text(&json, "note", row.note);
        json_close(&json);
    }
    return json_end(&json, error);
}
