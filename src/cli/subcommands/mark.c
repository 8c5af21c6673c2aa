/* wavefront mark: marks answers against one shared room, or against each student's own room. */
#include <math.h>
#include <string.h>

#include "base/folder.h"
#include "cli/cli.h"
#include "cli/feedback.h"
#include "cli/papers.h"
#include "formats/text/json.h"
#include "teach/class/gradebook.h"
#include "teach/class/hand_ins.h"
#include "teach/class/roll.h"

/* The output of `mark`: plain text, CSV or JSON. */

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

static void marks_print_words(const struct marking *marking)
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
        if (verdict->mistakes[0] && !verdict->first_names_mistakes)
            printf("  It looks like this: %s.\n", verdict->mistakes);
        if (verdict->followed > 0)
            printf("  Follow-through credit: no mark is lost for %d more wrong cell%s.\n",
                   verdict->followed, text_plural(verdict->followed));
    }
}

static void marks_print_csv(const struct marking *marking)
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

static bool marks_print_json(const struct marking *marking, double out_of, struct error *error)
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

struct request {
    bool csv, json, force;
    char gradebook[TEXT_PATH_SIZE], feedback[TEXT_PATH_SIZE], column[SLUG_SIZE];
    char encoding[ENCODING_SIZE];
    double out_of;
};

#define FIELD(name) offsetof(struct request, name)

static const struct setting mark_settings[] = {
    {"csv", "Print one row for each answer; with a folder of rooms it always does", SETTING_SWITCH,
     .offset = FIELD(csv)},
    {"gradebook",
     "Print this CSV file from Canvas, Moodle or a spreadsheet, with the marks filled in",
     SETTING_TEXT, FIELD(gradebook), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {"column", "Put them in the column with this heading; a new one, Wavefront, by default",
     SETTING_TEXT, FIELD(column), .high = SLUG_SIZE - 1, .placeholder = "HEADING"},
    {"force", "Replace the grades that are in that column already", SETTING_SWITCH,
     .offset = FIELD(force)},
    {"out-of", "Give at most so much; by default the column's Points Possible, or 10",
     SETTING_REALS, FIELD(out_of), .high = 1, .placeholder = "POINTS", .largest = 10000},
    {"feedback", "Write each student a page with the mistakes circled, in this folder",
     SETTING_TEXT, FIELD(feedback), .high = TEXT_PATH_SIZE - 1, .placeholder = "FOLDER"},
    {0}};
static const struct option_group mark_options = {"Marking", mark_settings};

struct work {
    const struct arguments *arguments;
    struct request request;
    struct room shared;
    struct marking marking;
    struct gradebook gradebook;
};

static bool load_room(const struct work *work, const char *path, struct room *room,
                      struct error *error)
{
    struct arguments one = *work->arguments;
    one.operands.items = &path;
    one.operands.count = 1;
    return cli_load_single_leg(&one, room, error) &&
           (!work->marking.trusts_algorithm || sheet_check_algorithm(room, error));
}

/* Adds a student for a room file. The ID comes from CLASS_FILE, if that lists the room. */
static bool add_student(struct work *work, const char *path, struct error *error)
{
    class_t *class = &work->marking.class;
    char stem[TEXT_PATH_SIZE];
    if (class->count == MOST_STUDENTS)
        return FAIL(error, "a class has at most %d students", MOST_STUDENTS);
    if (!ARRAY_PUSH(class, (struct student){.room = room_blank()}))
        return FAIL_NO_MEMORY(error);
    struct student *student = &ARRAY_LAST(class);
    if (!load_room(work, path, &student->room, error))
        return false;
    text_change_ending(text_file_name(path), "", stem);
    name_slug(stem, student->slug);
    TEXT_FORMAT(student->name, "%s", student->room.title[0] ? student->room.title : stem);
    student->words = name_words_of(stem);
    return true;
}

/* Gives each student the name and the ID that the class's list has beside their room. */
static void take_enrolments(class_t *class, const struct roll *roll)
{
    for (int i = 0; i < roll->students.count; i++) {
        const struct enrolment *enrolment = &roll->students.items[i];
        char room[FIELD_SIZE];
        char slug[SLUG_SIZE];
        roll_field(roll, enrolment->record, 2, room);
        name_slug(room, slug);
        for (struct student *student = class->items; student < class->items + class->count;
             student++) {
            if (text_equal(slug, student->slug)) {
                TEXT_FORMAT(student->id, "%s", enrolment->id);
                student->words = name_words_of(enrolment->name);
            }
        }
    }
}

/* Takes the folder that 'sheet' wrote, or the rooms/ inside it. */
static bool load_class(struct work *work, const char *folder, struct error *error)
{
    char rooms[TEXT_PATH_SIZE];
    char list[TEXT_PATH_SIZE];
    folder_t listing = {0};
    struct roll roll = {list, .encoding = ""};
    TEXT_FORMAT(rooms, "%s/rooms/", folder);
    if (!is_folder(rooms))
        TEXT_FORMAT(rooms, "%s%s", folder, text_ends_with(folder, "/") ? "" : "/");
    TEXT_FORMAT(list, "%s%s" CLASS_FILE, rooms, text_ends_with(rooms, "rooms/") ? "../" : "");
    /* Without CLASS_FILE, assume by default that the sheets were about the wave. */
    work->marking.trusts_algorithm |= has_contents(list);
    bool loaded =
        (!has_contents(list) || roll_load(&roll, error)) && folder_list(&listing, rooms, "", error);
    for (int i = 0; loaded && i < listing.count; i++) {
        char file[TEXT_PATH_SIZE];
        TEXT_FORMAT(file, "%s%s", rooms, listing.items[i].name);
        loaded = !text_ends_with(file, ".room") || add_student(work, file, error);
    }
    if (loaded && work->marking.class.count > 0)
        take_enrolments(&work->marking.class, &roll);
    ARRAY_FREE(&listing);
    roll_free(&roll);
    return loaded &&
           (work->marking.class.count > 0 || FAIL(error, "%s holds no .room files", rooms));
}

static bool load_gradebook(struct work *work, struct error *error)
{
    struct request *request = &work->request;
    struct gradebook *gradebook = &work->gradebook;
    *gradebook = (struct gradebook){{request->gradebook, .encoding = request->encoding},
                                    request->column,
                                    .replaces_grades = request->force};
    if (!roll_load(&gradebook->roll, error) || !gradebook_find_column(gradebook, error) ||
        (work->marking.shared && !class_enrol(&work->marking.class, &gradebook->roll, error)))
        return false;
    gradebook_find_students(gradebook, &work->marking.class);
    double points = gradebook_points_possible(gradebook);
    if (points > 0 && !arguments_have(work->arguments, "out-of"))
        request->out_of = points;
    gradebook->out_of = request->out_of;
    cli_note("%s: %s; the marks go into %s '%s', out of %g", request->gradebook,
             gradebook->roll.note, gradebook->is_new ? "a new column," : "the column",
             request->column, request->out_of);
    if (points > 0 && points != request->out_of)
        cli_note("%s: that column is out of %g, but these marks are out of %g; see --out-of",
                 request->gradebook, points, request->out_of);
    return true;
}

static bool read_request(const struct arguments *arguments, struct request *request,
                         struct error *error)
{
    *request = (struct request){.column = "Wavefront", .out_of = 10};
    if (!arguments_apply(arguments, &mark_options, request, error) ||
        !arguments_apply(arguments, &json_option, &request->json, error) ||
        !arguments_apply(arguments, &encoding_option, request->encoding, error))
        return false;
    if (arguments->operands.count < 2)
        return FAIL(error, "give a room, or a folder of rooms, and then the answers");
    if (request->csv + request->json + (request->gradebook[0] != '\0') > 1)
        return FAIL(error, "give only one of --csv, --json and --gradebook");
    if (!request->gradebook[0] && arguments_have(arguments, "column"))
        return FAIL(error, "--column is a column of the --gradebook");
    if (!request->gradebook[0] && request->force)
        return FAIL(error, "--force replaces the grades in a --gradebook");
    if (!request->gradebook[0] && !request->json && !request->feedback[0] &&
        arguments_have(arguments, "out-of"))
        return FAIL(error, "--out-of is for --gradebook, --json and --feedback");
    return (request->out_of > 0 || FAIL(error, "--out-of: it must be more than 0")) &&
           (request->column[0] || FAIL(error, "--column: the heading is empty"));
}

static bool begin(struct work *work, struct error *error)
{
    const struct arguments *arguments = work->arguments;
    if (!read_request(arguments, &work->request, error))
        return false;
    char rooms[TEXT_PATH_SIZE];
    TEXT_FORMAT(rooms, "%s/" SHEET_ROOM_FILE, arguments->operands.items[0]);
    bool is_one_room_sheet = has_contents(rooms);
    if (!is_one_room_sheet)
        TEXT_FORMAT(rooms, "%s", arguments->operands.items[0]);
    work->marking.trusts_algorithm = is_one_room_sheet || arguments_have(arguments, "algo");
    work->marking.shared = is_folder(rooms) ? NULL : &work->shared;
    if (!(work->marking.shared ? load_room(work, rooms, &work->shared, error)
                               : load_class(work, rooms, error)) ||
        (work->request.gradebook[0] && !load_gradebook(work, error)))
        return false;
    for (int i = 1; i < arguments->operands.count; i++)
        if (!marking_gather(&work->marking, arguments->operands.items[i], error))
            return false;
    return !work->request.feedback[0] ||
           feedback_check_folder(
               &(struct feedback){arguments, &work->marking, work->request.feedback, 0}, error);
}

/* A gradebook has no place for remarks, so those about a student's mark are printed as notes. */
static void note_entry(const struct work *work, int student)
{
    const struct gradebook *gradebook = &work->gradebook;
    const struct hand_in *hand_in = marking_hand_in_of(&work->marking, student);
    const char *name = work->marking.class.items[student].name;
    char old[FIELD_SIZE];
    if (!hand_in || !hand_in->is_marked) {
        cli_note(hand_in ? "%s is not marked: %s" : "%s has handed nothing in", name,
                 hand_in ? hand_in->cause.text : "");
        return;
    }
    double grade = verdict_grade(&hand_in->verdict, work->request.out_of);
    if (hand_in->verdict.is_for_other_room)
        cli_note("%s has handed in %s", name, hand_in->verdict.mistakes);
    if (hand_in->verdict.path == PATH_UNREADABLE)
        cli_note("the path of %s cannot be read, and has earned nothing; see %s", name,
                 hand_in->path);
    if (gradebook->records[student] == NO_RECORD) {
        cli_note("%s has no row of their own in the gradebook; the mark is %g", name, grade);
        return;
    }
    if (gradebook->is_doubtful[student])
        cli_note("the mark of %s is on line %d, whose name and ID do not agree with the class's",
                 name, gradebook->roll.records.items[gradebook->records[student]].line);
    bool is_open = gradebook_cell_is_open(gradebook, student, old);
    double old_grade = gradebook_number(gradebook, old);
    if (!is_open && old_grade != grade)
        cli_note("%s keeps '%s' in the gradebook; the mark would be %g%s", name, old, grade,
                 isnan(old_grade) ? "" : ", and --force writes that");
    else if (!isnan(old_grade) && old_grade != grade)
        cli_note("%s had %s in the gradebook, and now has %g", name, old, grade);
}

static void note_doubts(const struct work *work)
{
    const struct marking *marking = &work->marking;
    bool has_gradebook = work->request.gradebook[0];
    for (int i = 0; i < marking->hand_ins.count; i++) {
        const struct hand_in *hand_in = &marking->hand_ins.items[i];
        if (hand_in->note.text[0])
            cli_note("%s: %s", hand_in->path, hand_in->note.text);
        if (hand_in->is_marked ? hand_in->is_replaced
                               : has_gradebook && hand_in->author == NO_STUDENT)
            cli_note("%s: %s", hand_in->path, hand_in->cause.text);
    }
    for (int i = 0; has_gradebook && i < marking->class.count; i++)
        note_entry(work, i);
}

static enum exit_status report(const struct work *work, struct error *error)
{
    const struct marking *marking = &work->marking;
    const struct request *request = &work->request;
    bool is_in_words = !request->csv && !request->json && !request->gradebook[0] && marking->shared;
    bool has_grade = request->gradebook[0] || arguments_have(work->arguments, "out-of");
    int faults = 0;
    note_doubts(work);
    if (request->gradebook[0])
        gradebook_write(&work->gradebook, marking, stdout);
    else if (is_in_words)
        marks_print_words(marking);
    else if (!request->json)
        marks_print_csv(marking);
    else if (!marks_print_json(marking, request->out_of, error))
        return EXIT_BAD_INPUT;
    if (request->feedback[0] &&
        !feedback_write(&(struct feedback){work->arguments, marking, request->feedback,
                                           has_grade ? request->out_of : 0},
                        error))
        return EXIT_BAD_INPUT;

    for (int i = 0; i < marking->hand_ins.count; i++) {
        const struct hand_in *hand_in = &marking->hand_ins.items[i];
        faults += !hand_in->is_marked || (!hand_in->is_replaced && hand_in->verdict.first.text[0]);
    }
    if (is_in_words && marking->hand_ins.count == 1 && !marking->hand_ins.items[0].is_marked)
        return EXIT_BAD_INPUT;
    return faults > 0 ? EXIT_NO_PATH : EXIT_OK;
}

static enum exit_status mark(const struct arguments *arguments, struct error *error)
{
    struct work work = {arguments, .shared = room_blank()};
    bool is_marked =
        begin(&work, error) &&
        (work.marking.hand_ins.count > 0 || FAIL(error, "there are no files to mark")) &&
        marking_run(&work.marking, error);
    enum exit_status status = is_marked ? report(&work, error) : EXIT_BAD_INPUT;
    marking_free(&work.marking);
    roll_free(&work.gradebook.roll);
    room_free(&work.shared);
    return status;
}

const struct subcommand mark_subcommand = {
    .name = "mark",
    .operands = "ROOM|FOLDER ANSWER...",
    .brief = "mark students' answers",
    .summary = "Mark filled-in sheets, or a folder of them as it was downloaded; exit 1 unless all "
               "are right",
    .example = "mark week1 downloads --gradebook canvas.csv --out-of 10",
    .options = {&mark_options, &encoding_option, &paper_option, &json_option, MAP_OPTIONS,
                &end_options, &notation_options, &scheme_options},
    .own = {&mark_options, &scheme_options, &encoding_option, &paper_option, &json_option},
    .run = mark,
};
