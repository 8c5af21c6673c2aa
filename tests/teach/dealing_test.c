/* The rooms of one class are equally hard. */
#include "support/test.h"

#include <math.h>

#include "search/algorithm.h"
#include "support/files.h"
#include "support/marks.h"
#include "support/naive.h"
#include "support/rooms.h"

struct walls_effect {
    int detour, affected;
};

static struct walls_effect effect_of_walls(const struct room *room)
{
    struct room open = without(room, true, false);
    int *steps = naive_steps_to_goal(room);
    int *direct = naive_steps_to_goal(&open);
    int start = grid_index(&room->grid, room->start);
    struct walls_effect effect = {steps[start] - direct[start], 0};
    for (int i = 0; i < count_cells(room); i++)
        effect.affected += steps[i] > direct[i] && steps[i] < steps[start];
    free(steps);
    free(direct);
    return effect;
}

TEST(every_room_of_a_class_needs_a_detour_of_the_same_size)
{
    for (int kind = 0; kind < 4; kind++) {
        class_t class = deal_rooms(kind < 2 ? "wave" : "astar", (enum moves)(kind % 2),
                                   kind < 2 ? (struct point){12, 8} : (struct point){7, 5});
        struct walls_effect first = effect_of_walls(&class.items[0].room);
        assert_true(first.detour > 0);
        for (int i = 1; i < class.count; i++) {
            struct walls_effect effect = effect_of_walls(&class.items[i].room);
            assert_int_equal(effect.detour, first.detour);
            assert_true(100 * abs(effect.affected - first.affected) <= 36 * first.affected);
        }
        class_free(&class);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_room_of_a_class_needs_a_detour_of_the_same_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
