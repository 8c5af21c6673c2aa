#include "cli/check_report.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/cli.h"
#include "files/room_format.h"
#include "formats/text/json.h"
#include "teach/check/test_case.h"

/*
 * The reports of `check`. A failed test case is shown as blocks of text side by side: the program's
 * input, the room, the program's answer and a correct answer.
 */

enum {
    LARGEST_SIDE = 16,
    MOST_AGENTS = 9,
    MOST_LINES = 1 + 2 + MOST_AGENTS + LARGEST_SIDE,
    PAGE_WIDTH = 80,
    GAP = 4,
    LABEL_SIZE = 16,
};

/* A heading and the lines under it, in ASCII. */
struct block {
    char lines[MOST_LINES][PAGE_WIDTH + 1];
    int count;
};

typedef void labeller(const struct test_case *test_case, const struct solution *paths,
                      struct point at, char label[LABEL_SIZE]);

static void label_ground(const struct test_case *test_case, struct point at, char label[LABEL_SIZE])
{
    enum cell cell = grid_get(&test_case->room.grid, at);
    text_format(label, LABEL_SIZE, "%s", cell == CELL_WALL ? "X" : ".");
}

/* Labels a cell of the room. Agent 1's start is "s1" and its goal is "g1", and so on. */
static void label_room(const struct test_case *test_case, const struct solution *paths,
                       struct point at, char label[LABEL_SIZE])
{
    const struct room *room = &test_case->room;
    enum cell cell = grid_get(&room->grid, at);
    label[0] = '\0';
    for (int i = 0; i < room_end_count(room); i++)
        if (point_equal(room_end(room, i), at))
            text_append(label, LABEL_SIZE,
                        i < 2   ? "%c"
                        : i % 2 ? "g%c"
                                : "s%c",
                        i < 2 ? *(i ? notation_goal : notation_start)(room->notation)
                              : '0' + i / 2);
    if (cell_is_terrain(cell))
        text_append(label, LABEL_SIZE, "~%d", cell);
    if (!*label)
        label_ground(test_case, at, label);
}

static void label_step(const struct test_case *test_case, const struct solution *paths,
                       struct point at, char label[LABEL_SIZE])
{
    label_ground(test_case, at, label);
    for (int step = 0; step <= paths->makespan; step++)
        if (point_equal(solution_at(paths, 0, step), at))
            text_format(label, LABEL_SIZE, "%d", step);
}

static void label_number(const struct test_case *test_case, const struct solution *paths,
                         struct point at, char label[LABEL_SIZE])
{
    int number = paths == &test_case->right
                     ? test_case_right_number(test_case, at)
                     : test_case->entries[grid_index(&test_case->room.grid, at)];
    if (entry_is_number(number))
        text_format(label, LABEL_SIZE, "%d", number);
    else if (paths != &test_case->right)
        text_format(label, LABEL_SIZE, "%s", number == ENTRY_WALL ? "X" : ".");
    else
        text_format(label, LABEL_SIZE, "%s",
                    space_can_stand(&test_case->costs.space, at)
                        ? "0"
                        : notation_wall(test_case->room.notation));
}

/* Draws the grid as a block. The first wrong cell of the program's answer is put in brackets. */
static struct block draw(const char *heading, const struct test_case *test_case,
                         const struct solution *paths, labeller *label_cell)
{
    const struct grid *grid = &test_case->room.grid;
    struct block block = {.count = 1 + grid->height};
    char label[LABEL_SIZE];
    int width = 1;
    TEXT_FORMAT(block.lines[0], "%s", heading);
    for (int i = 0; i < grid->width * grid->height; i++) {
        label_cell(test_case, paths, (struct point){i % grid->width, i / grid->width}, label);
        width = max(width, (int)strlen(label));
    }
    for (int i = 0; i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        bool is_fault = paths == &test_case->reply.paths && point_equal(at, test_case->place);
        label_cell(test_case, paths, at, label);
        TEXT_APPEND(block.lines[1 + at.y], is_fault ? "[%*s]" : " %*s ", width, label);
    }
    return block;
}

static struct block quote_input(const struct test_case *test_case)
{
    struct block block = {{"Its input"}, 1};
    char *input = assignment_input(test_case->assignment, &test_case->room);
    for (char *line, *rest = input; (line = strsep(&rest, "\n")) != NULL && *line; block.count++)
        TEXT_FORMAT(block.lines[block.count], "%s", line);
    free(input);
    return block;
}

static int width_of(const struct block *block)
{
    int width = 0;
    for (int i = 0; i < block->count; i++)
        width = max(width, (int)strlen(block->lines[i]));
    return width;
}

/* Writes the blocks side by side, starting a new row when the page is full. */
static void write_blocks(const struct block *blocks, int count, FILE *stream)
{
    for (int first = 0, end; first < count; first = end) {
        int width = GAP + width_of(&blocks[first]);
        int height = blocks[first].count;
        for (end = first + 1; end < count && width + GAP + width_of(&blocks[end]) <= PAGE_WIDTH;
             end++) {
            width += GAP + width_of(&blocks[end]);
            height = max(height, blocks[end].count);
        }
        for (int row = 0; row < height; row++) {
            char line[2 * PAGE_WIDTH] = "";
            for (int i = first; i < end; i++)
                TEXT_APPEND(line, "%*s%-*s", GAP, "", width_of(&blocks[i]), blocks[i].lines[row]);
            int length = (int)strlen(line);
            while (length > 0 && line[length - 1] == ' ')
                length--;
            fprintf(stream, "%.*s\n", length, line);
        }
        putc('\n', stream);
    }
}

static void write_paths(const char *heading, const struct room *room, const struct solution *paths,
                        FILE *stream)
{
    enum {
        HEADING_WIDTH = 16,
        MOST_CELLS = 13,
    };
    if (paths->paths.count == 0)
        fprintf(stream, "%*s%-*sno path\n", GAP, "", HEADING_WIDTH, heading);
    for (int i = 0; i < min(paths->paths.count, MOST_AGENTS); i++) {
        const path_t *path = &paths->paths.items[i];
        fprintf(stream, "%*s%-*spath", GAP, "", HEADING_WIDTH, i == 0 ? heading : "");
        for (int step = 0; step < min(path->count, MOST_CELLS); step++)
            fprintf(stream, " %d,%d", ROOM_NAME(room, path->items[step]));
        fputs(path->count > MOST_CELLS ? " ...\n" : "\n", stream);
    }
}

/* Returns false, and writes nothing, if the room is too large or crowded to read at a glance. */
static bool write_failure_report(const struct test_case *test_case, FILE *stream)
{
    const struct room *room = &test_case->room;
    const struct solution *given = &test_case->reply.paths;
    enum task task = test_case->assignment->task;
    bool has_answered = test_case->flaw > FLAW_NO_ANSWER;
    bool has_one_path = task == TASK_PATH || task == TASK_CHEAPEST;
    struct block blocks[4];
    int count = 0;
    if (max(room->grid.width, room->grid.height) > LARGEST_SIDE || room->agents.count > MOST_AGENTS)
        return false;

    blocks[count++] = quote_input(test_case);
    blocks[count++] = draw("The room", test_case, NULL, label_room);
    if (test_case->entries)
        blocks[count++] = draw("Your answer", test_case, given, label_number);
    else if (has_one_path && has_answered && given->paths.count > 0)
        blocks[count++] = draw("Your steps", test_case, given, label_step);
    if (task == TASK_WAVE)
        blocks[count++] = draw("A right answer", test_case, &test_case->right, label_number);
    else if (has_one_path && test_case->right.paths.count > 0)
        blocks[count++] = draw("Right steps", test_case, &test_case->right, label_step);
    write_blocks(blocks, count, stream);
    if (task == TASK_WAVE)
        return true;
    if (has_answered)
        write_paths("Your answer", room, given, stream);
    write_paths("A right answer", room, &test_case->right, stream);
    putc('\n', stream);
    return true;
}

void check_print_test(const struct test_run *test_run, int test)
{
    const struct test_case *test_case = test_run->tests.items[test].test_case;
    const char *no_colour = getenv("NO_COLOR");
    bool has_colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour);
    char purpose[50] = "";
    if (test_run->tests.items[test].was_skipped)
        return;
    if (strlen(test_case->room.note) < sizeof purpose)
        text_append_inert(purpose, sizeof purpose, test_case->room.note);
    if (has_colour)
        fputs(test_case->status == TEST_CASE_PASSED ? "\033[32m" : "\033[1;31m", stdout);
    printf("%-8s%s %-*s%s%s\n", test_case_status_words[test_case->status],
           has_colour ? "\033[m" : "", *purpose ? 12 : 0, test_run->tests.items[test].name,
           *purpose ? " " : "", purpose);
    fflush(stdout);
}

static void write_output(const struct reply *reply, FILE *stream)
{
    const char *rest = reply->excerpt;
    if (*rest)
        fputs("    It printed:\n", stream);
    else if (reply->errors.count > 0)
        fputs("    It printed only on standard error, which is its log and not its answer.\n",
              stream);
    else
        fprintf(stream, "    It printed %s.\n",
                reply->visits.count > 0 ? "only visits" : "nothing");
    for (struct slice line; scan_token(&rest, "\n", &line);)
        fprintf(stream, "        %.*s\n", (int)line.length, line.text);
    putc('\n', stream);
}

static void write_defect(const struct defect *defect, FILE *stream)
{
    const struct grid *grid = &defect->smallest->room.grid;
    struct message words;
    struct message cause;
    defect_describe(defect, &cause);
    message_set(&words, "%s is %dx%d. %s",
                defect->is_smallest ? "The smallest room in which it fails" : "This room",
                grid->width, grid->height, cause.text);
    cli_print_paragraph(stream, words.text, 4);
    putc('\n', stream);
    if (defect->smallest->flaw == FLAW_NO_ANSWER)
        write_output(&defect->smallest->reply, stream);
    write_failure_report(defect->smallest, stream);
}

void check_print_findings(const struct test_run *test_run)
{
    int skipped = 0;
    putchar('\n');
    for (int i = 0; i < test_run->defects.count; i++) {
        const struct defect *defect = &test_run->defects.items[i];
        int others = -1;
        for (int test = 0; test < test_run->tests.count; test++)
            others += test_run->tests.items[test].defect == i;
        printf("What is wrong in %s", test_run->tests.items[defect->first_test].name);
        printf(others > 0 ? " and %d more:\n\n" : ":\n\n", others);
        write_defect(defect, stdout);
    }
    for (int test = 0; test < test_run->tests.count; test++)
        skipped += test_run->tests.items[test].was_skipped;
    if (skipped > 0)
        printf("After so many timeouts in a row, %d more test%s not tried.\n", skipped,
               skipped == 1 ? " was" : "s were");
    printf("Passed %d of %d.\n", test_run->passed, test_run->tests.count);
}

static void write_room(const struct test_run *test_run, const struct test *test, FILE *stream)
{
    room_write(test->defect == NO_DEFECT ? &test->test_case->room
                                         : &test_run->defects.items[test->defect].smallest->room,
               stream);
}

static void write_explanation(const struct test_run *test_run, const struct test *test,
                              FILE *stream)
{
    struct message words;
    test_describe(test_run, test, &words);
    if (test->defect == NO_DEFECT)
        fputs(words.text, stream);
    else
        write_defect(&test_run->defects.items[test->defect], stream);
}

static void put_written(struct json *json, const char *key, const struct test_run *test_run,
                        const struct test *test,
                        void (*write)(const struct test_run *, const struct test *, FILE *))
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (stream) {
        write(test_run, test, stream);
        json->failed |= fclose(stream) != 0;
    }
    json->failed |= !text;
    json_put_text(json, key, text ? text : "");
    free(text);
}

bool check_write_json(const void *context, FILE *stream, struct error *error)
{
    const struct test_run *test_run = context;
    struct json json = json_begin(stream, JSON_BRACES);
    json_put_count(&json, "score", test_run->passed);
    json_put_count(&json, "out_of", test_run->tests.count);
    json_open(&json, "tests", JSON_SQUARE);
    for (int i = 0; i < test_run->tests.count; i++) {
        const struct test *test = &test_run->tests.items[i];
        struct message words;
        test_describe(test_run, test, &words);
        json_open(&json, NULL, JSON_BRACES);
        json_put_text(&json, "name", test->name);
        json_put_text(&json, "status", test_case_status_words[test->test_case->status]);
        json_put_text(&json, "message", words.text);
        if (test->test_case->status != TEST_CASE_PASSED)
            put_written(&json, "room", test_run, test, write_room);
        json_close(&json);
    }
    return json_end(&json, error);
}

bool check_write_gradescope(const void *context, FILE *stream, struct error *error)
{
    const struct test_run *test_run = context;
    struct json json = json_begin(stream, JSON_BRACES);
    char summary[64];
    TEXT_FORMAT(summary, "Passed %d of %d.", test_run->passed, test_run->tests.count);
    json_put_count(&json, "score", test_run->passed);
    json_put_text(&json, "output", summary);
    json_open(&json, "tests", JSON_SQUARE);
    for (int i = 0; i < test_run->tests.count; i++) {
        const struct test *test = &test_run->tests.items[i];
        bool has_passed = test->test_case->status == TEST_CASE_PASSED;
        json_open(&json, NULL, JSON_BRACES);
        json_put_text(&json, "name", test->name);
        json_put_count(&json, "score", has_passed);
        json_put_count(&json, "max_score", 1);
        json_put_text(&json, "status", has_passed ? "passed" : "failed");
        put_written(&json, "output", test_run, test, write_explanation);
        json_put_text(&json, "visibility", "visible");
        json_close(&json);
    }
    return json_end(&json, error);
}
