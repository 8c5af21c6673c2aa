/*
 * People mark places on a floor plan with coloured dots, which should not be read as walls. The
 * pixels of each hue are grouped into patches, each kept as a bounding box. If a hue has only a few
 * small patches, and few pixels compared with the walls, its patches are marks and become floor.
 */
#include "formats/image/image.h"

enum {
    HUES = 8,
    KIND_BITS = (1 << HUE_SHIFT) - 1,
    MOST_MARKS = 4,    /* the most marks that one hue may have */
    MARKS_TO_SIDE = 8, /* a mark may span up to 1/8 of the image's longer side */
    ALWAYS_SMALL = 3,  /* a mark this many pixels across is allowed in any image */
    GAP_IN_A_MARK = 2,
};

struct hue {
    struct rect patches[MOST_MARKS];
    int count;
    bool is_widespread; /* it has more than MOST_MARKS patches, or a large one */
    long pixels, blocking;
};

static void add_pixel(struct hue *hue, struct point at, int largest)
{
    int patch = 0;
    while (patch < hue->count &&
           !rect_contains(rect_inset(hue->patches[patch], -GAP_IN_A_MARK, -GAP_IN_A_MARK), at))
        patch++;
    if (patch == MOST_MARKS) {
        hue->is_widespread = true;
        return;
    }
    hue->count = max(hue->count, patch + 1);
    struct rect *grown = &hue->patches[patch];
    *grown = rect_union(*grown, rect_at(at));
    hue->is_widespread |= max(grown->width, grown->height) > largest;
}

/* Collects the patches and pixel counts of each hue. Returns how many cells are not floor. */
static long survey(const struct grid *grid, struct hue hues[HUES])
{
    int largest = max(ALWAYS_SMALL, max(grid->width, grid->height) / MARKS_TO_SIDE);
    long blocking = 0;
    for (struct point at = {0, 0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            struct hue *hue = &hues[grid_get(grid, at) >> HUE_SHIFT];
            bool blocks = (grid_get(grid, at) & KIND_BITS) != CELL_FLOOR;
            hue->pixels++;
            hue->blocking += blocks;
            blocking += blocks;
            if (hue > hues && !hue->is_widespread)
                add_pixel(hue, at, largest);
        }
    }
    return blocking;
}

void image_read_marks(struct grid *grid, struct import *import)
{
    static const char *const names[HUES] = {"",     "red",     "green", "yellow",
                                            "blue", "magenta", "cyan",  ""};
    struct hue hues[HUES] = {0};
    bool is_mark[HUES] = {false};
    char marks[256] = "";
    char others[64] = "";
    long blocking = survey(grid, hues);
    for (int i = 1; i < HUES; i++) {
        const struct hue *hue = &hues[i];
        /* In a very small image, the walls themselves are small patches. */
        is_mark[i] = !hue->is_widespread &&
                     (hue->pixels == 1 || 2 * hue->pixels <= blocking - hue->blocking);
        for (int patch = 0; is_mark[i] && patch < hue->count; patch++) {
            struct rect box = hue->patches[patch];
            TEXT_APPEND(marks, "%s%s at %d,%d", marks[0] ? ", " : "", names[i],
                        box.x + box.width / 2, box.y + box.height / 2);
        }
        if (!is_mark[i] && hue->blocking > 0)
            text_add_item(others, sizeof others, names[i]);
    }
    for (size_t i = 0; i < grid_size(grid); i++)
        grid->cells[i] =
            is_mark[grid->cells[i] >> HUE_SHIFT] ? CELL_FLOOR : grid->cells[i] & KIND_BITS;
    text_end_list(others, sizeof others, "or");
    if (marks[0])
        import_note(import, "coloured marks are read as floor: %s", marks);
    if (others[0])
        import_note(import, "what is %s is read by its darkness, and blocks", others);
}
