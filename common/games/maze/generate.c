/* Digging mazes on the lattice: the generator, and the recipes that redo a whole level. */
#include "games/maze/lattice.h"

#include "base/limits.h"
#include "base/search.h"
#include "model/place.h"

#include <glib/gi18n.h>

enum {
    STYLE_WINDING,
    STYLE_BRANCHING,
    STYLE_GALLERIES,
    STYLE_LOOPS,
    STYLE_ROUND,
    STYLE_HEART
};
enum {
    USUAL_PITCH = 28
};

static const PfChoice styles[] = {
    /* Translators: a style of maze, with long and twisting corridors. */
    [STYLE_WINDING] = {"winding", N_("Winding")},
    [STYLE_BRANCHING] = {"branching", N_("Branching")},
    /* Translators: a style of maze, with long and straight corridors. */
    [STYLE_GALLERIES] = {"galleries", N_("Galleries")},
    [STYLE_LOOPS] = {"loops", N_("With Loops")},
    [STYLE_ROUND] = {"round", N_("In a Circle")},
    [STYLE_HEART] = {"heart", N_("In a Heart")},
};

typedef struct {
    PfDraft *draft;
    MazeLattice lattice;
    PfRandom *random;
} Site;

static void paint(const Site *site, PfBox box, PfColor color)
{
    pf_grid_fill(pf_draft_layer(site->draft, MAZE_PICTURE), box, color);
}

static void dig(const Site *site, PfPoint from, PfPoint to)
{
    paint(site, maze_rooms_between(&site->lattice, from, to), MAZE_FLOOR);
}

static PfPoint last_room(const Site *site)
{
    return (PfPoint){site->lattice.rooms.width - 1, site->lattice.rooms.height - 1};
}

static PfPoint random_room(const Site *site)
{
    const int32_t x = pf_random_between(site->random, 0, last_room(site).x);
    return (PfPoint){x, pf_random_between(site->random, 0, last_room(site).y)};
}

/* The corner of a square of `size` in the middle of a room. */
static PfPoint middle_of(const Site *site, PfPoint room, int32_t size)
{
    const PfBox inside = maze_rooms_between(&site->lattice, room, room);
    return (PfPoint){inside.x + (inside.width - size) / 2, inside.y + (inside.height - size) / 2};
}

static void place_ends(const Site *site, PfPoint first, PfPoint last)
{
    pf_object_place(site->draft, MAZE_START, 0,
                    middle_of(site, first, maze_runner_size(site->draft)));
    maze_put_goal(site->draft, maze_rooms_between(&site->lattice, last, last));
}

/* A solid picture, to be dug from its top left to its bottom right. */
static Site begin(PfDraft *draft, PfRandom *random)
{
    const Site site = {draft, maze_lattice_of(draft), random};
    paint(&site, pf_level_bounds(draft), MAZE_WALL);
    place_ends(&site, (PfPoint){0, 0}, last_room(&site));
    return site;
}

static PfBitmask *all_rooms(const Site *site)
{
    PfBitmask *rooms = pf_bitmask_new(site->lattice.rooms.width, site->lattice.rooms.height);
    pf_bitmask_invert(rooms);
    return rooms;
}

/* Grows a tree through the rooms of `undug`. Going on from the newest room makes long winding
 * ways; going on from any, as it does `branching` times in a hundred, makes many short ones. */
static void grow_tree(const Site *site, PfBitmask *undug, PfPoint root, int32_t branching)
{
    g_autoptr(PfPath) growing = pf_path_new();
    pf_path_append(growing, root);
    pf_bitmask_put(undug, root, false);
    dig(site, root, root);
    while (growing->len > 0) {
        const int32_t newest = (int32_t)growing->len - 1;
        const guint index = (guint)(pf_random_between(site->random, 1, 100) > branching
                                        ? newest
                                        : pf_random_between(site->random, 0, newest));
        const PfPoint room = pf_path_at(growing, index);

        PfPoint choices[PF_N_DIRECTIONS];
        int32_t n_choices = 0;
        for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++) {
            if (pf_bitmask_get(undug, pf_point_step(room, way, 1)))
                choices[n_choices++] = pf_point_step(room, way, 1);
        }
        if (n_choices == 0) {
            g_array_remove_index_fast(growing, index);
            continue;
        }
        const PfPoint next = choices[pf_random_between(site->random, 0, n_choices - 1)];
        pf_bitmask_put(undug, next, false);
        dig(site, room, next);
        pf_path_append(growing, next);
    }
}

/* The sidewinder algorithm: each row is cut into galleries, and each gallery has one way up. */
static void dig_galleries(const Site *site)
{
    const PfPoint last = last_room(site);
    dig(site, (PfPoint){0, 0}, (PfPoint){last.x, 0});
    for (int32_t y = 1; y <= last.y; y++) {
        for (int32_t left = 0, right = 0; left <= last.x; left = right + 1) {
            right = left + pf_random_between(site->random, 0, 5);
            right = MIN(right, last.x);
            const int32_t stair = pf_random_between(site->random, left, right);
            dig(site, (PfPoint){left, y}, (PfPoint){right, y});
            dig(site, (PfPoint){stair, y}, (PfPoint){stair, y - 1});
        }
    }
}

static bool is_in_shape(size_t style, PfBox rooms, PfPoint room)
{
    /* From -1000 to 1000, and up is positive. */
    const int64_t x = (2 * room.x + 1) * INT64_C(1000) / rooms.width - 1000;
    const int64_t y = 1000 - (2 * room.y + 1) * INT64_C(1000) / rooms.height;
    if (style == STYLE_ROUND)
        return x * x + y * y <= INT64_C(1030) * 1030;
    const int64_t from_lobe = llabs(x) - 480;
    return from_lobe * from_lobe + (y - 450) * (y - 450) <= INT64_C(540) * 540 ||
           (y <= 450 && llabs(x) <= (y + 1080) * 3 / 4 && llabs(x) <= 960);
}

/* Only the shape's rooms get walls, so that it stands out against plain floor. */
static void dig_shape(const Site *site, size_t style, int32_t branching)
{
    g_autoptr(PfBitmask) shape = all_rooms(site);
    for (PfPoint room = {0, 0}; room.y < shape->height; room.y++) {
        for (room.x = 0; room.x < shape->width; room.x++)
            pf_bitmask_put(shape, room, is_in_shape(style, site->lattice.rooms, room));
    }
    const PfPoint middle = pf_box_middle(site->lattice.rooms);
    pf_bitmask_put(shape, middle, true); /* the smallest shape still has two rooms */
    pf_bitmask_put(shape, pf_point_step(middle, PF_UP, 1), true);
    g_autoptr(PfBitmask) joined = pf_bitmask_take_region(shape, middle);

    PfPoint first = middle, last = middle;
    paint(site, pf_level_bounds(site->draft), MAZE_FLOOR);
    for (PfPoint room = {0, 0}; room.y < joined->height; room.y++) {
        for (room.x = 0; room.x < joined->width; room.x++) {
            if (!pf_bitmask_get(joined, room))
                continue;
            paint(site,
                  pf_box_grow(maze_rooms_between(&site->lattice, room, room), site->lattice.wall),
                  MAZE_WALL);
            first = room.y < first.y ? room : first;
            last = room;
        }
    }
    place_ends(site, first, last);
    grow_tree(site, joined, middle, branching);
}

/* Each patrol comes out of a side passage and across the way to the goal, so it must be timed. */
static void add_patrols(const Site *site, int32_t count)
{
    const int32_t runner = maze_runner_size(site->draft), size = MAX(runner * 4 / 5, 1);
    g_autoptr(PfBitmask) room = maze_room_between(maze_walls_of(site->draft), runner);
    g_autoptr(PfPath) route =
        pf_search_route(room, pf_box_corner(pf_object_box(site->draft, MAZE_START, 0)),
                        pf_object_box(site->draft, MAZE_GOAL, 0));

    for (int32_t i = 1; i <= count; i++) {
        const size_t leg = 1 + (route->len - 2) * (size_t)i / (size_t)(count + 1);
        const PfPoint at = pf_path_at(route, leg);
        const PfPoint crossing = {at.x / site->lattice.pitch, at.y / site->lattice.pitch};
        const PfDirection way = pf_direction_turn(
            pf_direction_toward(pf_path_at(route, leg - 1), at), i % 2 == 0 ? 1 : -1);
        const PfPoint lair = pf_point_step(crossing, way, 2);
        if (!pf_box_contains(site->lattice.rooms, lair))
            continue;
        dig(site, crossing, lair);
        const size_t index = pf_level_count(site->draft, MAZE_PATROLS);
        pf_draft_record(site->draft, MAZE_PATROLS, index)->values[MAZE_PATROL_SIZE] = size;
        PfRecord *patrol =
            pf_object_place(site->draft, MAZE_PATROLS, index, middle_of(site, lair, size));
        patrol->values[pf_direction_is_vertical(way) ? MAZE_PATROL_DY : MAZE_PATROL_DX] = 1;
    }
}

static void add_loops(const Site *site, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const PfPoint room = random_room(site);
        dig(site, room,
            pf_box_clamp(site->lattice.rooms,
                         pf_point_step(room, i % 2 == 0 ? PF_RIGHT : PF_DOWN, 1)));
    }
}

/* Rooms shrink when there are too many for the largest picture. */
static PfDraft *level_of_rooms(const PfBrief *brief)
{
    const int32_t pitch =
        MIN(USUAL_PITCH, (PF_MAX_PICTURE_SIDE - 4) / MAX(brief->width, brief->height));
    const int32_t wall = MAX(pitch / 7, 1), corridor = pitch - wall;
    PfDraft *draft =
        pf_level_new(&pf_maze_kind, brief->width * pitch + wall, brief->height * pitch + wall);
    int32_t *lattice = pf_draft_record(draft, MAZE_LATTICE, 0)->values;
    lattice[MAZE_LATTICE_WALL] = wall;
    lattice[MAZE_LATTICE_CORRIDOR] = corridor;
    int32_t *settings = pf_draft_record(draft, MAZE_SETTINGS, 0)->values;
    settings[MAZE_SIZE] = MAX(corridor * 17 / 24, 1);
    settings[MAZE_SPEED] = MAX(brief->width, brief->height) <= 64 ? 2 : 1;
    return draft;
}

static PfDraft *generate(const PfBrief *brief, PfRandom *random)
{
    const Site site = begin(level_of_rooms(brief), random);
    const int32_t n_rooms = brief->width * brief->height;
    const int32_t ease = PF_HARDEST - brief->difficulty;
    g_autoptr(PfBitmask) rooms = all_rooms(&site);

    if (brief->style == STYLE_ROUND || brief->style == STYLE_HEART) {
        dig_shape(&site, brief->style, 3 * ease);
        return site.draft;
    }
    if (brief->style == STYLE_GALLERIES)
        dig_galleries(&site);
    else
        grow_tree(&site, rooms, last_room(&site),
                  brief->style == STYLE_BRANCHING ? 55 + 5 * ease : ease);
    if (brief->style == STYLE_LOOPS)
        add_loops(&site, n_rooms * (4 + ease) / 30);
    if (brief->difficulty > 5 && MAX(brief->width, brief->height) <= 64)
        add_patrols(&site, brief->difficulty - 4);
    return site.draft;
}

const PfGenerator maze_generator = {
    .styles = styles,
    .n_styles = G_N_ELEMENTS(styles),
    /* Translators: the unit of a width and a height: the squares of a maze's grid. */
    .unit = N_("rooms"),
    .usual_width = 16,
    .usual_height = 12,
    .min_side = 2,
    .max_side = 1000,
    .generate = generate,
};

void maze_enclose(PfDraft *draft)
{
    const Site site = begin(draft, NULL);
    dig(&site, (PfPoint){0, 0}, last_room(&site));
}

void maze_wall_every_room(PfDraft *draft, uint32_t seed G_GNUC_UNUSED)
{
    const Site site = begin(draft, NULL);
    for (PfPoint room = {0, 0}; room.y < site.lattice.rooms.height; room.y++) {
        for (room.x = 0; room.x < site.lattice.rooms.width; room.x++)
            dig(&site, room, room);
    }
}

void maze_dig_at_random(PfDraft *draft, uint32_t seed)
{
    const Site site = begin(draft, &(PfRandom){seed});
    g_autoptr(PfBitmask) rooms = all_rooms(&site);
    grow_tree(&site, rooms, last_room(&site), 5);
}
