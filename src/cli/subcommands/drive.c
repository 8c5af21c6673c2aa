/* wavefront drive: how often a drifting robot crashes, for each margin. */
#include "cli/cli.h"

#include <math.h>

#include "base/progress.h"
#include "formats/text/json.h"
#include "search/drive.h"

struct request {
    int trials, margins;
    bool json;
};

static const struct setting trial_settings[] = {
    {"trials", "Drive each path N times; 1000 by default", SETTING_NUMBER,
     offsetof(struct request, trials), .low = 1, .high = 1000000},
    {"margins", "Try the margins from 0 to N; 3 by default", SETTING_NUMBER,
     offsetof(struct request, margins), .high = 100},
    {0},
};

static const struct option_group trial_options = {"Trials of drive", trial_settings};

static void put_json_row(struct json *json, const struct margin_trials *row)
{
    json_open(json, NULL, JSON_BRACES);
    json_put_count(json, "margin", row->margin);
    json_put_count(json, "trials", row->trials);
    json_put_count(json, "crashes", row->crashes);
    json_put_count(json, "steps", row->has_path ? row->steps : -1);
    json_put_real(json, "crash_rate", row->has_path ? (double)row->crashes / row->trials : NAN,
                  JSON_MEASURED);
    json_put_real(json, "mean_miss", row->has_path ? row->mean_miss : NAN, JSON_MEASURED);
    json_close(json);
}

static void print_text_row(const struct margin_trials *row)
{
    if (row->margin == 0)
        puts("margin  steps  crashes  the rest miss B by");
    if (!row->has_path)
        printf("%6d  no path\n", row->margin);
    else if (row->crashes == row->trials)
        printf("%6d %6d %7.1f%%\n", row->margin, row->steps, 100.0);
    else
        printf("%6d %6d %7.1f%%  %.2f cells\n", row->margin, row->steps,
               100.0 * row->crashes / row->trials, row->mean_miss);
}

static enum exit_status print_table(const struct room *room, struct request request,
                                    struct error *error)
{
    enum exit_status status = EXIT_NO_PATH;
    struct json json = request.json ? json_begin_list(stdout, "margins") : (struct json){0};
    for (int margin = 0; margin <= request.margins; margin++) {
        struct margin_trials row;
        progress_step(margin, request.margins + 1, "driving with a margin of %d", margin);
        if (!drive_trials(&row, room, margin, request.trials))
            return REFUSE_NO_MEMORY(error);
        if (request.json)
            put_json_row(&json, &row);
        else
            print_text_row(&row);
        status = row.has_path ? EXIT_OK : status;
    }
    if (request.json)
        return json_end(&json, error) ? status : EXIT_BAD_INPUT;
    return status;
}

static enum exit_status drive(const struct arguments *arguments, struct error *error)
{
    struct request request = {.trials = 1000, .margins = 3};
    struct room room;
    if (!arguments_apply(arguments, &trial_options, &request, error) ||
        !arguments_apply(arguments, &json_option, &request.json, error) ||
        !cli_load_route(arguments, &room, error))
        return EXIT_BAD_INPUT;
    enum exit_status status = print_table(&room, request, error);
    room_free(&room);
    return status;
}

const struct subcommand drive_subcommand = {
    .name = "drive",
    .operands = "MAP",
    .brief = "count a robot's crashes",
    .summary = "Drive the path by dead reckoning, and print the crash rate for each margin",
    .example = "drive drift --heading-error 4",
    .options = {MAP_OPTIONS, &end_options, &drift_options, &seed_option, &trial_options,
                &json_option},
    .own = {&trial_options, &drift_options, &json_option},
    .also = "from to border seed",
    .run = drive,
};
