/* In a large room an edit mends the plan and patches the recovery copy, and nothing is lost. */
#include "support/test.h"

#include <unistd.h>

#include "modes/search/searches.h"
#include "search/room_settings.h"
#include "search/search.h"
#include "support/editor.h"
#include "support/files.h"
#include "support/program.h"

static void open_large_room(void)
{
    assert_int_equal(shell("wavefront generate random --size 300x300 -o large.room")->status, 0);
    open_map("large.room");
    finish_work();
}

static void paint(struct rect area, enum cell cell)
{
    stencil_t stencil = {0};
    REQUIRE(stencil_block(&stencil, area, cell));
    REQUIRE(document_paint(&editor.document, &stencil, &(struct error){0}));
    document_commit(&editor.document);
    ARRAY_FREE(&stencil);
}

/* Returns whether the plan was made by a repair. */
static bool plan_and_compare(void)
{
    finish_work();
    const struct searches *searches = searches_of(editor_mode(&editor));
    const struct search *search = &searches->panes[0].search;
    struct search fresh;
    REQUIRE(search_run(&fresh, &editor.document.room, KEEP_STEPS));
    assert_int_equal(search->visited, fresh.visited);
    assert_int_equal(search->path.count, fresh.path.count);
    assert_memory_equal(search->path.items, fresh.path.items,
                        (size_t)fresh.path.count * sizeof *fresh.path.items);
    assert_int_equal(point_is_placed(searches->terrain), grid_has_terrain(&fresh.grid));
    search_free(&fresh);
    return searches->order.repairs;
}

TEST(small_edits_and_their_undoing_are_repaired_and_new_rules_are_not)
{
    open_large_room();
    paint((struct rect){140, 150, 21, 1}, CELL_WALL);
    assert_true(plan_and_compare());
    enter("undo");
    assert_true(plan_and_compare());
    paint((struct rect){20, 20, 1, 1}, CELL_COSTLIEST);
    assert_true(plan_and_compare());
    paint((struct rect){20, 20, 1, 1}, CELL_FLOOR);
    assert_true(plan_and_compare());
    enter("start 20,20");
    assert_true(plan_and_compare());
    enter("set moves 4");
    assert_false(plan_and_compare());
    paint((struct rect){0, 0, 201, 201}, CELL_FLOOR);
    assert_false(plan_and_compare());
    enter("resize 310x310");
    assert_false(plan_and_compare());
}

static bool has_patch(void)
{
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s.edits", editor.recovery.own.path);
    return access(path, F_OK) == 0;
}

static void keep_and_compare(void)
{
    struct error error;
    REQUIRE(recovery_flush(&editor.recovery, &editor.document, &error));

    struct room room;
    REQUIRE(recovery_load_found(&(struct recovery){.found = editor.recovery.own}, &room, &error));
    assert_true(grid_equal(&room.grid, &editor.document.room.grid));
    assert_true(room_details_equal(&room, &editor.document.room));
    room_free(&room);
}

TEST(the_recovery_copy_is_whole_whether_patched_or_written_afresh)
{
    open_large_room();
    paint((struct rect){10, 10, 11, 11}, CELL_WALL);
    keep_and_compare();
    assert_false(has_patch());
    paint((struct rect){15, 15, 3, 3}, CELL_FLOOR);
    keep_and_compare();
    paint((struct rect){290, 290, 10, 10}, CELL_COSTLIEST);
    keep_and_compare();
    enter("undo");
    keep_and_compare();
    assert_true(has_patch());
    paint((struct rect){5, 5, 196, 196}, CELL_WALL);
    keep_and_compare();
    assert_false(has_patch());
    paint((struct rect){16, 16, 1, 1}, CELL_FLOOR);
    keep_and_compare();
    assert_true(has_patch());
    enter("set moves 4");
    keep_and_compare();
    assert_false(has_patch());
    paint((struct rect){18, 18, 1, 1}, CELL_FLOOR);
    keep_and_compare();
    recovery_end(&editor.recovery, false);
    assert_null(strstr(shell("ls .user/wavefront")->out, "unsaved"));
}

static void leave_behind(const char *fixture)
{
    char command[2 * TEXT_PATH_SIZE];
    TEXT_FORMAT(command,
                "mkdir -p .user/wavefront && cp '%s'/* .user/wavefront && chmod -R u+w .user",
                source_path(fixture));
    assert_int_equal(shell(command)->status, 0);
}

static void recover(void)
{
    open_map("sample");
    enter("recover");
    press("y");
}

TEST(recovery_files_of_every_version_open)
{
    leave_behind("tests/fixtures/recovery-1");
    recover();
    assert_string_equal(rows(), "A . . . .\n. . . X B\n");
    recovery_end(&editor.recovery, false);
    leave_behind("tests/fixtures/recovery-2");
    recover();
    assert_contains(rows(), " A  X ~3  .  .\n .  .  .  .  B\n");
}

TEST(a_patch_that_does_not_fit_is_refused)
{
    leave_behind("tests/fixtures/recovery-2");
    write_file(".user/wavefront/unsaved-abcdef.edits", "4 0 XX\n");
    recover();
    assert_contains(editor.message.text, "edits:1:6: this cell lies outside the room");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        editor_test(small_edits_and_their_undoing_are_repaired_and_new_rules_are_not),
        editor_test(the_recovery_copy_is_whole_whether_patched_or_written_afresh),
        editor_test(recovery_files_of_every_version_open),
        editor_test(a_patch_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
