#include "cli/check_report.h"

#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "files/room_format.h"
#include "formats/text/json.h"
#include "teach/check/exhibit.h"

void check_print_test(const struct checkup *checkup, int test)
{
    const struct trial *trial = checkup->tests.items[test].trial;
    const char *no_colour = getenv("NO_COLOR");
    bool has_colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour);
    char purpose[50] = "";
    if (checkup->tests.items[test].was_skipped)
        return;
    if (strlen(trial->room.note) < sizeof purpose)
        text_append_inert(purpose, sizeof purpose, trial->room.note);
    if (has_colour)
        fputs(trial->status == TRIAL_PASSED ? "\033[32m" : "\033[1;31m", stdout);
    printf("%-8s%s %-*s%s%s\n", trial_status_words[trial->status], has_colour ? "\033[m" : "",
           *purpose ? 12 : 0, checkup->tests.items[test].name, *purpose ? " " : "", purpose);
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
    exhibit_write(defect->smallest, stream);
}

void check_print_findings(const struct checkup *checkup)
{
    int skipped = 0;
    putchar('\n');
    for (int i = 0; i < checkup->defects.count; i++) {
        const struct defect *defect = &checkup->defects.items[i];
        int others = -1;
        for (int test = 0; test < checkup->tests.count; test++)
            others += checkup->tests.items[test].defect == i;
        printf("What is wrong in %s", checkup->tests.items[defect->first_test].name);
        printf(others > 0 ? " and %d more:\n\n" : ":\n\n", others);
        write_defect(defect, stdout);
    }
    for (int test = 0; test < checkup->tests.count; test++)
        skipped += checkup->tests.items[test].was_skipped;
    if (skipped > 0)
        printf("After so many timeouts in a row, %d more test%s not tried.\n", skipped,
               skipped == 1 ? " was" : "s were");
    printf("Passed %d of %d.\n", checkup->passed, checkup->tests.count);
}

static void write_room(const struct checkup *checkup, const struct test *test, FILE *stream)
{
    room_write(test->defect == NO_DEFECT ? &test->trial->room
                                         : &checkup->defects.items[test->defect].smallest->room,
               stream);
}

static void write_explanation(const struct checkup *checkup, const struct test *test, FILE *stream)
{
    struct message words;
    test_describe(checkup, test, &words);
    if (test->defect == NO_DEFECT)
        fputs(words.text, stream);
    else
        write_defect(&checkup->defects.items[test->defect], stream);
}

static void put_written(struct json *json, const char *key, const struct checkup *checkup,
                        const struct test *test,
                        void (*write)(const struct checkup *, const struct test *, FILE *))
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (stream) {
        write(checkup, test, stream);
        json->failed |= fclose(stream) != 0;
    }
    json->failed |= !text;
    json_put_text(json, key, text ? text : "");
    free(text);
}

bool check_write_json(const void *context, FILE *stream, struct error *error)
{
    const struct checkup *checkup = context;
    struct json json = json_begin(stream, JSON_BRACES);
    json_put_count(&json, "score", checkup->passed);
    json_put_count(&json, "out_of", checkup->tests.count);
    json_open(&json, "tests", JSON_SQUARE);
    for (int i = 0; i < checkup->tests.count; i++) {
        const struct test *test = &checkup->tests.items[i];
        struct message words;
        test_describe(checkup, test, &words);
        json_open(&json, NULL, JSON_BRACES);
        json_put_text(&json, "name", test->name);
        json_put_text(&json, "status", trial_status_words[test->trial->status]);
        json_put_text(&json, "message", words.text);
        if (test->trial->status != TRIAL_PASSED)
            put_written(&json, "room", checkup, test, write_room);
        json_close(&json);
    }
    return json_end(&json, error);
}

bool check_write_gradescope(const void *context, FILE *stream, struct error *error)
{
    const struct checkup *checkup = context;
    struct json json = json_begin(stream, JSON_BRACES);
    char summary[64];
    TEXT_FORMAT(summary, "Passed %d of %d.", checkup->passed, checkup->tests.count);
    json_put_count(&json, "score", checkup->passed);
    json_put_text(&json, "output", summary);
    json_open(&json, "tests", JSON_SQUARE);
    for (int i = 0; i < checkup->tests.count; i++) {
        const struct test *test = &checkup->tests.items[i];
        bool has_passed = test->trial->status == TRIAL_PASSED;
        json_open(&json, NULL, JSON_BRACES);
        json_put_text(&json, "name", test->name);
        json_put_count(&json, "score", has_passed);
        json_put_count(&json, "max_score", 1);
        json_put_text(&json, "status", has_passed ? "passed" : "failed");
        put_written(&json, "output", checkup, test, write_explanation);
        json_put_text(&json, "visibility", "visible");
        json_close(&json);
    }
    return json_end(&json, error);
}
