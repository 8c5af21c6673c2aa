/* Long work reports its progress, and leaves no trace if it is stopped at any point. */
#include "support/test.h"

#include "base/progress.h"
#include "editor/commands/command.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

struct tally {
    int showings, allowed;
    double done;
};

static bool count_showing(void *context, const char *words, double done)
{
    struct tally *tally = context;
    assert_true(done <= 1);
    tally->done = done;
    return tally->showings++ < tally->allowed;
}

static struct progress progress;

static void watch(struct tally *tally)
{
    progress_begin(&progress, (struct watcher){.show = count_showing, .context = tally});
}

TEST(inner_reports_fill_in_the_outer_step)
{
    struct tally tally = {.allowed = 2};
    watch(&tally);
    assert_true(progress_step(1, 4, "step"));
    assert_true(tally.done == 0.25);
    assert_true(progress_report(1, 2));
    assert_true(tally.done == 0.375);
    assert_false(progress_step(7, 0, "of who knows how many"));
    assert_true(tally.done < 0);
    assert_false(progress_report(0, 1));
    assert_int_equal(tally.showings, 3);
    assert_true(progress_end(&progress));
    assert_true(progress_report(0, 1));
}

/* Returns how many showings it took to get to the end. */
static int stop_everywhere(const char *line)
{
    const struct room *room = &editor.document.room;
    struct error error;
    struct grid before;
    enter("open! maze.room");
    assert_true(grid_init_from(&before, &room->grid, room->grid.width, room->grid.height, &error));
    for (int allowed = 0;; allowed += 1 + allowed / 3) {
        struct tally tally = {.allowed = allowed};
        watch(&tally);
        /* A copy that cannot hold the whole room is written, but is reported as a failure. */
        bool is_done = command_run(&editor, line, &error) || strstr(error.text, "as a copy");
        bool is_stopped = progress_end(&progress);
        if (is_done == is_stopped)
            fail_msg(":%s after %d showings: %s", line, allowed, is_done ? "went on" : error.text);
        if (is_done) {
            grid_free(&before);
            return tally.showings;
        }
        if (error.kind != ERROR_STOPPED)
            fail_msg(":%s, when stopped, says: %s", line, error.text);
        assert_int_equal(grid_size(&room->grid), grid_size(&before));
        assert_memory_equal(room->grid.cells, before.cells, grid_size(&before));
        assert_int_equal(room->agents.count, 0);
        assert_int_equal(editor.document.applied, 0);
        assert_string_equal(shell("ls -A | grep copy")->out, "");
    }
}

TEST(a_stopped_command_changes_nothing)
{
    static const char *const lines[] = {
        "fill 0,0",         "scatter 10",         "generate maze",   "generate caves",
        "generate random",  "generate challenge", "rotate right",    "flip horizontal",
        "close-gaps! 1",    "despeckle! 99999",   "resample! 0.1",   "open! other.room",
        "saveas copy.room", "saveas copy.csv",    "saveas copy.map", "saveas copy.yaml",
    };
    shell("wavefront generate maze --size 81x81 | "
          "wavefront convert - maze.room --resolution 0.2 && cp maze.room other.room");
    open_map("maze.room");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (stop_everywhere(lines[i]) == 0)
            fail_msg(":%s does not report", lines[i]);
        shell("rm -f copy.*");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inner_reports_fill_in_the_outer_step),
        editor_test(a_stopped_command_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
