#include "editor/layout.h"

#include "editor/commands/menu_table.h"
#include "paint/cells/slide.h"

enum {
    SLIDE_ROWS = 3,
    PLAY_BUTTON_WIDTH = 4,
    TIMELINE_LABEL_WIDTH = 34,
    PROGRESS_WIDTH = 17,
    CODE_WIDTH = 50,
    NARROWEST_TIMELINE = 30,
    WIDEST_WINDOW = 120,
    TALLEST_WINDOW = 44,
};

/* With pixel graphics, the caption grows with the window. The status line's row stays text. */
static struct layout picture_lesson_layout(int width, int height)
{
    int rows = min(max(SLIDE_ROWS, height / 7), height / 3);
    return (struct layout){
        .body = {0, 0, width, max(0, height - 2 - rows)},
        .slide = {1, height - 2 - rows, max(0, width - 2), rows},
        .status = {0, height - 2, width, 1},
        .hints = {0, height - 1, width, 1},
    };
}

static int count_caption_rows(const struct editor *editor)
{
    const struct lesson *lesson = &editor->lesson;
    struct rect nowhere = {.width = min(editor->screen_size.x - 2, WIDEST_WINDOW)};
    int rows = lesson_shows_slides(lesson) ? SLIDE_ROWS : 1;
    if (lesson->tallest.y > 0 && lesson->tallest.x == editor->screen_size.x)
        return lesson->tallest.y;
    for (int i = 0; i < lesson->slides.count; i++)
        if (!lesson->slides.items[i].is_text_alone)
            rows = max(rows, slide_draw_caption(NULL, nowhere, lesson->slides.items[i].caption));
    return rows;
}

void layout_measure_captions(struct editor *editor)
{
    editor->lesson.tallest = (struct point){editor->screen_size.x, count_caption_rows(editor)};
}

/* All slides get the height of the tallest caption, so that the board does not move. */
static struct layout lesson_layout(const struct editor *editor)
{
    int width = editor->screen_size.x;
    int height = editor->screen_size.y;
    int rows = min(count_caption_rows(editor), height / 2);
    return (struct layout){
        .body = {0, 0, width, max(0, height - 1 - rows)},
        .slide = {max(1, (width - WIDEST_WINDOW) / 2), height - 1 - rows,
                  min(width - 2, WIDEST_WINDOW), rows},
        .status = {0, height - 2, width, 1},
        .hints = {0, height - 1, width, 1},
    };
}

static struct layout board_only_layout(const struct editor *editor)
{
    const struct grid *grid = &editor->document.room.grid;
    struct rect all = rect_of((struct point){0, 0}, editor->screen_size);
    return (struct layout){
        .body = all,
        .parts = {{all, {grid->width, grid->height}, .is_picture = true},
                  .panel.width = editor->modes.preferences.panel},
    };
}

struct layout layout_of(const struct editor *editor)
{
    if (editor->is_board_only)
        return board_only_layout(editor);
    struct theme theme = editor_theme(editor);
    int width = editor->screen_size.x;
    int height = editor->screen_size.y;
    int label_width = width >= 2 * TIMELINE_LABEL_WIDTH ? TIMELINE_LABEL_WIDTH : 1;

    struct layout layout = {
        .menu_bar = {0, 0, width, 1},
        .body = {0, 1, width, max(0, height - 4)},
        .timeline = {0, height - 3, width, 1},
        .track = {PLAY_BUTTON_WIDTH, height - 3, max(1, width - PLAY_BUTTON_WIDTH - label_width),
                  1},
        .status = {0, height - 2, width, 1},
        .hints = {0, height - 1, width, 1},
    };
    if (lesson_shows_slides(&editor->lesson)) {
        layout = theme.graphics ? picture_lesson_layout(width, height) : lesson_layout(editor);
    } else if (lesson_is_on(&editor->lesson)) {
        layout.slide = (struct rect){1, 1, width - 2, min(count_caption_rows(editor), height / 3)};
        layout.body.y += layout.slide.height;
        layout.body.height = max(0, layout.body.height - layout.slide.height);
    }
    layout.parts = arrange(editor_shown(editor), layout.body, &theme,
                           editor->modes.preferences.insists_on_panel);
    /* Without the panel, the highlighted line of pseudocode shares the timeline's row. */
    if (layout.parts.panel.width == 0 && layout.parts.panes[0].width == 0 &&
        editor->modes.preferences.panel &&
        layout.timeline.width >= CODE_WIDTH + NARROWEST_TIMELINE) {
        layout.code = (struct rect){0, layout.timeline.y, CODE_WIDTH, 1};
        layout.timeline = (struct rect){CODE_WIDTH, layout.timeline.y, width - CODE_WIDTH, 1};
        layout.track.x += CODE_WIDTH;
        bool is_short = layout.timeline.width < 2 * TIMELINE_LABEL_WIDTH;
        layout.track.width = layout.timeline.width - PLAY_BUTTON_WIDTH -
                             (is_short ? PROGRESS_WIDTH : TIMELINE_LABEL_WIDTH);
    }
    return layout;
}

struct projection layout_projection(const struct editor *editor)
{
    return project(layout_of(editor).parts.board, editor->camera);
}

bool layout_minimap(const struct editor *editor, struct projection *minimap)
{
    enum {
        NARROWEST = 12,
        WIDEST = 40,
    };
    const struct mode *mode = editor_shown(editor);
    struct projection view = layout_projection(editor);
    struct rect board = view.frame.area;
    int width = clamp(board.width / 5, NARROWEST, WIDEST);
    int height = width / 2;
    if (!editor->modes.preferences.minimap || mode_outline(mode).panes > 0 ||
        projection_shows_whole_room(&view) || board.width < 2 * width ||
        board.height < 3 * height / 2)
        return false;

    struct frame frame = {{0, 0, width, height},
                          view.frame.room_size,
                          .half_rows = view.frame.half_rows || view.frame.is_picture};
    struct camera camera = {.zoom = min(zoom_to_fit(frame), zoom_of_single_pixels())};
    struct rect pixels = project(frame, camera).pixels;
    frame.area.width = pixels.width + 2;
    frame.area.height = divide_up(pixels.height, 2);
    frame.area.x = board.x + board.width - frame.area.width - 1;
    frame.area.y = board.y + board.height - frame.area.height - 1;

    struct rect cursor = projection_cell(&view, editor->cursor);
    bool is_in_the_way = cursor.x + cursor.width >= frame.area.x - 1 &&
                         cursor.y + cursor.height >= 2 * (frame.area.y - 1);
    if (is_in_the_way)
        frame.area.x = view.pixels.x + 1;
    *minimap = project(frame, camera);
    return true;
}

/* Maps 0..from onto 0..to, rounding to the nearest integer. */
static int rescale(int value, int from, int to)
{
    return from > 0 ? (int)((2LL * clamp(value, 0, from) * to + from) / (2LL * from)) : 0;
}

int layout_track_column(struct rect track, int frame, int last_frame)
{
    return track.x + rescale(frame, last_frame, track.width - 1);
}

int layout_track_frame(struct rect track, int column, int last_frame)
{
    return rescale(column - track.x, track.width - 1, last_frame);
}

struct rect layout_window(const struct editor *editor)
{
    struct rect area = {0, 1, editor->screen_size.x, max(0, editor->screen_size.y - 2)};
    return rect_inset(area, max(0, area.width - WIDEST_WINDOW) / 2,
                      max(0, area.height - TALLEST_WINDOW) / 2);
}

struct rect layout_picker_list(const struct editor *editor)
{
    struct rect list = rect_inset(layout_window(editor), 1, 1);
    return (struct rect){list.x, list.y + 1, min(list.width, max(22, list.width / 4)),
                         max(0, list.height - 1)};
}

struct rect layout_menu_title(int column)
{
    struct rect title = {0, 0, 0, 1};
    for (int i = 0; i <= column; i++)
        title =
            (struct rect){title.x + title.width, 0, canvas_text_width(menu_bar[i].label) + 2, 1};
    return title;
}

int layout_menu_at(struct point at)
{
    for (int column = 0; menu_bar[column].label; column++)
        if (rect_contains(layout_menu_title(column), at))
            return column;
    return -1;
}

/* The list ends above the status line, which explains the chosen item. */
struct menu_layout layout_menu(const struct editor *editor)
{
    enum {
        KEY_WIDTH = 9,
        SEARCH_WIDTH = 44,
    };
    const struct menu *menu = &editor->menu;
    bool searches = menu->query.text[0] != '\0';
    bool explains =
        !searches && menu->setting && (menu->setting->says || menu->setting->choice_help);
    int label_width = searches        ? SEARCH_WIDTH
                      : menu->setting ? canvas_text_width(menu->setting->label)
                                      : 0;
    int help_width = 0;
    for (int i = 0; !searches && i < menu->items.count; i++) {
        label_width = max(label_width, canvas_text_width(menu->items.items[i].label));
        help_width = max(help_width, explains ? canvas_text_width(menu->items.items[i].help) : 0);
    }
    int width = min(editor->screen_size.x,
                    2 + MENU_INDENT + label_width + (explains ? 3 + help_width : KEY_WIDTH));
    int rows = clamp(menu->items.count, 1, max(1, editor->screen_size.y - 5 - searches));
    int left = min(searches ? 0 : layout_menu_title(menu->column).x, editor->screen_size.x - width);
    return (struct menu_layout){{left, 1, width, rows + 2 + searches},
                                {left + 1, 2 + searches, width - 2, rows},
                                explains ? label_width + 1 : 0};
}

struct dialog_layout layout_dialog(const struct editor *editor)
{
    enum {
        WIDTH = 58
    };
    bool has_field = editor->focus == FOCUS_PROMPT && editor->prompt.fixed > 0;
    if (editor->is_board_only || (!has_field && editor->focus != FOCUS_QUESTION))
        return (struct dialog_layout){0};
    struct rect area = layout_window(editor);
    int width = min(area.width, WIDTH);
    int rows =
        canvas_paragraph_height(has_field ? editor->prompt.help : editor->question.text, width - 7);
    int height = rows + 6 + 2 * has_field;
    struct rect window = {(editor->screen_size.x - width) / 2,
                          area.y + max(0, area.height - 1 - height) / 2, width, height};
    struct rect text = {window.x + 3, window.y + 2, width - 6, rows};
    return (struct dialog_layout){window,
                                  text,
                                  {text.x, text.y + rows + 1, text.width, has_field},
                                  {text.x - 1, window.y + height - 3, text.width + 2, 1}};
}

struct symbol_layout layout_symbols(const struct editor *editor)
{
    enum {
        WIDTH = 76,
        LIST_WIDTH = 32,
        FEWEST_ROWS = 11,
        OTHER_ROWS = 7, /* the frame, the question and the symbol map, and the gaps between */
    };
    int rows = max(FEWEST_ROWS, editor->symbol_dialog.count + 1);
    struct rect area = layout_window(editor);
    area.height = max(0, area.height - 1); /* so that the status line shows */
    struct rect window = rect_inset(area, max(0, area.width - WIDTH) / 2,
                                    max(0, area.height - rows - OTHER_ROWS) / 2);
    struct rect list = {window.x + 1, window.y + 5, LIST_WIDTH, editor->symbol_dialog.count};
    return (struct symbol_layout){window,
                                  list,
                                  {list.x + list.width + 1, window.y + 3,
                                   max(0, window.width - list.width - 4),
                                   max(0, window.height - OTHER_ROWS + 1)}};
}
