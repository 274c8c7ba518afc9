/* Makes a level of a picture of a maze: finds its walls, its two ends and a runner that fits. */
#include "games/maze/maze.h"

#include "model/place.h"

enum {
    N_SHADES = UINT8_MAX + 1,
    VIVID = 96, /* between a colour's highest and lowest channel */
};

/* How a pixel is told to be wall. */
typedef struct {
    int darkest_light; /* shades below this are dark */
    bool walls_are_light;
    bool spares_vivid; /* coloured marks on a grey maze are floor, however dark */
} Ink;

static bool is_vivid(PfColor color)
{
    const int red = pf_color_red(color), green = pf_color_green(color), blue = pf_color_blue(color);
    return MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) > VIVID;
}

/* Otsu's method: the cut that leaves the two sides' means furthest apart, by weight. */
static int split_shades(const double counts[N_SHADES])
{
    double total = 0, total_sum = 0;
    for (int shade = 0; shade < N_SHADES; shade++) {
        total += counts[shade];
        total_sum += counts[shade] * shade;
    }
    int best = 1;
    double best_spread = 0, dark = 0, dark_sum = 0;
    for (int cut = 1; cut < N_SHADES; cut++) {
        dark += counts[cut - 1];
        dark_sum += counts[cut - 1] * (cut - 1);
        const double gap = dark_sum * total - total_sum * dark;
        const double spread = dark > 0 && dark < total ? gap * gap / (dark * (total - dark)) : 0;
        if (spread > best_spread) {
            best_spread = spread;
            best = cut;
        }
    }
    return best;
}

static Ink find_ink(const PfGrid *picture)
{
    const PfBox bounds = pf_grid_bounds(picture);
    double counts[N_SHADES] = {0}, vivid_counts[N_SHADES] = {0};
    g_autofree PfCell *row = g_new(PfCell, (size_t)bounds.width);
    for (int32_t y = 0; y < bounds.height; y++) {
        pf_grid_read_row(picture, y, row);
        for (int32_t x = 0; x < bounds.width; x++) {
            const PfColor color = pf_color_over(row[x], PF_WHITE);
            counts[pf_color_brightness(color)]++;
            vivid_counts[pf_color_brightness(color)] += is_vivid(color);
        }
    }

    Ink ink = {.darkest_light = split_shades(counts)};
    double n_dark = 0, n_dark_vivid = 0;
    for (int shade = 0; shade < ink.darkest_light; shade++) {
        n_dark += counts[shade];
        n_dark_vivid += vivid_counts[shade];
    }
    /* Walls are seldom much more of a picture than its floor is. */
    ink.walls_are_light = n_dark > 0.7 * bounds.width * bounds.height;
    ink.spares_vivid = !ink.walls_are_light && n_dark_vivid < n_dark / 2;
    return ink;
}

/* Walls turn black and floor white. Coloured marks stay, as decoration. */
static PfCell redraw(const Ink *ink, PfCell pixel)
{
    const PfColor color = pf_color_over(pixel, PF_WHITE);
    if (ink->spares_vivid && is_vivid(color))
        return color;
    const bool is_light = pf_color_brightness(color) >= ink->darkest_light;
    return is_light == ink->walls_are_light ? MAZE_WALL : MAZE_FLOOR;
}

static void redraw_all(const PfGrid *picture, PfGrid *maze)
{
    const Ink ink = find_ink(picture);
    const PfBox bounds = pf_grid_bounds(picture);
    g_autofree PfCell *row = g_new(PfCell, (size_t)bounds.width);
    for (int32_t y = 0; y < bounds.height; y++) {
        pf_grid_read_row(picture, y, row);
        for (int32_t x = 0; x < bounds.width; x++)
            row[x] = redraw(&ink, row[x]);
        pf_grid_write_row(maze, y, row);
    }
}

/* The smallest box round the walls, or the whole picture if it has none. */
static PfBox find_frame(const PfGrid *maze)
{
    g_autoptr(PfBitmask) walls = pf_grid_match(maze, MAZE_WALL);
    const PfBox frame = pf_bitmask_extent(walls);
    return pf_box_is_empty(frame) ? pf_grid_bounds(maze) : frame;
}

static int32_t gap_width(PfBox gap)
{
    return MAX(gap.width, gap.height);
}

/* Keeps the two widest gaps that have wall at both ends, along one side of the frame. */
static void find_gaps(const PfBitmask *walls, PfPoint at, PfDirection way, int32_t length,
                      PfBox ends[2])
{
    int32_t run = -1; /* until a wall has been seen */
    for (int32_t i = 0; i < length; i++, at = pf_point_step(at, way, 1)) {
        if (!pf_bitmask_get(walls, at)) {
            run += run >= 0;
            continue;
        }
        if (run > gap_width(ends[0]) || run > gap_width(ends[1])) {
            if (gap_width(ends[1]) > gap_width(ends[0]))
                ends[0] = ends[1];
            ends[1] = pf_box_spanning(pf_point_step(at, way, -run), pf_point_step(at, way, -1));
        }
        run = 0;
    }
}

/* The first floor on the diagonal from a corner of the frame. */
static PfBox floor_near(const PfBitmask *walls, PfBox frame, PfPoint at, int32_t step)
{
    while (pf_bitmask_get(walls, at) && pf_box_contains(frame, (PfPoint){at.x + step, at.y + step}))
        at = (PfPoint){at.x + step, at.y + step};
    return pf_box_square(at, 1);
}

static void find_ends(const PfBitmask *walls, PfBox frame, PfBox ends[2])
{
    const PfPoint first = {frame.x, frame.y};
    const PfPoint last = {frame.x + frame.width - 1, frame.y + frame.height - 1};
    find_gaps(walls, first, PF_RIGHT, frame.width, ends);
    find_gaps(walls, first, PF_DOWN, frame.height, ends);
    find_gaps(walls, last, PF_LEFT, frame.width, ends);
    find_gaps(walls, last, PF_UP, frame.height, ends);
    if (pf_box_is_empty(ends[0])) {
        ends[0] = floor_near(walls, frame, first, 1);
        ends[1] = floor_near(walls, frame, last, -1);
    }
}

/* The way round the outside is no solution, so the margin is cut at the frame's corners. */
static void cut_margin(PfGrid *maze, PfBox frame)
{
    const PfBox bounds = pf_grid_bounds(maze);
    const int32_t right = frame.x + frame.width, bottom = frame.y + frame.height;
    pf_grid_fill(maze, (PfBox){0, frame.y, frame.x, 1}, MAZE_WALL);
    pf_grid_fill(maze, (PfBox){right - 1, 0, 1, frame.y}, MAZE_WALL);
    pf_grid_fill(maze, (PfBox){right, bottom - 1, bounds.width - right, 1}, MAZE_WALL);
    pf_grid_fill(maze, (PfBox){frame.x, bottom, 1, bounds.height - bottom}, MAZE_WALL);
}

/* Finds a start at the first end from which a runner of `size` gets to the second. */
static bool find_start(const PfBitmask *walls, const PfBox ends[2], int32_t size, PfPoint *start)
{
    g_autoptr(PfBitmask) room = maze_room_for(walls, size);
    PfPoint best;
    if (!pf_bitmask_find_central(room, maze_corners_touching(ends[0], size), &best))
        return false;
    g_autoptr(PfBitmask) reached = pf_bitmask_take_region(room, best);
    if (!pf_bitmask_hits(reached, maze_corners_touching(ends[1], size)))
        return false;
    *start = best;
    return true;
}

static int32_t widest_runner(const PfBitmask *walls, const PfBox ends[2], PfPoint *start)
{
    const int32_t most = MIN(MAZE_MAX_RUNNER, MIN(walls->width, walls->height) / 4);
    int32_t fits = 1, too_wide = 2;
    for (; too_wide <= most && find_start(walls, ends, too_wide, start); too_wide *= 2)
        fits = too_wide;
    for (too_wide = MIN(too_wide, most + 1); fits + 1 < too_wide;) {
        const int32_t size = (fits + too_wide) / 2;
        if (find_start(walls, ends, size, start))
            fits = size;
        else
            too_wide = size;
    }
    return fits;
}

PfDraft *maze_from_picture(const PfGrid *picture, const PfPictureHints *hints G_GNUC_UNUSED)
{
    const PfBox bounds = pf_grid_bounds(picture);
    PfDraft *draft = pf_level_new(&pf_maze_kind, bounds.width, bounds.height);
    PfGrid *maze = pf_draft_layer(draft, MAZE_PICTURE);
    redraw_all(picture, maze);
    const PfBox frame = find_frame(maze);
    cut_margin(maze, frame);

    g_autoptr(PfBitmask) walls = pf_grid_match(maze, MAZE_WALL);
    PfBox ends[2] = {{0}};
    find_ends(walls, frame, ends);

    PfPoint start = {ends[0].x, ends[0].y};
    const int32_t size = widest_runner(walls, ends, &start);
    int32_t *settings = pf_draft_record(draft, MAZE_SETTINGS, 0)->values;
    settings[MAZE_SIZE] = size - size / 5; /* a little room makes it pleasant to steer */
    settings[MAZE_SPEED] = CLAMP(size / 7, 1, 8);
    pf_object_place(draft, MAZE_START, 0, (PfPoint){start.x + size / 10, start.y + size / 10});
    maze_put_goal(draft, ends[1]);
    return draft;
}
