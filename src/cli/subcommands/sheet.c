/* wavefront sheet: worksheets and their key, for one room or for a class. */
#include "cli/cli.h"

#include <errno.h>

#include "base/folder.h"
#include "base/progress.h"
#include "base/scan.h"
#include "base/text.h"
#include "cli/papers.h"
#include "files/map_file.h"
#include "files/map_save.h"
#include "search/room_settings.h"
#include "teach/class/class.h"
#include "teach/class/roll.h"

enum {
    LARGEST_SIDE = 60
};

struct request {
    char folder[TEXT_PATH_SIZE], names[TEXT_PATH_SIZE], size[32];
    char encoding[ENCODING_SIZE];
    enum paper paper;
    struct room wording; /* only its title and its note are used */
    struct requirements requirements;
    int asks_order;
    bool separate, html, force;
};

#define FIELD(name) offsetof(struct request, name)

static const char *const asked_words[] = {"auto", "order", NULL};

static const struct setting sheet_settings[] = {
    {"o", "Write into this folder; 'sheets' by default", SETTING_TEXT, FIELD(folder),
     .high = TEXT_PATH_SIZE - 1, .placeholder = "FOLDER", .synonyms = "output out"},
    {"names", "Make a room for each student of this list, or of a CSV file from Canvas or Moodle",
     SETTING_TEXT, FIELD(names), .high = TEXT_PATH_SIZE - 1, .placeholder = "FILE"},
    {"size", "Make those rooms this large; 12x8 by default, or 7x5 for A* and the like",
     SETTING_TEXT, FIELD(size), .high = 31, .placeholder = "WxH"},
    {"values", "With order, ask to number the cells as they are closed, and not for a table",
     SETTING_CHOICE, FIELD(asks_order), .choices = asked_words},
    {"walker-fails", "The walker must fail in every room", SETTING_SWITCH,
     .offset = FIELD(requirements.walker_fails)},
    {"moves-differ", "4-way and 8-way must differ in every room", SETTING_SWITCH,
     .offset = FIELD(requirements.moves_differ)},
    {"separate", "Also write a PDF for each student, in pdf/", SETTING_SWITCH,
     .offset = FIELD(separate)},
    {"html", "Also write a web form: sheet.html, or one for each student in html/", SETTING_SWITCH,
     .offset = FIELD(html)},
    {"force", "Replace the rooms and key of an earlier class in that folder", SETTING_SWITCH,
     .offset = FIELD(force)},
    {0},
};

static const struct option_group sheet_options = {"Worksheets", sheet_settings};

static struct sheet_order order_for(const struct request *request, const struct student *student,
                                    enum sheet_kind kind)
{
    return (struct sheet_order){kind,
                                &student->room,
                                student->name,
                                student->id,
                                request->names[0] ? request->wording.title : student->room.title,
                                request->wording.note,
                                request->asks_order,
                                .form = !request->html      ? NULL
                                        : request->names[0] ? student->slug
                                                            : "answers"};
}

static bool save_for_all(const struct arguments *arguments, const struct request *request,
                         const class_t *class, enum sheet_kind kind, const char *name,
                         struct error *error)
{
    ARRAY(struct sheet_order) orders = {0};
    bool saved = true;
    progress_step(0, 1, "writing %s", name);
    for (int i = 0; saved && i < class->count; i++)
        saved = ARRAY_PUSH(&orders, order_for(request, &class->items[i], kind)) ||
                FAIL_NO_MEMORY(error);
    saved = saved && papers_save(arguments, request->folder, name,
                                 (struct papers){orders.items, orders.count}, error);
    ARRAY_FREE(&orders);
    return saved;
}

static bool save_for_each(const struct arguments *arguments, const struct request *request,
                          const class_t *class, const char *folder, const char *ending,
                          struct error *error)
{
    for (int i = 0; i < class->count; i++) {
        struct sheet_order order = order_for(request, &class->items[i], SHEET_BLANK);
        char name[TEXT_PATH_SIZE];
        progress_step(i, class->count, "writing the sheets");
        TEXT_FORMAT(name, "%s/%s%s", folder, class->items[i].slug, ending);
        if (!papers_save(arguments, request->folder, name, (struct papers){&order, 1}, error))
            return false;
    }
    return true;
}

static bool write_class_file(const void *context, FILE *stream, struct error *error)
{
    const class_t *class = context;
    fputs("name,id,room\n", stream);
    for (int i = 0; i < class->count; i++) {
        const struct student *student = &class->items[i];
        csv_put_row(stream, (const char *[]){student->name, student->id, student->slug}, 3);
    }
    return true;
}

static bool save_rooms(const struct arguments *arguments, const struct request *request,
                       const class_t *class, struct error *error)
{
    char path[TEXT_PATH_SIZE];
    for (int i = 0; i < class->count; i++) {
        progress_step(i, class->count, "writing the rooms");
        TEXT_FORMAT(path, "%s/rooms/%s.room", request->folder, class->items[i].slug);
        if (!papers_place_file(arguments, path, error) ||
            !map_save(&class->items[i].room, path, error))
            return false;
    }
    TEXT_FORMAT(path, "%s/" CLASS_FILE, request->folder);
    return papers_place_file(arguments, path, error) &&
           safe_save(path, write_class_file, class, NULL, error);
}

/* Saves SHEET_ROOM_FILE. For a class it removes any old one instead, since `mark` would use it. */
static bool save_shared_room(const struct arguments *arguments, const struct request *request,
                             const class_t *class, struct error *error)
{
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/" SHEET_ROOM_FILE, request->folder);
    if (request->names[0])
        return remove(path) == 0 || errno == ENOENT ||
               FAIL_SYSTEM(error, errno, "cannot remove %s: ", path);
    struct room room = room_without_agents(&class->items[0].room);
    room.stop_count = 0;
    room.rules.smooth = false;
    return papers_place_file(arguments, path, error) && map_save(&room, path, error);
}

/* Fails if a different room would be overwritten, since marking earlier sheets may need it. */
static bool spares_earlier_room(const struct request *request, const struct student *student,
                                struct error *error)
{
    char path[TEXT_PATH_SIZE];
    struct room earlier;
    const struct room *room = &student->room;
    TEXT_FORMAT(path, "%s/rooms/%s.room", request->folder, student->slug);
    if (request->force || map_origin_of(path) != MAP_FILE)
        return true;
    bool loaded = map_load(&earlier, path, error);
    if (!loaded && error->kind == ERROR_NO_MEMORY)
        return false;
    bool same =
        loaded && room_details_equal(&earlier, room) && grid_equal(&earlier.grid, &room->grid);
    room_free(&earlier);
    return same ||
           FAIL(error,
                "%s is another room, which marking may need; give -o a new folder, or --force",
                path);
}

static bool has_room_file(const class_t *class, const char *file_name)
{
    bool has = false;
    for (int i = 0; i < class->count; i++) {
        char own[SLUG_SIZE + sizeof ".room"];
        TEXT_FORMAT(own, "%s.room", class->items[i].slug);
        has |= text_equal(own, file_name);
    }
    return has;
}

/* Fails if the folder has a room for a student not on the list, whom the new key would omit. */
static bool spares_earlier_key(const struct request *request, const class_t *class,
                               struct error *error)
{
    char path[TEXT_PATH_SIZE];
    folder_t rooms = {0};
    bool spares = true;
    TEXT_FORMAT(path, "%s/rooms/", request->folder);
    struct error cause = {0};
    folder_list(&rooms, path, "", &cause);
    if (cause.kind == ERROR_NO_MEMORY)
        spares = FAIL_NO_MEMORY(error);
    for (int i = 0; spares && !request->force && i < rooms.count; i++) {
        const char *name = rooms.items[i].name;
        spares = !text_ends_with(name, ".room") || has_room_file(class, name) ||
                 FAIL(error,
                      "the key for %s%s would be lost; give --names the whole class, -o a new "
                      "folder, or --force",
                      path, name);
    }
    ARRAY_FREE(&rooms);
    return spares;
}

static bool save_all(const struct arguments *arguments, const struct request *request,
                     const class_t *class, struct error *error)
{
    bool by_name = request->names[0];
    if (request->asks_order && !algorithm_at(class->items[0].room.rules.algorithm)->examination)
        return FAIL(error, "the wave has no order of closing; give --algo bfs, or another search");
    for (int i = 0; by_name && i < class->count; i++)
        if (!spares_earlier_room(request, &class->items[i], error))
            return false;
    if (!spares_earlier_key(request, class, error))
        return false;
    if (by_name ? !save_rooms(arguments, request, class, error) ||
                      !save_for_each(arguments, request, class, "text", ".txt", error)
                : !save_for_all(arguments, request, class, SHEET_BLANK, "sheet.txt", error))
        return false;
    if (request->html &&
        !(by_name ? save_for_each(arguments, request, class, "html", ".html", error)
                  : save_for_all(arguments, request, class, SHEET_BLANK, "sheet.html", error)))
        return false;
    if (!save_shared_room(arguments, request, class, error) ||
        !save_for_all(arguments, request, class, SHEET_KEY, "key.txt", error) ||
        !save_for_all(arguments, request, class, SHEET_BLANK, "sheet.pdf", error) ||
        !save_for_all(arguments, request, class, SHEET_KEY, "key.pdf", error) ||
        (request->separate && !save_for_each(arguments, request, class, "pdf", ".pdf", error)))
        return false;
    fputs("Wrote ", stdout);
    text_print_inert(stdout, request->folder);
    printf("/: sheet.pdf, %s%s%s, key.pdf and key.txt.\n", request->separate ? "pdf/, " : "",
           !request->html ? ""
           : by_name      ? "html/, "
                          : "sheet.html, ",
           by_name ? "text/ and rooms/ with a file for each name" : "sheet.txt, " SHEET_ROOM_FILE);
    return true;
}

static bool check_size(struct point size, struct error *error)
{
    return max(size.x, size.y) <= LARGEST_SIDE ||
           FAIL(error, "a sheet holds at most %dx%d cells, not %dx%d", LARGEST_SIDE, LARGEST_SIDE,
                size.x, size.y);
}

static bool load_names(const struct request *request, class_t *class, struct error *error)
{
    struct roll roll = {request->names, .encoding = request->encoding};
    bool loaded = roll_load(&roll, error) && class_enrol(class, &roll, error);
    if (loaded && roll.note[0])
        cli_note("%s: %s", roll.path, roll.note);
    for (int i = 0; loaded && i < class->count; i++) {
        const struct student *student = &class->items[i];
        char slug[SLUG_SIZE];
        name_slug(student->name, slug);
        if (!text_equal(slug, student->slug))
            cli_note("%s: '%s' shares a name with another, and has the room %s", roll.path,
                     student->name, student->slug);
    }
    roll_free(&roll);
    return loaded;
}

/* Otherwise a class searches 4-way, which keeps its numbers whole. */
static bool asks_for_diagonals(const struct arguments *arguments)
{
    return arguments_have(arguments, "moves") || arguments_have(arguments, "corners") ||
           arguments_have(arguments, "neighbours") || arguments_have(arguments, "step-costs");
}

static bool deal_class(const struct arguments *arguments, const struct request *request,
                       class_t *class, struct error *error)
{
    struct room model = room_blank();
    if (arguments->operands.count > 0)
        return FAIL(error, "give a map or --names, not both");
    if (!cli_adjust_room(arguments, &model, error) || !sheet_check_algorithm(&model, error))
        return false;
    if (words_have_prefix("astar greedy bfs dfs", algorithm_name(model.rules.algorithm)) &&
        !asks_for_diagonals(arguments))
        model.rules.moves = MOVES_4;
    /* Other algorithms get smaller rooms, since a table row is more work than a wave number. */
    struct point size =
        model.rules.algorithm == ALGORITHM_WAVE ? (struct point){12, 8} : (struct point){7, 5};
    return (!arguments_have(arguments, "size") || parse_size(request->size, &size, error)) &&
           check_size(size, error) && load_names(request, class, error) &&
           class_deal(class, &model, size, request->requirements, error);
}

static bool take_one_room(const struct arguments *arguments, const struct request *request,
                          class_t *class, struct error *error)
{
    if (request->separate)
        return FAIL(error, "--separate is for a class; give --names");
    if (!ARRAY_PUSH(class, (struct student){.room = room_blank()}))
        return FAIL_NO_MEMORY(error);
    struct room *room = &class->items[0].room;
    if (!cli_load_single_leg(arguments, room, error))
        return false;
    if (!arguments_have(arguments, "algo")) {
        if (room->rules.algorithm != ALGORITHM_WAVE || grid_has_terrain(&room->grid))
            cli_note("this sheet is about the plain wave, which leaves out terrain; "
                     "--algo dijkstra or --algo astar makes one for those");
        room->rules.algorithm = ALGORITHM_WAVE;
    }
    return sheet_check_algorithm(room, error) &&
           check_size((struct point){room->grid.width, room->grid.height}, error) &&
           class_check_room(room, request->requirements, error);
}

static enum exit_status sheet(const struct arguments *arguments, struct error *error)
{
    struct request request = {.folder = "sheets"};
    class_t class = {0};
    bool done =
        arguments_apply(arguments, &sheet_options, &request, error) &&
        arguments_apply(arguments, &encoding_option, request.encoding, error) &&
        arguments_apply(arguments, &paper_option, &request.paper, error) &&
        arguments_apply(arguments, &room_options, &request.wording, error) &&
        (request.folder[0] || FAIL(error, "-o: the folder needs a name")) &&
        (request.names[0] ? deal_class : take_one_room)(arguments, &request, &class, error) &&
        save_all(arguments, &request, &class, error);
    class_free(&class);
    return done ? EXIT_OK : EXIT_BAD_INPUT;
}

const struct subcommand sheet_subcommand = {
    .name = "sheet",
    .operands = "MAP|--names FILE",
    .brief = "make worksheets",
    .summary = "Write a worksheet and its key, or one for each student, as PDF, text or a web form",
    .example = "sheet sample -o sheets",
    .options = {&sheet_options, &encoding_option, &paper_option, &seed_option, MAP_OPTIONS,
                &end_options, &notation_options, &scheme_options},
    .own = {&sheet_options, &scheme_options, &encoding_option, &paper_option},
    .also = "seed algo moves title note goal-value row-first",
    .run = sheet,
};
