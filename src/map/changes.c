#include "map/changes.h"

enum {
    AREAS_TRIED = 4, /* shapes are drawn row by row, so changes alternate between their sides */
    SHARED_AREA_CELLS = 64 * 64,
};

static struct changed_area *area_before_newest(struct changes *changes, int age)
{
    return &changes->ring[(changes->newest + CHANGES_KEPT - age) % CHANGES_KEPT];
}

static void take_in(struct changed_area *area, struct changed_area other)
{
    area->cells = rect_union(area->cells, other.cells);
    if (other.revision > area->revision)
        area->revision = other.revision;
}

void changes_note(struct changes *changes, struct rect cells)
{
    struct changed_area change = {cells, ++changes->revision};
    for (int age = 0; age < AREAS_TRIED; age++) {
        struct changed_area *recent = area_before_newest(changes, age);
        if (recent->revision > 0 &&
            rect_area(rect_union(recent->cells, cells)) <= SHARED_AREA_CELLS) {
            take_in(recent, change);
            return;
        }
    }
    struct changed_area *oldest = area_before_newest(changes, CHANGES_KEPT - 1);
    take_in(area_before_newest(changes, CHANGES_KEPT - 2), *oldest);
    *oldest = change;
    changes->newest = (changes->newest + 1) % CHANGES_KEPT;
}

void changes_since(const struct changes *changes, unsigned long revision, struct rect bounds,
                   struct areas *areas)
{
    areas->count = 0;
    areas->cells = 0;
    for (int i = 0; revision < changes->revision && i < CHANGES_KEPT; i++) {
        struct rect cells = rect_overlap(changes->ring[i].cells, bounds);
        if (changes->ring[i].revision > revision && rect_area(cells) > 0) {
            areas->items[areas->count++] = cells;
            areas->cells += rect_area(cells);
        }
    }
    if (areas->cells > rect_area(bounds))
        *areas = (struct areas){1, rect_area(bounds), {bounds}};
}
