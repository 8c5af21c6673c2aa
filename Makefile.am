AM_CPPFLAGS = -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' \
	$(TERMINAL_CFLAGS) $(FORMAT_CFLAGS) $(CAIRO_CFLAGS) $(SIXEL_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wvla -Wwrite-strings -Wundef -Wno-unused-parameter
if WERROR
AM_CFLAGS += -Werror
endif
ARFLAGS = cr

# The programs that ship name their libraries; the plain LDADD serves the many tests.
PROGRAM_LIBS = libwavefront.a $(TERMINAL_LIBS) $(FORMAT_LIBS) $(CAIRO_LIBS) $(GIF_LIBS) \
	$(SIXEL_LIBS)
LDADD = tests/libsupport.a $(PROGRAM_LIBS) $(TEST_LIBS)

bin_PROGRAMS = wavefront
wavefront_SOURCES = src/cli/main.c
wavefront_LDADD = $(PROGRAM_LIBS)

# Everything but main, so that the tests and tools can link it too.
noinst_LIBRARIES = libwavefront.a
nodist_libwavefront_a_SOURCES = maps/shipped_data.c
libwavefront_a_SOURCES = \
	src/agents/audit.c src/agents/audit.h \
	src/agents/budget.c src/agents/budget.h \
	src/agents/cbs/cbs.c src/agents/cbs/cbs.h \
	src/agents/cbs/conflicts.c \
	src/agents/cbs/estimate.c \
	src/agents/cbs/low_level.c \
	src/agents/cbs/optimal.c src/agents/cbs/optimal.h \
	src/agents/cbs/tree.c \
	src/agents/checker.c src/agents/checker.h \
	src/agents/comparison_entry.c src/agents/comparison_entry.h \
	src/agents/corridor.c src/agents/corridor.h \
	src/agents/lacam/fleet.c src/agents/lacam/fleet.h \
	src/agents/lacam/guidance.c src/agents/lacam/guidance.h \
	src/agents/lacam/lacam.c \
	src/agents/lacam/pibt.c src/agents/lacam/pibt.h \
	src/agents/lacam/strategy.c src/agents/lacam/strategy.h \
	src/agents/lns/interval_table.c src/agents/lns/interval_table.h \
	src/agents/lns/lns.c src/agents/lns/lns.h \
	src/agents/lns/neighbourhood.c \
	src/agents/lns/pool.c src/agents/lns/pool.h \
	src/agents/lns/prioritised.c \
	src/agents/lns/sipp.c \
	src/agents/open_list.h \
	src/agents/problem.c src/agents/problem.h \
	src/agents/roster.c src/agents/roster.h \
	src/agents/solution.c src/agents/solution.h \
	src/agents/vertex_paths.c src/agents/vertex_paths.h \
	src/agents/whca/chain.c \
	src/agents/whca/crowd.c src/agents/whca/crowd.h \
	src/agents/whca/crowd_setup.c \
	src/agents/whca/crowd_state.c src/agents/whca/crowd_state.h \
	src/agents/whca/distance_map.c src/agents/whca/distance_map.h \
	src/agents/whca/moves.c src/agents/whca/moves.h \
	src/agents/whca/plans.c src/agents/whca/plans.h \
	src/agents/whca/pose.h \
	src/agents/whca/reservations.c src/agents/whca/reservations.h \
	src/agents/whca/right_of_way.c \
	src/agents/whca/run.c src/agents/whca/run.h \
	src/agents/whca/space_time.c src/agents/whca/space_time.h \
	src/agents/whca/tick.c \
	src/agents/whca/tidy.c src/agents/whca/tidy.h \
	src/agents/whca/traffic.c src/agents/whca/traffic.h \
	src/agents/whca/whca.c \
	src/base/array.c src/base/array.h \
	src/base/attributes.h \
	src/base/error.c src/base/error.h \
	src/base/event.h \
	src/base/folder.c src/base/folder.h \
	src/base/geometry.c src/base/geometry.h \
	src/base/heap.c src/base/heap.h \
	src/base/ink.h \
	src/base/job.c src/base/job.h \
	src/base/progress.c src/base/progress.h \
	src/base/rng.h \
	src/base/scan.c src/base/scan.h \
	src/base/setting.c src/base/setting.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.h \
	src/cli/check_report.c src/cli/check_report.h \
	src/cli/cli.h \
	src/cli/event_loop.c src/cli/event_loop.h \
	src/cli/feedback.c src/cli/feedback.h \
	src/cli/file_commands.c \
	src/cli/help.c \
	src/cli/options.c src/cli/options.h \
	src/cli/papers.c src/cli/papers.h \
	src/cli/pixel_output.c src/cli/pixel_output.h \
	src/cli/progress_bar.c src/cli/progress_bar.h \
	src/cli/room_options.c \
	src/cli/subcommands.c \
	src/cli/subcommands/agents.c \
	src/cli/subcommands/check.c \
	src/cli/subcommands/compare.c \
	src/cli/subcommands/compare_crowds.c \
	src/cli/subcommands/convert.c \
	src/cli/subcommands/drive.c \
	src/cli/subcommands/editor.c \
	src/cli/subcommands/export_commands.c \
	src/cli/subcommands/generate.c \
	src/cli/subcommands/info.c \
	src/cli/subcommands/mark.c \
	src/cli/subcommands/mouse.c \
	src/cli/subcommands/scen.c \
	src/cli/subcommands/sheet.c \
	src/cli/subcommands/solve.c \
	src/cli/subcommands/verify.c \
	src/cli/tables.c \
	src/cli/web_page.c src/cli/web_page.h \
	src/cli/window.c src/cli/window.h \
	src/editor/camera.c \
	src/editor/commands/agents.c \
	src/editor/commands/arguments.c src/editor/commands/arguments.h \
	src/editor/commands/arm.c src/editor/commands/arm.h \
	src/editor/commands/command.c src/editor/commands/command.h \
	src/editor/commands/completion.c \
	src/editor/commands/cursor.c \
	src/editor/commands/drawing.c \
	src/editor/commands/files.c \
	src/editor/commands/folder.c \
	src/editor/commands/menu.c src/editor/commands/menu.h \
	src/editor/commands/menu_table.c src/editor/commands/menu_table.h \
	src/editor/commands/playback.c \
	src/editor/commands/program.c \
	src/editor/commands/recovery.c \
	src/editor/commands/reshaping.c \
	src/editor/commands/robots.c \
	src/editor/commands/room.c \
	src/editor/commands/searches.c \
	src/editor/commands/selection.c \
	src/editor/commands/settings.c \
	src/editor/commands/solutions.c \
	src/editor/commands/teaching.c \
	src/editor/dialogs/picker.c src/editor/dialogs/picker.h \
	src/editor/dialogs/query.c src/editor/dialogs/query.h \
	src/editor/dialogs/symbol_dialog.c src/editor/dialogs/symbol_dialog.h \
	src/editor/document.c src/editor/document.h \
	src/editor/drawing/agent_edits.c src/editor/drawing/agent_edits.h \
	src/editor/drawing/clip.c \
	src/editor/drawing/selection.c src/editor/drawing/selection.h \
	src/editor/drawing/stencil.c src/editor/drawing/stencil.h \
	src/editor/drawing/tool.c src/editor/drawing/tool.h \
	src/editor/editor.c src/editor/editor.h \
	src/editor/files/config.c \
	src/editor/files/file_list.c src/editor/files/file_list.h \
	src/editor/files/recent.c src/editor/files/recent.h \
	src/editor/files/recovery.c src/editor/files/recovery.h \
	src/editor/files/saving.c \
	src/editor/hints.c src/editor/hints.h \
	src/editor/input/dialog_keys.c \
	src/editor/input/input.c src/editor/input/input.h \
	src/editor/input/menu_keys.c \
	src/editor/input/mouse.c \
	src/editor/input/paste.c \
	src/editor/input/prompt.c src/editor/input/prompt.h \
	src/editor/layout.c src/editor/layout.h \
	src/editor/lesson.h \
	src/editor/lesson_blanks.c \
	src/editor/lesson_play.c \
	src/editor/lesson_read.c \
	src/editor/message.c \
	src/editor/playback.c src/editor/playback.h \
	src/editor/screen/help_window.c \
	src/editor/screen/hint_line.c \
	src/editor/screen/menu_window.c \
	src/editor/screen/overlays.c \
	src/editor/screen/parts.h \
	src/editor/screen/picker_window.c \
	src/editor/screen/pixel_view.c \
	src/editor/screen/prompt_window.c \
	src/editor/screen/screen.c src/editor/screen/screen.h \
	src/editor/screen/status_line.c \
	src/editor/screen/symbol_window.c \
	src/editor/screen/timeline.c \
	src/editor/screen/window.c \
	src/editor/settings.c src/editor/settings.h \
	src/editor/state.h \
	src/export/export.c src/export/export.h \
	src/export/offscreen.c src/export/offscreen.h \
	src/export/sheet_pdf.h \
	src/export/text_writers.c \
	src/export/writers.h \
	src/files/file_preview.c src/files/file_preview.h \
	src/files/foreign.c \
	src/files/import.c src/files/import.h \
	src/files/lines.c src/files/lines.h \
	src/files/map_file.c src/files/map_file.h \
	src/files/map_format.c src/files/map_format.h \
	src/files/map_save.c src/files/map_save.h \
	src/files/matrix/array_lines.c \
	src/files/matrix/arrays.c src/files/matrix/arrays.h \
	src/files/matrix/bits.c \
	src/files/matrix/c_header.c src/files/matrix/c_header.h \
	src/files/matrix/code.c \
	src/files/matrix/layout.c \
	src/files/matrix/matrix.c src/files/matrix/matrix.h \
	src/files/matrix/meaning.c \
	src/files/matrix/read.c \
	src/files/maze.c \
	src/files/room_format.c src/files/room_format.h \
	src/files/room_write.c \
	src/files/rows.c src/files/rows.h \
	src/files/shipped.h \
	src/files/source.c src/files/source.h \
	src/files/symbol_map/roles.c \
	src/files/symbol_map/symbol_map.c src/files/symbol_map/symbol_map.h \
	src/files/symbol_map/symbols.c src/files/symbol_map/symbols.h \
	src/formats/image/bmp.c \
	src/formats/image/image.c src/formats/image/image.h \
	src/formats/image/jpeg.c \
	src/formats/image/marks.c \
	src/formats/image/netpbm.c \
	src/formats/image/png.c \
	src/formats/mapf/course.c \
	src/formats/mapf/instance.c src/formats/mapf/instance.h \
	src/formats/mapf/libmrp.c \
	src/formats/mapf/moving_ai.h \
	src/formats/mapf/moving_ai_map.c \
	src/formats/mapf/moving_ai_scenario.c \
	src/formats/mapf/moving_ai_scenario_write.c \
	src/formats/mazes/micromouse.c \
	src/formats/mazes/mouse.c src/formats/mazes/mouse.h \
	src/formats/mazes/pacman.c \
	src/formats/mazes/squares.c \
	src/formats/plans/path_drawing.c src/formats/plans/path_drawing.h \
	src/formats/plans/path_finder.c \
	src/formats/plans/path_scan.c \
	src/formats/plans/path_text.c src/formats/plans/path_text.h \
	src/formats/plans/plan.c src/formats/plans/plan.h \
	src/formats/plans/plan_bare.c \
	src/formats/plans/plan_file.c src/formats/plans/plan_file.h \
	src/formats/plans/plan_numbered.c \
	src/formats/plans/plan_readers.h \
	src/formats/plans/plan_replay.c src/formats/plans/plan_replay.h \
	src/formats/plans/plan_structured.c \
	src/formats/plans/plan_terms.c src/formats/plans/plan_terms.h \
	src/formats/reports/arm_report.c \
	src/formats/reports/report.h \
	src/formats/reports/report_json.c \
	src/formats/reports/report_path.c \
	src/formats/reports/report_text.c \
	src/formats/reports/route_files.c src/formats/reports/route_files.h \
	src/formats/ros/description.c \
	src/formats/ros/ros.c src/formats/ros/ros.h \
	src/formats/ros/write.c \
	src/formats/text/csv.c src/formats/text/csv.h \
	src/formats/text/grid_text.c src/formats/text/grid_text.h \
	src/formats/text/grid_text_fit.c \
	src/formats/text/html_template.c src/formats/text/html_template.h \
	src/formats/text/json.c src/formats/text/json.h \
	src/formats/text/json_walk.c \
	src/formats/text/yaml_walk.c src/formats/text/yaml_walk.h \
	src/host/clock.h \
	src/host/drawing.h \
	src/host/files.h \
	src/host/safe_save.h \
	src/host/threads.h \
	src/host/unicode.h \
	src/map/arm.c src/map/arm.h \
	src/map/changes.c src/map/changes.h \
	src/map/cleaning.c src/map/cleaning.h \
	src/map/direction.h \
	src/map/grid.c src/map/grid.h \
	src/map/layouts.c src/map/layouts.h \
	src/map/margin.c \
	src/map/maze.c src/map/maze.h \
	src/map/measure.c src/map/measure.h \
	src/map/notation.c src/map/notation.h \
	src/map/path.h \
	src/map/room.c src/map/room.h \
	src/map/rules.h \
	src/map/space.c src/map/space.h \
	src/map/transform.c src/map/transform.h \
	src/map/tuning.c src/map/tuning.h \
	src/map/world.c src/map/world.h \
	src/modes/arm/arm_mode.c \
	src/modes/arm/arm_player.h \
	src/modes/arm/arm_scene.c \
	src/modes/cbs/cbs_mode.c \
	src/modes/cbs/cbs_narration.c \
	src/modes/cbs/cbs_player.h \
	src/modes/cbs/cbs_scene.c \
	src/modes/compare/compare_mode.c \
	src/modes/crowd/crowd_chart.c \
	src/modes/crowd/crowd_history.c \
	src/modes/crowd/crowd_mode.c \
	src/modes/crowd/crowd_narration.c \
	src/modes/crowd/crowd_player.c src/modes/crowd/crowd_player.h \
	src/modes/crowd/crowd_scene.c \
	src/modes/journey/journey_mode.c \
	src/modes/journey/journey_player.h \
	src/modes/journey/journey_scene.c \
	src/modes/keymap.c src/modes/keymap.h \
	src/modes/mode.c src/modes/mode.h \
	src/modes/modes.c src/modes/modes.h \
	src/modes/practice/practice_mode.c \
	src/modes/practice/quiz_mode.c \
	src/modes/precomputed.c src/modes/precomputed.h \
	src/modes/preferences.c src/modes/preferences.h \
	src/modes/race/race_mode.c src/modes/race/race_mode.h \
	src/modes/search/search_mode.c src/modes/search/search_mode.h \
	src/modes/search/search_narration.c \
	src/modes/search/search_scene.c \
	src/modes/search/searches.c src/modes/search/searches.h \
	src/modes/solution/solution_mode.c \
	src/modes/solution/solution_player.c src/modes/solution/solution_player.h \
	src/modes/solution/solution_scene.c \
	src/mouse/drawings.c src/mouse/drawings.h \
	src/mouse/mouse.c src/mouse/mouse.h \
	src/mouse/mouse_mode.c \
	src/mouse/mouse_player.h \
	src/mouse/mouse_scene.c \
	src/mouse/protocol.c \
	src/mouse/run.c src/mouse/run.h \
	src/paint/cells/arrangement.c src/paint/cells/arrangement.h \
	src/paint/cells/board.h \
	src/paint/cells/board_fills.c \
	src/paint/cells/board_labels.c \
	src/paint/cells/board_lines.c \
	src/paint/cells/board_parts.h \
	src/paint/cells/board_pieces.c \
	src/paint/cells/board_scene.c \
	src/paint/cells/canvas.c src/paint/cells/canvas.h \
	src/paint/cells/canvas_text.c \
	src/paint/cells/chart.c \
	src/paint/cells/panel.c src/paint/cells/panel.h \
	src/paint/cells/projection.c src/paint/cells/projection.h \
	src/paint/cells/slide.c src/paint/cells/slide.h \
	src/paint/cells/theme_paint.c src/paint/cells/theme_paint.h \
	src/paint/cells/view.c src/paint/cells/view.h \
	src/paint/vector/cell_picture.c \
	src/paint/vector/figure.c src/paint/vector/figure.h \
	src/paint/vector/figure_parts.c \
	src/paint/vector/lettering.c src/paint/vector/lettering.h \
	src/paint/vector/surface.c src/paint/vector/surface.h \
	src/paint/vector/vector_board.c src/paint/vector/vector_board.h \
	src/paint/vector/vector_board_frames.c \
	src/paint/vector/vector_board_ground.c \
	src/paint/vector/vector_board_pieces.c \
	src/posix/child/child.c src/posix/child/child.h \
	src/posix/child/supervisor.c \
	src/posix/decoder.c \
	src/posix/files.c \
	src/posix/paths.h \
	src/posix/safe_save.c \
	src/posix/threads.c \
	src/posix/unicode.c \
	src/scene/agents.c src/scene/agents.h \
	src/scene/charts.c src/scene/charts.h \
	src/scene/colour.c src/scene/colour.h \
	src/scene/legend.c src/scene/legend.h \
	src/scene/overview.c src/scene/overview.h \
	src/scene/prose.c src/scene/prose.h \
	src/scene/ruler.c src/scene/ruler.h \
	src/scene/scene.c src/scene/scene.h \
	src/scene/theme.c src/scene/theme.h \
	src/search/algorithm.c src/search/algorithm.h \
	src/search/arm/collision.c src/search/arm/collision.h \
	src/search/arm/configurations.c src/search/arm/configurations.h \
	src/search/best_first/best_first.c src/search/best_first/best_first.h \
	src/search/best_first/breadth_first.c \
	src/search/best_first/depth_first.c \
	src/search/best_first/examination.c \
	src/search/best_first/heuristic.c \
	src/search/best_first/narration.c \
	src/search/best_first/record.c \
	src/search/brushfire/brushfire.c src/search/brushfire/brushfire.h \
	src/search/brushfire/narration.c \
	src/search/brushfire/ridge.c \
	src/search/comparison_entry.c src/search/comparison_entry.h \
	src/search/diagnosis.c src/search/diagnosis.h \
	src/search/drive.c src/search/drive.h \
	src/search/generate/challenge.c src/search/generate/challenge.h \
	src/search/generate/generate.c src/search/generate/generate.h \
	src/search/generate/region.c src/search/generate/region.h \
	src/search/journey.c src/search/journey.h \
	src/search/keep.h \
	src/search/narration.h \
	src/search/result.h \
	src/search/robots/bug.c \
	src/search/robots/explorer.c \
	src/search/robots/footsteps.c src/search/robots/footsteps.h \
	src/search/robots/potential.c \
	src/search/robots/walker.c \
	src/search/room_settings.c src/search/room_settings.h \
	src/search/route.c src/search/route.h \
	src/search/search.c src/search/search.h \
	src/search/timeline.c src/search/timeline.h \
	src/search/wave.c src/search/wave.h \
	src/search/wave/blocks.c src/search/wave/blocks.h \
	src/search/wave/fast.c src/search/wave/fast.h \
	src/search/wave/flood.c src/search/wave/flood.h \
	src/search/wave/history.c src/search/wave/history.h \
	src/search/wave/narration.c \
	src/search/wave/reasons.c src/search/wave/reasons.h \
	src/search/wave/repair.c src/search/wave/repair.h \
	src/teach/answer.h \
	src/teach/answer_read.c \
	src/teach/answer_table.c \
	src/teach/check/assignment.c src/teach/check/assignment.h \
	src/teach/check/bank.c src/teach/check/bank.h \
	src/teach/check/diagnosis.c \
	src/teach/check/judge.c \
	src/teach/check/known_bugs.c src/teach/check/known_bugs.h \
	src/teach/check/misconceptions.c \
	src/teach/check/random_rooms.c \
	src/teach/check/reply.c \
	src/teach/check/starter.c src/teach/check/starter.h \
	src/teach/check/test_case.c src/teach/check/test_case.h \
	src/teach/check/test_run.c src/teach/check/test_run.h \
	src/teach/check/visits.c \
	src/teach/class/authors.c \
	src/teach/class/class.c src/teach/class/class.h \
	src/teach/class/columns.c src/teach/class/columns.h \
	src/teach/class/gradebook.c src/teach/class/gradebook.h \
	src/teach/class/hand_ins.c src/teach/class/hand_ins.h \
	src/teach/class/names.c src/teach/class/names.h \
	src/teach/class/records.h \
	src/teach/class/roll.c src/teach/class/roll.h \
	src/teach/distance_field.c src/teach/distance_field.h \
	src/teach/marker.c src/teach/marker.h \
	src/teach/path_marker.c src/teach/path_marker.h \
	src/teach/replay.c src/teach/replay.h \
	src/teach/sheet.c src/teach/sheet.h \
	src/teach/sheet_form.c \
	src/teach/sheet_words.c \
	src/teach/table_marker.c \
	src/teach/tally.c src/teach/tally.h \
	src/teach/verdict.c src/teach/verdict.h \
	src/teach/watch/watch.h \
	src/teach/watch/watch_mode.c \
	src/teach/watch/watch_scene.c \
	src/teach/watch/watch_sides.c \
	src/teach/wave_marker.c \
	src/term/crash.c \
	src/term/display.c src/term/display.h \
	src/term/filter.c src/term/filter.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/probe.c src/term/probe.h \
	src/term/signals.c src/term/signals.h

if HAVE_CAIRO
libwavefront_a_SOURCES += \
	src/export/cairo_target.c src/export/cairo_target.h \
	src/export/cairo_text.c \
	src/export/cairo_writers.c \
	src/export/few_colours.c src/export/few_colours.h \
	src/export/sheet_pdf.c \
	src/term/kitty.c \
	src/term/pictures.c src/term/pictures.h \
	src/term/protocols.h
endif
if HAVE_SIXEL
libwavefront_a_SOURCES += src/term/sixel.c
endif
if HAVE_GIF
libwavefront_a_SOURCES += src/export/gif_recorder.c
endif

# The shipped rooms, in the order of the editor's list. The first opens by default.
roomsdir = $(pkgdatadir)/maps
dist_rooms_DATA = \
	maps/sample.room \
	maps/first-steps.room \
	maps/trap.room \
	maps/two-ways.room \
	maps/corners.room \
	maps/doors.room \
	maps/frame.room \
	maps/sealed.room \
	maps/downhill.room \
	maps/spiral.room \
	maps/maze.room \
	maps/flat.room \
	maps/swamp.room \
	maps/drift.room \
	maps/exam.room \
	maps/hasty.room \
	maps/stack.room \
	maps/bugs.room \
	maps/hollow.room \
	maps/ridge.room \
	maps/fog.room \
	maps/arm.room \
	maps/crossing.room \
	maps/bay.room \
	maps/lanes.room \
	maps/doorway.room \
	maps/parked.room \
	maps/puzzle.room \
	maps/priority.room \
	maps/junction.room \
	maps/exit.room \
	maps/warehouse.room

lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = \
	maps/lessons/tour.lesson \
	maps/lessons/walker.lesson \
	maps/lessons/wave.lesson \
	maps/lessons/diagonals.lesson \
	maps/lessons/margins.lesson \
	maps/lessons/arm.lesson \
	maps/lessons/astar.lesson \
	maps/lessons/guesses.lesson \
	maps/lessons/bugs.lesson \
	maps/lessons/fields.lesson \
	maps/lessons/explorer.lesson \
	maps/lessons/agents.lesson \
	maps/lessons/conflicts.lesson

SHIPPED_CODE = web/sheet.html web/sheet.js src/teach/check/call_function.py \
	examples/starters/wave.py examples/starters/path.py examples/starters/agents.py \
	examples/starters/wave_function.py examples/starters/path_function.py \
	examples/starters/wave.c examples/starters/path.c examples/starters/agents.c \
	examples/starters/wave.java examples/starters/path.java examples/starters/agents.java \
	examples/starters/wave.m examples/starters/path.m examples/starters/agents.m

nobase_dist_pkgdata_SCRIPTS = examples/autograder/setup.sh examples/autograder/run_autograder
nobase_dist_pkgdata_DATA = examples/board/board.ino examples/mouse/flood.py

maps/shipped_data.c: maps/embed.sh $(dist_rooms_DATA) $(dist_lessons_DATA) $(SHIPPED_CODE) Makefile
	$(AM_V_GEN)$(MKDIR_P) maps && (cd $(srcdir) && \
	$(SHELL) maps/embed.sh shipped_rooms $(dist_rooms_DATA) && \
	$(SHELL) maps/embed.sh shipped_programs $(SHIPPED_CODE) && \
	$(SHELL) maps/embed.sh shipped_lessons $(dist_lessons_DATA)) >$@.tmp && mv $@.tmp $@

# The manual's lists of options and keys, and the completion, come from the program's own tables.
noinst_PROGRAMS = src/tools/fill_manual src/tools/bash_completion
src_tools_fill_manual_LDADD = $(PROGRAM_LIBS)
src_tools_bash_completion_LDADD = $(PROGRAM_LIBS)
man_MANS = man/wavefront.1 man/wavefront-reference.1
MAN_TEMPLATES = $(man_MANS:.1=.1.in)
dist_man_MANS = man/wavefront-room.5 man/wavefront-maps.5

$(man_MANS): $(MAN_TEMPLATES) src/tools/fill_manual$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) man && \
	src/tools/fill_manual <$(srcdir)/$@.in >$@.tmp && mv $@.tmp $@

completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/wavefront

completion/wavefront: src/tools/bash_completion$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) completion && src/tools/bash_completion >$@.tmp && mv $@.tmp $@

# The folders that are the program's own go too, unless somebody has put more in them.
uninstall-hook:
	for folder in '$(roomsdir)' '$(lessonsdir)' '$(pkgdatadir)'/examples/autograder \
	    '$(pkgdatadir)'/examples/board '$(pkgdatadir)'/examples/mouse '$(pkgdatadir)'/examples '$(pkgdatadir)' \
	    '$(gallerydir)' '$(docdir)'; do \
	    rmdir "$(DESTDIR)$$folder" 2>/dev/null || true; done

# 'make bench' prints the figures of docs/benchmarks.md. PUBLIC_MAPS=folder gives it their data.
EXTRA_PROGRAMS = $(BENCHMARKS) $(CLIENTS) tests/fuzz/fuzzer
BENCHMARKS = tests/bench/wave_bench tests/bench/screen_bench tests/bench/crowd_bench \
	tests/bench/fleet_bench tests/bench/commands_bench
BENCH_FILES = tests/bench/bench.c tests/bench/bench.h
tests_bench_wave_bench_SOURCES = tests/bench/wave_bench.c $(BENCH_FILES)
tests_bench_screen_bench_SOURCES = tests/bench/screen_bench.c $(BENCH_FILES)
tests_bench_fleet_bench_SOURCES = tests/bench/fleet_bench.c $(BENCH_FILES)
tests_bench_crowd_bench_SOURCES = tests/bench/crowd_bench.c $(BENCH_FILES)
tests_bench_commands_bench_SOURCES = tests/bench/commands_bench.c $(BENCH_FILES)

installcheck-local:
	cd / && '$(DESTDIR)$(bindir)/wavefront' solve maze --summary && '$(DESTDIR)$(bindir)/wavefront' lesson

# The page needs Emscripten, so only `make page` builds it. A release's tarball has it ready.
READY_PAGE = $(srcdir)/web/wavefront.html

page: maps/shipped_data.c
	$(MAKE) -f $(srcdir)/web/page.mk srcdir=$(srcdir) WARNINGS='$(AM_CFLAGS)' $(PAGE_TARGET)

all-local:
	test -f wavefront.html || test ! -f $(READY_PAGE) || cp $(READY_PAGE) .

dist-hook: all-local
	if test ! -f $(READY_PAGE) && command -v emcc >/dev/null; then $(MAKE) page; fi
	if test -f wavefront.html; then rm -f $(distdir)/web/wavefront.html && cp wavefront.html $(distdir)/web/; \
	else echo "This tarball lacks the web page, which './bootstrap web' builds." >&2; fi

install-data-local:
	test ! -f wavefront.html || { $(MKDIR_P) '$(DESTDIR)$(pkgdatadir)' && \
	    $(INSTALL_DATA) wavefront.html '$(DESTDIR)$(pkgdatadir)'; }

uninstall-local:
	rm -f '$(DESTDIR)$(pkgdatadir)/wavefront.html'

clean-local:
	rm -rf page wavefront.html

.PHONY: bench gallery page terminfo
bench: wavefront$(EXEEXT) $(BENCHMARKS)
	$(AM_TESTS_ENVIRONMENT) for program in $(BENCHMARKS); do $$program '$(PUBLIC_MAPS)' || exit; done

# The commands are those that docs/gallery.md shows.
gallery: wavefront$(EXEEXT)
	./wavefront movie sample --width 880 -o $(srcdir)/docs/sample.gif
	sed -n '/^    wavefront movie sample/d; s/^    wavefront //p' $(srcdir)/docs/gallery.md | \
	    (cd $(srcdir)/docs/gallery && xargs -L 1 $(abs_builddir)/wavefront)

terminfo:
	tic -x -o terminfo.tmp $(srcdir)/src/term/rgb.terminfo
	infocmp -A terminfo.tmp -x -0 -q -Q2 wavefront-rgb | fold -w 96 | sed 's/.*/"&"/' \
	    >$(srcdir)/src/term/rgb_terminfo.inc
	rm -r terminfo.tmp

# tests/fuzz/run builds this one, with clang.
FUZZ_FILES = tests/fuzz/targets.c tests/fuzz/targets.h
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c $(FUZZ_FILES)
tests_fuzz_fuzzer_LDADD = $(PROGRAM_LIBS)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer

# The tests run these as students' programs.
CLIENTS = tests/programs/planner$(EXEEXT)
check_DATA = $(CLIENTS)
tests_programs_planner_LDADD =

if HAVE_TEST_LIBRARIES
tests_fuzz_fuzz_test_SOURCES = tests/fuzz/fuzz_test.c $(FUZZ_FILES)
tests_memory_allocation_test_SOURCES = tests/memory/allocation_test.c \
	tests/memory/faults.c tests/memory/faults.h
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/joint.c tests/support/joint.h \
	tests/support/editor.c tests/support/editor.h \
	tests/support/files.c tests/support/files.h \
	tests/support/marks.c tests/support/marks.h \
	tests/support/naive.c tests/support/naive.h \
	tests/support/program.c tests/support/program.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/rooms.c tests/support/rooms.h \
	tests/support/test.h
check_PROGRAMS = \
	tests/agents/cbs_test \
	tests/agents/corridor_test \
	tests/agents/lacam_test \
	tests/agents/reservations_test \
	tests/agents/whca_test \
	tests/cli/agents_test \
	tests/cli/help_test \
	tests/cli/bootstrap_test \
	tests/cli/manual_test \
	tests/cli/nothing_lost_test \
	tests/cli/outputs_test \
	tests/cli/solve_test \
	tests/cli/verify_test \
	tests/editor/dialogs_test \
	tests/editor/drawing_test \
	tests/editor/first_room_test \
	tests/editor/menu_test \
	tests/editor/folder_test \
	tests/editor/large_edit_test \
	tests/editor/legend_dialog_test \
	tests/editor/lesson_test \
	tests/editor/monkey_test \
	tests/editor/playback_test \
	tests/editor/repeating_test \
	tests/editor/revising_test \
	tests/editor/stopping_test \
	tests/export/editor_export_test \
	tests/export/export_test \
	tests/formats/communities_test \
	tests/formats/import_test \
	tests/formats/legend_test \
	tests/formats/room_format_test \
	tests/formats/ros_test \
	tests/formats/safe_save_test \
	tests/formats/text_test \
	tests/fuzz/fuzz_test \
	tests/map/cleaning_test \
	tests/map/transform_test \
	tests/memory/allocation_test \
	tests/modes/crowd_test \
	tests/modes/large_map_test \
	tests/modes/lectures_test \
	tests/modes/modes_test \
	tests/modes/search_test \
	tests/modes/solution_test \
	tests/modes/watch_test \
	tests/mouse/mouse_test \
	tests/paint/display_test \
	tests/search/algorithms_test \
	tests/search/arm_test \
	tests/search/journey_test \
	tests/modes/arm_mode_test \
	tests/search/repair_test \
	tests/search/robot_test \
	tests/search/senses_test \
	tests/search/wave_test \
	tests/teach/check_test \
	tests/teach/class_test \
	tests/teach/dealing_test \
	tests/teach/table_fairness_test \
	tests/teach/wave_fairness_test \
	tests/teach/marking_test \
	tests/teach/paths_test \
	tests/teach/course_test \
	tests/teach/function_test \
	tests/teach/table_test \
	tests/term/graphics_test \
	tests/term/keyboard_test \
	tests/term/terminal_test
TESTS = $(check_PROGRAMS)
AM_CPPFLAGS += -I$(srcdir)/tests $(TEST_CFLAGS)
AM_TESTS_ENVIRONMENT = export WAVEFRONT='$(abs_builddir)/wavefront' SOURCE_DIR='$(abs_srcdir)';
else
check-local:
	@echo "The tests need cmocka and libvterm; ./bootstrap test installs them." >&2; exit 1
endif

dist_doc_DATA = README NEWS docs/algorithms.md docs/architecture.md docs/assignments.md \
	docs/benchmarks.md docs/editing.md docs/gallery.md docs/robots.md docs/teaching.md docs/web.md docs/sample.gif
gallerydir = $(docdir)/gallery
dist_gallery_DATA = docs/gallery/wave.png docs/gallery/astar.png docs/gallery/agents.png \
	docs/gallery/compare.png docs/gallery/print.png docs/gallery/arm.gif
EXTRA_DIST = bootstrap packaging tests/board CONTRIBUTING src/term/rgb.terminfo src/term/rgb_terminfo.inc \
	maps/embed.sh $(MAN_TEMPLATES) tests/fixtures tests/bench/scipy_flood.py \
	tests/programs/searches.py tests/bench/mutation tests/core tests/web src/web web tests/bench/page_astar.c \
	eslint.config.js package.json package-lock.json \
	tests/fuzz/run tests/fuzz/inputs $(SHIPPED_CODE)
CLEANFILES = $(EXTRA_PROGRAMS) maps/shipped_data.c $(man_MANS) completion/wavefront
