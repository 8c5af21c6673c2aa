#include "search/wave/blocks.h"

#include <string.h>

#include "base/progress.h"

/* Bit 8 * y + x stands for the cell at x, y in the block. */
struct block {
    uint64_t empty;
    uint64_t passable; /* cells that a diagonal may pass beside */
    uint64_t newest, coming;
    int first_cell;
};

static const uint64_t west_edge = 0x0101010101010101U;
static const uint64_t east_edge = 0x8080808080808080U;
static const uint64_t corners = 0x8100000000000081U;

/* Returns a bit mask of the free cells among the next `count` cells, up to eight. */
static inline uint64_t free_in_row(const uint8_t *ground, int count, uint8_t blocking)
{
    const uint64_t ones = 0x0101010101010101U;
    const uint64_t gather = 0x0102040810204080U; /* sends bit 8 * x to bit 56 + x */
    uint8_t row[8];
    if (count < 8) {
        memset(row, blocking, sizeof row);
        ground = memcpy(row, ground, (size_t)count);
    }
    uint64_t eight = (uint64_t)ground[0] | (uint64_t)ground[1] << 8 | (uint64_t)ground[2] << 16 |
                     (uint64_t)ground[3] << 24 | (uint64_t)ground[4] << 32 |
                     (uint64_t)ground[5] << 40 | (uint64_t)ground[6] << 48 |
                     (uint64_t)ground[7] << 56;
    eight &= blocking * ones; /* only the low two bits of each byte can now be set */
    return (~(eight | eight >> 1) & ones) * gather >> 56;
}

static int block_index(const struct wave_blocks *blocks, struct point at)
{
    return (at.y / 8 + 1) * blocks->across + at.x / 8 + 1;
}

static uint64_t block_bit(struct point at)
{
    return (uint64_t)1 << (at.y % 8 * 8 + at.x % 8);
}

static void pack_block(struct block *block, const struct space *space, struct point corner)
{
    uint64_t free_cells = 0;
    int first = space_index(space, corner);
    for (int y = 0; y < min(8, space->height - corner.y); y++)
        free_cells |= free_in_row(&space->ground[first + y * space->stride],
                                  space->width - corner.x, space->blocking)
                      << 8 * y;
    *block = (struct block){free_cells, space->blocked_sides_allowed == 2 ? UINT64_MAX : free_cells,
                            .first_cell = first};
}

/*
 * Adds a cell to the newest ring, and clears the `empty` bit of it and its numbered neighbours.
 * Older numbered cells can stay marked as empty, because the wave never comes next to them again.
 */
static void mark_newest(struct wave_blocks *blocks, const struct wave *wave, int cell)
{
    struct point at = space_point(wave->space, cell);
    struct block *block = &blocks->blocks[block_index(blocks, at)];
    if (block->newest == 0)
        blocks->newest[blocks->newest_count++] = block_index(blocks, at);
    block->newest |= block_bit(at);
    for (enum direction way = NORTH; way <= NO_DIRECTION; way++) {
        struct point beside = point_add(at, direction_step(way));
        if (wave_reached(wave, space_neighbour(wave->space, cell, way)))
            blocks->blocks[block_index(blocks, beside)].empty &= ~block_bit(beside);
    }
}

bool wave_blocks_init(struct wave_blocks *blocks, const struct wave *wave, int front)
{
    const struct space *space = wave->space;
    *blocks = (struct wave_blocks){.across = divide_up(space->width, 8) + 2};
    size_t count = (size_t)blocks->across * (size_t)(divide_up(space->height, 8) + 2);
    blocks->blocks = calloc(count, sizeof *blocks->blocks);
    blocks->newest = malloc(count * sizeof(int));
    blocks->coming = malloc(count * sizeof(int));
    if (!blocks->blocks || !blocks->newest || !blocks->coming)
        return false;

    for (int bit = 0; bit < COUNT_OF(blocks->offsets); bit++)
        blocks->offsets[bit] = bit / 8 * space->stride + bit % 8;
    for (struct point corner = {0, 0}; corner.y < space->height; corner.y += 8) {
        if (!progress_report(wave->reached, space->size))
            return false;
        for (corner.x = 0; corner.x < space->width; corner.x += 8)
            pack_block(&blocks->blocks[block_index(blocks, corner)], space, corner);
    }
    for (int place = front; place < wave->queue.count; place++)
        mark_newest(blocks, wave, wave->queue.items[place]);
    return true;
}

void wave_blocks_free(struct wave_blocks *blocks)
{
    free(blocks->blocks);
    free(blocks->newest);
    free(blocks->coming);
    *blocks = (struct wave_blocks){0};
}

/* These shift cells by one step: within their block, or (to_*) into the adjacent block. */
static inline uint64_t sideways(uint64_t cells)
{
    return (cells << 1 & ~west_edge) | (cells >> 1 & ~east_edge);
}

static inline uint64_t up_and_down(uint64_t cells)
{
    return cells << 8 | cells >> 8;
}

static inline uint64_t to_west(uint64_t cells)
{
    return (cells & west_edge) << 7;
}

static inline uint64_t to_east(uint64_t cells)
{
    return (cells & east_edge) >> 7;
}

static inline uint64_t to_north(uint64_t cells)
{
    return cells << 56;
}

static inline uint64_t to_south(uint64_t cells)
{
    return cells >> 56;
}

/* Adds the empty cells among `cells` to the next ring. Returns the new end of the block list. */
static inline int *offer(struct block *all, int index, uint64_t cells, int *end)
{
    uint64_t taken = cells & all[index].empty;
    *end = index;
    end += (taken != 0) & (all[index].coming == 0);
    all[index].coming |= taken;
    return end;
}

/* A diagonal move is computed as two straight steps through a passable cell. */
static int *spread_block(struct block *all, int here, int across, int *end)
{
    uint64_t cells = all[here].newest;
    uint64_t via_row = sideways(cells) & all[here].passable;
    uint64_t via_column = up_and_down(cells) & all[here].passable;
    uint64_t via_west = to_west(cells) & all[here - 1].passable;
    uint64_t via_east = to_east(cells) & all[here + 1].passable;
    uint64_t via_north = to_north(cells) & all[here - across].passable;
    uint64_t via_south = to_south(cells) & all[here + across].passable;

    end = offer(all, here, sideways(cells | via_column) | up_and_down(cells | via_row), end);
    end = offer(all, here - 1, to_west(cells | via_column) | up_and_down(via_west), end);
    end = offer(all, here + 1, to_east(cells | via_column) | up_and_down(via_east), end);
    end = offer(all, here - across, to_north(cells | via_row) | sideways(via_north), end);
    end = offer(all, here + across, to_south(cells | via_row) | sideways(via_south), end);
    if (cells & corners) {
        end = offer(all, here - across - 1, to_north(via_west) | to_west(via_north), end);
        end = offer(all, here - across + 1, to_north(via_east) | to_east(via_north), end);
        end = offer(all, here + across - 1, to_south(via_west) | to_west(via_south), end);
        end = offer(all, here + across + 1, to_south(via_east) | to_east(via_south), end);
    }
    return end;
}

int *wave_blocks_spread(struct wave_blocks *blocks, struct wave *wave, uint16_t number, int *end)
{
    int *coming = blocks->coming;
    int *coming_end = coming;
    for (int i = 0, count = blocks->newest_count; i < count; i++)
        coming_end = spread_block(blocks->blocks, blocks->newest[i], blocks->across, coming_end);
    blocks->coming = blocks->newest;
    blocks->newest = coming;
    blocks->newest_count = (int)(coming_end - coming);

    for (uint16_t *numbers = wave->numbers; coming < coming_end; coming++) {
        struct block *block = &blocks->blocks[*coming];
        int first = block->first_cell;
        block->newest = block->coming;
        block->empty &= ~block->coming;
        block->coming = 0;
        for (uint64_t cells = block->newest; cells != 0; cells &= cells - 1) {
            int cell = first + blocks->offsets[lowest_bit(cells)];
            numbers[cell] = number;
            *end++ = cell;
        }
    }
    return end;
}
