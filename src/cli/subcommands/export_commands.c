/* wavefront picture and wavefront movie. */
#include "cli/cli.h"

#include "base/folder.h"
#include "base/progress.h"
#include "export/export.h"
#include "files/map_file.h"
#include "formats/plans/plan_file.h"
#include "search/comparison_entry.h"

struct export_request {
    char output[TEXT_PATH_SIZE];
    char rivals[MOST_PANES * COMPARISON_ENTRY_SIZE];
    int step, seconds, every, per_page;
    bool shows_screen;
    struct figure_style style;
};

static const struct setting file_settings[] = {
    {"o", "Write to this file; its ending chooses the format", SETTING_TEXT,
     offsetof(struct export_request, output), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE",
     .synonyms = "output out"},
    {"compare", "Show searches side by side, such as 'wave astar'", SETTING_TEXT,
     offsetof(struct export_request, rivals), .high = MOST_PANES * COMPARISON_ENTRY_SIZE - 1},
    {0},
};
static const struct setting picture_settings[] = {
    {"step", "Picture this frame or tick, not the last", SETTING_NUMBER,
     offsetof(struct export_request, step), .high = 999999999},
    {"every", "Give a PDF a page for every Nth frame up to that one", SETTING_NUMBER,
     offsetof(struct export_request, every), .low = 1, .high = 999999999},
    {"per-page", "Put N of those frames on each page, for a handout", SETTING_NUMBER,
     offsetof(struct export_request, per_page), .low = 1, .high = 24},
    {0},
};
static const struct setting movie_settings[] = {
    {"seconds", "Let a movie last at most N seconds, dropping frames; 30 by default",
     SETTING_NUMBER, offsetof(struct export_request, seconds), .low = 1, .high = 600},
    {0},
};

#define STYLE(name) offsetof(struct export_request, style.name)

static const struct setting figure_settings[] = {
    {"width", "Make the figure N pixels wide", SETTING_NUMBER, STYLE(width),
     .low = FIGURE_NARROWEST, .high = FIGURE_WIDEST, .placeholder = "PIXELS"},
    {"no-title", "Leave out the title", SETTING_SWITCH, .offset = STYLE(hides_title)},
    {"no-rulers", "Leave out the numbers of rows and columns", SETTING_SWITCH,
     .offset = STYLE(hides_rulers)},
    {"no-legend", "Leave out the key to the colours", SETTING_SWITCH,
     .offset = STYLE(hides_legend)},
    {"no-sentence", "Leave out the sentence about the step", SETTING_SWITCH,
     .offset = STYLE(hides_sentence)},
    {"pseudocode", "Show the algorithm beside the room, with its line lit", SETTING_SWITCH,
     .offset = STYLE(has_code)},
    {0},
};
static const struct setting screen_setting[] = {
    {"screen", "Picture the terminal's cells, and not a figure", SETTING_SWITCH,
     .offset = offsetof(struct export_request, shows_screen)},
    {0},
};

static const struct option_group figure_options = {"Figures", figure_settings};
static const struct option_group screen_option = {NULL, screen_setting};
static const struct option_group file_options = {"Pictures and movies", file_settings};
static const struct option_group picture_options = {NULL, picture_settings};
static const struct option_group movie_options = {NULL, movie_settings};

static bool read_request(const struct arguments *arguments, struct export_request *request,
                         struct mode_context *modes, struct error *error)
{
    const struct option_group *const groups[] = {&file_options, &picture_options, &movie_options,
                                                 &figure_options, &screen_option};
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (!arguments_apply(arguments, groups[i], request, error))
            return false;
    if (!arguments_apply(arguments, &display_options, &modes->preferences, error))
        return false;
    bool is_cells = request->shows_screen || text_ends_with(request->output, ".txt") ||
                    text_ends_with(request->output, ".cast");
    for (const struct setting *setting = figure_settings; is_cells && setting->name; setting++)
        if (arguments_have(arguments, setting->name))
            cli_note("--%s is for figures, and has no effect on a picture of cells", setting->name);
    if (!is_cells && arguments_have(arguments, "panel"))
        cli_note("--panel is for the screen; a figure takes --pseudocode and --no-sentence");
    if (!is_cells && request->style.has_code && request->rivals[0])
        cli_note("a comparison has no one algorithm, so it shows no pseudocode");
    modes->preferences.practice = false; /* nobody is there to answer */
    modes->preferences.crowd &= !request->rivals[0];
    return !request->rivals[0] ||
           modes_command(modes, "compare", &(struct mode_call){request->rivals, .error = error});
}

static bool set_up(const struct arguments *arguments, struct export_request *request,
                   struct mode_context *modes, struct room *room, struct error *error)
{
    if (!modes_init(modes, room, NULL, error) || !read_request(arguments, request, modes, error) ||
        !cli_load_room(arguments, room, error) ||
        (request->rivals[0] && !cli_refuse_arm(room, error)) ||
        !cli_check_output(arguments, request->output, error) ||
        !cli_start_fleet(arguments, modes, error))
        return false;
    progress_step(0, 1, "planning");
    modes_finish_work(modes);
    return !modes->requests.is_complaint || FAIL(error, "%s", modes->requests.message.text);
}

/*
 * Returns true if the file holds a map or a plan, and so needs a backup before it is replaced. A
 * picture that this program wrote can be made again, but another image may be a map's only copy.
 */
static bool holds_work(const char *path)
{
    struct room room;
    struct plan plan = {0};
    struct error ignored;
    if (!has_contents(path) || export_is_own_png(path))
        return false;
    bool is_work = map_load(&room, path, &ignored) || plan_load(&plan, path, NULL, &ignored);
    room_free(&room);
    plan_free(&plan);
    return is_work;
}

static enum exit_status run(const struct arguments *arguments,
                            bool (*export)(const struct export_job *, struct error *),
                            struct error *error)
{
    struct export_request request = {.step = INT_MAX, .seconds = DEFAULT_MOVIE_SECONDS};
    struct room room = room_blank();
    struct mode_context modes;
    bool done = set_up(arguments, &request, &modes, &room, error);
    struct save_mode save_mode = {0};
    struct message warning = {0};
    if (done) {
        save_mode.keeps_old = holds_work(request.output);
        struct export_job job = {
            .mode = modes_current(&modes),
            .name = text_file_name(arguments->operands.items[0]),
            .cursor = NOWHERE,
            .path = request.output,
            .save_mode = &save_mode,
            .is_light = export == export_picture && !request.shows_screen,
            .every = request.every,
            .per_page = request.per_page,
            .shows_screen = request.shows_screen,
            .style = request.style,
            .warning = &warning,
            .frame = request.step,
            .seconds = request.seconds,
        };
        done = export(&job, error);
    }
    if (done && warning.text[0])
        cli_note("%s", warning.text);
    if (done)
        cli_note_kept(&save_mode);
    modes_free(&modes);
    room_free(&room);
    return done ? EXIT_OK : EXIT_BAD_INPUT;
}

static enum exit_status picture(const struct arguments *arguments, struct error *error)
{
    return run(arguments, export_picture, error);
}

static enum exit_status movie(const struct arguments *arguments, struct error *error)
{
    return run(arguments, export_movie, error);
}

const struct subcommand picture_subcommand = {
    .name = "picture",
    .operands = "MAP -o FILE",
    .brief = "draw a figure",
    .summary = "Write a frame as a figure in .png, .svg or .pdf, or as .txt",
    .example = "picture sample -o wave.png",
    .options = {&file_options, &picture_options, &figure_options, &screen_option, ALL_ROOM_OPTIONS,
                &solver_option, &fleet_options, &replay_option, &display_options},
    .own = {&file_options, &picture_options, &figure_options, &screen_option},
    .also = "algo moves theme",
    .run = picture,
};

const struct subcommand movie_subcommand = {
    .name = "movie",
    .operands = "MAP -o FILE",
    .brief = "record an animation",
    .summary = "Record a search or a crowd as an animated .gif or an asciinema .cast",
    .example = "movie sample -o wave.gif",
    .options = {&file_options, &movie_options, &figure_options, &screen_option, ALL_ROOM_OPTIONS,
                &solver_option, &fleet_options, &replay_option, &display_options},
    .own = {&file_options, &movie_options, &figure_options, &screen_option},
    .also = "algo moves theme speed",
    .run = movie,
};
