#include "mouse/run.h"

#include <string.h>

#include "base/progress.h"
#include "base/text.h"
#include "host/clock.h"

enum {
    MOST_SQUARES = 256,
    MOST_LOG_LINES = 100000,
    MOST_UNFINISHED = 1 << 20, /* most bytes in one line, or in unread replies */
    KEPT_ERRORS = 4096,
    /* A program that sends commands but makes no motion is stopped after this many timeouts. */
    PATIENCE = 5,
};

const char *const mouse_status_words[] = {"solved", "unsolved", "crashed", "timeout"};

struct connection {
    struct mouse_run *run;
    struct child child;
    int logged; /* bytes of child.errors that are already in the log */
    double last_command, last_motion;
    struct message last_complaint; /* empty unless the last line was an invalid command */
};

bool mouse_check_maze(const struct room *room, struct error *error)
{
    struct point squares = maze_squares(&room->grid);
    if (!grid_is_maze(&room->grid, &(struct rules){0}))
        return FAIL(error,
                    "this is no maze of posts and squares; 'convert --as micromouse' makes one");
    if (rect_contains(mouse_goal(room), maze_cell(&room->grid, (struct point){0, 0})))
        return FAIL(error, "in a maze of %dx%d squares, the start is in the goal", squares.x,
                    squares.y);
    return max(squares.x, squares.y) <= MOST_SQUARES ||
           FAIL(error, "a mouse runs in at most %dx%d squares", MOST_SQUARES, MOST_SQUARES);
}

static bool log_line(struct mouse_run *run, const char *line, int length)
{
    if (!run->keeps_history || run->log.count == MOST_LOG_LINES || length == 0)
        return true;
    char *copy = strndup(line, (size_t)min(length, 250));
    if (copy && ARRAY_PUSH(&run->log, copy))
        return true;
    free(copy);
    return false;
}

static void drop_front(chars_t *chars, int count)
{
    chars->count -= count;
    memmove(chars->items, chars->items + count, (size_t)chars->count + 1);
}

/* Logs complete lines of standard error. Keeps the last KEPT_ERRORS bytes to explain a crash. */
static bool take_errors(struct connection *connection)
{
    chars_t *errors = &connection->child.errors;
    for (const char *end; (end = strchr(&errors->items[connection->logged], '\n')) != NULL;) {
        const char *line = &errors->items[connection->logged];
        connection->logged = (int)(end + 1 - errors->items);
        if (!log_line(connection->run, line, (int)strcspn(line, "\r\n")))
            return false;
    }
    int surplus = max(0, errors->count - KEPT_ERRORS);
    drop_front(errors, surplus);
    connection->logged = max(0, connection->logged - surplus);
    return true;
}

/* Adds a history entry after a new motion, and otherwise updates the last entry. */
static bool note_moment(struct mouse_run *run)
{
    struct session *session = &run->session;
    if (!run->keeps_history)
        return true;
    bool is_new = run->history.count == session->mouse.motions;
    for (int i = 0; is_new && i < run->reset_count; i++)
        session->is_reset_due |= run->resets[i] == session->mouse.motions;
    run->history.count -= !is_new;
    return ARRAY_PUSH(&run->history,
                      (struct moment_of_run){session->mouse, session->drawings.applied,
                                             run->log.count, session->is_reset_due});
}

/* Logs a bad command but carries on: mms ignores them, so some programs log to standard output. */
static bool complain(struct connection *connection, const char *line, const struct error *fault)
{
    struct mouse_run *run = connection->run;
    struct message *complaint = &connection->last_complaint;
    char inert[80] = "";
    text_append_inert(inert, sizeof inert, line);
    message_set(complaint, "line %d is '%s', but %s", run->lines, inert, fault->text);
    if (run->bad_lines++ == 0)
        run->complaint = *complaint;
    return log_line(run, complaint->text, (int)strlen(complaint->text));
}

static bool take_line(struct connection *connection, const char *line)
{
    struct mouse_run *run = connection->run;
    struct error fault;
    int motions = run->session.mouse.motions;
    run->lines++;
    connection->last_complaint.text[0] = '\0';
    if (!session_obey(&run->session, line, &fault) && !complain(connection, line, &fault))
        return false;
    if (run->session.mouse.motions > motions)
        connection->last_motion = connection->last_command;
    return (!run->session.reply[0] || child_send(&connection->child, run->session.reply)) &&
           note_moment(run);
}

static bool has_motions_left(const struct mouse_run *run)
{
    return run->session.mouse.motions < run->setup->most_motions;
}

static bool take_commands(struct connection *connection, double now)
{
    chars_t *output = &connection->child.output;
    char *line = output->items;
    bool has_ended = connection->child.ending.kind != NOT_ENDED;
    while (*line && has_motions_left(connection->run)) {
        char *end = line + strcspn(line, "\r\n");
        if (!*end && !has_ended)
            break;
        char *next = end + (*end != '\0');
        *end = '\0';
        connection->last_command = now;
        if (*line && !take_line(connection, line))
            return false;
        line = next;
    }
    drop_front(output, (int)(line - output->items));
    return true;
}

static void explain_silence(struct connection *connection)
{
    struct mouse_run *run = connection->run;
    message_set(&run->ending, "it fell silent for %g s", run->setup->program.seconds);
    run->ending_has_complaint = connection->last_complaint.text[0] && run->bad_lines == 1;
    if (connection->last_complaint.text[0])
        TEXT_APPEND(run->ending.text, ", and may be waiting for a reply: %s",
                    connection->last_complaint.text);
    else if (connection->child.output.count > 0)
        TEXT_APPEND(run->ending.text, " in the middle of a line; a command ends with a new line");
    else if (run->lines == 0)
        TEXT_APPEND(run->ending.text, " before its first command; does it flush its output?");
}

static void check_limits(struct connection *connection, double now)
{
    struct mouse_run *run = connection->run;
    struct child *child = &connection->child;
    double seconds = run->setup->program.seconds;
    if (!has_motions_left(run)) {
        child_end(child, (struct ending){ENDED_BY_US, 0});
        message_set(&run->ending, "it was stopped after %d motions", run->setup->most_motions);
    } else if (child->ending.kind != NOT_ENDED) {
        child_describe_ending(child, &run->ending);
    } else if (max(child->output.count, child->unsent.count) > MOST_UNFINISHED) {
        child_end(child, (struct ending){ENDED_FOR_OUTPUT, 1});
        message_set(&run->ending, child->output.count > MOST_UNFINISHED
                                      ? "it was stopped for a line of more than 1 MB"
                                      : "it was stopped, since it does not read its replies");
    } else if (now > connection->last_command + seconds) {
        child_end(child, (struct ending){ENDED_FOR_TIME, 0});
        explain_silence(connection);
    } else if (now > connection->last_motion + PATIENCE * seconds) {
        child_end(child, (struct ending){ENDED_FOR_TIME, 0});
        message_set(&run->ending, "it made no motion for %g s", PATIENCE * seconds);
    } else if (!progress_report(run->session.mouse.motions, run->setup->most_motions)) {
        child_end(child, (struct ending){ENDED_BY_US, 0});
        message_set(&run->ending, "it was stopped");
    }
}

/*
 * Sets the final status. Most programs never exit, so once the goal has been reached, the ending is
 * reported only if the program crashed or hit the motion limit, which affects the score.
 */
static void conclude(struct mouse_run *run, struct ending ending)
{
    bool has_died =
        ending.kind < ENDED_FOR_TIME && (ending.kind != ENDED_BY_ITSELF || ending.number != 0);
    run->status = run->session.mouse.has_arrived  ? MOUSE_SOLVED
                  : has_died                      ? MOUSE_CRASHED
                  : ending.kind == ENDED_FOR_TIME ? MOUSE_TIMEOUT
                                                  : MOUSE_UNSOLVED;
    if (run->status == MOUSE_SOLVED && !has_died) {
        run->ending.text[0] = '\0';
        run->ending_has_complaint = false;
    }
    if (run->status == MOUSE_SOLVED && !has_died && !has_motions_left(run))
        message_set(
            &run->ending,
            "it was cut off by --motions %d; the score counts all its driving until then, so "
            "it depends on that limit",
            run->setup->most_motions);
}

bool mouse_run(struct mouse_run *run, struct error *error)
{
    static const double seconds_between_looks = 0.01;
    struct connection connection = {.run = run};
    run->session.mouse = mouse_in(run->maze, run->goal);
    if (!mouse_find_shortest(run->maze, run->goal, &run->shortest) ||
        (run->keeps_history &&
         !drawings_init(&run->session.drawings, rect_size(grid_bounds(run->maze)))) ||
        !note_moment(run))
        return FAIL_NO_MEMORY(error);

    bool goes_on = child_start(&connection.child, &run->setup->program, error);
    connection.last_command = connection.last_motion = clock_seconds();
    while (goes_on && connection.child.ending.kind == NOT_ENDED) {
        goes_on =
            (child_exchange(&connection.child, seconds_between_looks) && take_errors(&connection) &&
             note_moment(run) && take_commands(&connection, clock_seconds())) ||
            FAIL_NO_MEMORY(error);
        check_limits(&connection, clock_seconds());
    }
    goes_on = goes_on && child_check_started(&connection.child, &run->setup->program, error);
    conclude(run, connection.child.ending);
    child_free(&connection.child);
    return goes_on;
}

void mouse_run_free(struct mouse_run *run)
{
    for (int i = 0; i < run->log.count; i++)
        free(run->log.items[i]);
    ARRAY_FREE(&run->log);
    ARRAY_FREE(&run->history);
    drawings_free(&run->session.drawings);
}
