#include "games/racer/draw.h"

#include "base/random.h"
#include "draw/mosaic.h"
#include "games/racer/course.h"

#define GRAVEL_COLOR UINT32_C(0xffc9b283)
#define ARROW_COLOR UINT32_C(0xff9aa3b5)
#define TUFT_COLOR UINT32_C(0xff55a85e)

enum {
    HALF = RACER_TILE_PX / 2,
    KERB_WIDTH = 13,

    MEADOW_TILES = 16, /* of tufts round the level */
    CHECK_SIDE = 20,
    PIXELS_FOR_ARROWS = 9, /* a tile must cover as many for each kind of detail to be drawn */
    PIXELS_FOR_KERBS = 15,
    PIXELS_FOR_CLOSE_UP = 80, /* tufts, and shorter blocks of kerb */
};

typedef struct {
    cairo_t *cr;
    const PfGrid *tiles;
    PfBox seen;
    double tile_pixels;
} Ground;

/* A quarter of a road tile. Its shape follows from the three tiles that it touches. */
typedef struct {
    double x, y;        /* the tile's middle */
    int32_t to_x, to_y; /* toward the quarter's corner: 1 or -1 */
    bool side_is_grass; /* to the left or right */
    bool end_is_grass;  /* above or below */
    bool corner_is_grass;
    int32_t block; /* the length of each colour of the kerb */
} Quarter;

typedef void (*AddQuarter)(cairo_t *cr, const Quarter *quarter);

PfLayout racer_layout(PfLevel *level)
{
    return pf_layout_of_squares(level, RACER_TILE_PX);
}

/* Between two corners, given as distances from the tile's middle. */
static void add_patch(cairo_t *cr, const Quarter *quarter, double x1, double y1, double x2,
                      double y2)
{
    pf_add_crisp(cr, (PfRect){quarter->x + (quarter->to_x > 0 ? x1 : -x2),
                              quarter->y + (quarter->to_y > 0 ? y1 : -y2), x2 - x1, y2 - y1});
}

static double first_angle(const Quarter *quarter)
{
    if (quarter->to_y > 0)
        return quarter->to_x > 0 ? 0 : G_PI_2;
    return quarter->to_x < 0 ? G_PI : 3 * G_PI_2;
}

/* The stretch of a quarter's kerb from `from` to `to` px along it, if it has a kerb. */
static void add_kerb_stretch(cairo_t *cr, const Quarter *quarter, double from, double to)
{
    if (quarter->side_is_grass && quarter->end_is_grass) {
        const double begin = first_angle(quarter) + from / HALF * G_PI_2;
        const double end = first_angle(quarter) + to / HALF * G_PI_2;
        cairo_new_sub_path(cr);
        cairo_arc(cr, quarter->x, quarter->y, HALF, begin, end);
        cairo_arc_negative(cr, quarter->x, quarter->y, HALF - KERB_WIDTH, end, begin);
        cairo_close_path(cr);
        return;
    }
    /* Like the arcs, stretches are counted clockwise, so the colours take turns all the way. */
    const bool leaves_middle = (quarter->to_x == quarter->to_y) == quarter->side_is_grass;
    const double near = leaves_middle ? from : HALF - to, far = near + to - from;
    if (quarter->side_is_grass)
        add_patch(cr, quarter, HALF - KERB_WIDTH, near, HALF, far);
    else if (quarter->end_is_grass)
        add_patch(cr, quarter, near, HALF - KERB_WIDTH, far, HALF);
}

static void add_kerb(cairo_t *cr, const Quarter *quarter)
{
    add_kerb_stretch(cr, quarter, -1, HALF); /* into its neighbour, to leave no seam */
    if (quarter->corner_is_grass && !quarter->side_is_grass && !quarter->end_is_grass)
        add_patch(cr, quarter, HALF - KERB_WIDTH, HALF - KERB_WIDTH, HALF, HALF);
}

static void add_red_blocks(cairo_t *cr, const Quarter *quarter)
{
    for (int from = 0; from < HALF; from += 2 * quarter->block)
        add_kerb_stretch(cr, quarter, from, from + quarter->block);
}

/* Outside a bend the kerb curves, but the tile is safe right into its corner: that is gravel. */
static void add_gravel(cairo_t *cr, const Quarter *quarter)
{
    if (!quarter->side_is_grass || !quarter->end_is_grass)
        return;
    cairo_move_to(cr, quarter->x + quarter->to_x * HALF, quarter->y + quarter->to_y * HALF);
    cairo_arc(cr, quarter->x, quarter->y, HALF, first_angle(quarter),
              first_angle(quarter) + G_PI_2);
    cairo_close_path(cr);
}

static void draw_edges(const Ground *ground, PfPoint tile, bool is_close)
{
    static const struct {
        AddQuarter add;
        PfColor color;
    } coats[] = {
        {add_gravel, GRAVEL_COLOR}, {add_kerb, PF_COLOR_CHALK}, {add_red_blocks, PF_COLOR_RED}};

    for (int i = 0; i < 4; i++) {
        const int32_t to_x = i % 2 * 2 - 1, to_y = i / 2 * 2 - 1;
        const Quarter quarter = {
            .x = tile.x * RACER_TILE_PX + HALF,
            .y = tile.y * RACER_TILE_PX + HALF,
            .to_x = to_x,
            .to_y = to_y,
            .block = is_close ? HALF / 4 : HALF / 2,
            .side_is_grass = !racer_is_road(ground->tiles, (PfPoint){tile.x + to_x, tile.y}),
            .end_is_grass = !racer_is_road(ground->tiles, (PfPoint){tile.x, tile.y + to_y}),
            .corner_is_grass =
                !racer_is_road(ground->tiles, (PfPoint){tile.x + to_x, tile.y + to_y}),
        };
        for (size_t coat = 0; coat < G_N_ELEMENTS(coats); coat++) {
            coats[coat].add(ground->cr, &quarter);
            if (cairo_has_current_point(ground->cr))
                pf_fill(ground->cr, coats[coat].color);
        }
    }
}

static void draw_arrow(cairo_t *cr, PfPoint tile, PfCell cell)
{
    /* As steps to the right and ahead. */
    static const PfPoint chevron[] = {{0, 32}, {42, -10},  {42, -34},
                                      {0, 6},  {-42, -34}, {-42, -10}};

    PfDirection way = PF_UP;
    if (!racer_find_way(cell, &way))
        return;
    const PfPoint middle = {tile.x * RACER_TILE_PX + HALF, tile.y * RACER_TILE_PX + HALF};
    for (size_t i = 0; i < G_N_ELEMENTS(chevron); i++) {
        const PfPoint beside = pf_point_step(middle, pf_direction_turn(way, 1), chevron[i].x);
        const PfPoint corner = pf_point_step(beside, way, chevron[i].y);
        cairo_line_to(cr, corner.x, corner.y);
    }
    pf_fill(cr, ARROW_COLOR);
}

/* Tufts give the eye something to measure speed by. */
static void draw_tufts(cairo_t *cr, PfPoint tile)
{
    PfRandom random = {(uint64_t)tile.x << 32 ^ (uint32_t)tile.y};
    for (int i = 0; i < 3; i++) {
        const int32_t x = tile.x * RACER_TILE_PX + pf_random_between(&random, 15, 165);
        const int32_t y = tile.y * RACER_TILE_PX + pf_random_between(&random, 15, 175);
        pf_add_crisp(cr, (PfRect){x, y, 16, 6});
        pf_fill(cr, TUFT_COLOR);
    }
}

/* One path for all of it, since separate fills would leave seams in a turned view. */
static void draw_asphalt(const Ground *ground, const PfLayout *layout)
{
    const PfBox seen = ground->seen;
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (PfBox run = {seen.x, y, 0, 1}; run.x < seen.x + seen.width; run.x += run.width + 1) {
            run.width = 0;
            while (run.x + run.width < seen.x + seen.width &&
                   racer_is_road(ground->tiles, (PfPoint){run.x + run.width, y}))
                run.width++;
            if (run.width > 0)
                pf_add_crisp(ground->cr, pf_layout_rect(layout, run));
        }
    }
    pf_fill(ground->cr, RACER_ROAD_COLOR);
}

static void draw_details(const Ground *ground)
{
    const PfBox seen = ground->seen;
    const double tile_pixels = ground->tile_pixels;
    for (PfPoint tile = {seen.x, seen.y}; tile.y < seen.y + seen.height; tile.y++) {
        for (tile.x = seen.x; tile.x < seen.x + seen.width; tile.x++) {
            const PfCell cell = pf_grid_get(ground->tiles, tile);
            if (cell == RACER_GRASS && tile_pixels >= PIXELS_FOR_CLOSE_UP)
                draw_tufts(ground->cr, tile);
            else if (cell != RACER_GRASS && tile_pixels >= PIXELS_FOR_KERBS)
                draw_edges(ground, tile, tile_pixels >= PIXELS_FOR_CLOSE_UP);
            draw_arrow(ground->cr, tile, cell);
        }
    }
}

/* The finest smoothing is lost on a moving track, and on a small one. */
static void draw_ground(const Ground *ground)
{
    const PfLayout layout = {.cell_width = RACER_TILE_PX, .cell_height = RACER_TILE_PX};
    pf_set_color(ground->cr, RACER_GRASS_COLOR);
    cairo_paint(ground->cr);
    cairo_set_antialias(ground->cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(ground->cr, 0.3);
    draw_asphalt(ground, &layout);
    draw_details(ground);
}

/* A tile's kerbs follow from which of the eight round it are road. */
static size_t look_of(const void *data, PfPoint tile)
{
    const Ground *ground = data;
    size_t look = pf_grid_get(ground->tiles, tile) - RACER_GRASS;
    if (look == 0 || ground->tile_pixels < PIXELS_FOR_KERBS)
        return look;
    bool sides[PF_N_DIRECTIONS];
    for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++)
        sides[way] = racer_is_road(ground->tiles, pf_point_step(tile, way, 1));
    for (PfDirection way = 0; way < PF_N_DIRECTIONS; way++) {
        const PfDirection next = pf_direction_turn(way, 1);
        const PfPoint corner = pf_point_step(pf_point_step(tile, way, 1), next, 1);
        const bool is_open = sides[way] && sides[next] && racer_is_road(ground->tiles, corner);
        look = look << 2 | (size_t)sides[way] << 1 | is_open;
    }
    return look;
}

static void draw_one_tile(const void *data, cairo_t *cr, PfPoint tile)
{
    const Ground *ground = data;
    draw_ground(&(Ground){cr, ground->tiles, pf_box_square(tile, 1), ground->tile_pixels});
}

static void draw_checks(cairo_t *cr, PfPoint tile, PfDirection way)
{
    const PfDirection right = pf_direction_turn(way, 1);
    const PfPoint middle = {tile.x * RACER_TILE_PX + HALF, tile.y * RACER_TILE_PX + HALF};
    const PfPoint left_end = pf_point_step(pf_point_step(middle, way, HALF), right, -HALF);

    for (int32_t i = 0; i < 2 * RACER_TILE_PX / CHECK_SIDE; i++) {
        const int32_t column = i / 2, row = i % 2;
        const PfPoint beside = pf_point_step(left_end, right, column * CHECK_SIDE + CHECK_SIDE / 2);
        const PfPoint check = pf_point_step(beside, way, row * CHECK_SIDE - CHECK_SIDE / 2);
        pf_fill_crisp(
            cr, pf_rect_from_box(pf_box_grow((PfBox){check.x, check.y, 0, 0}, CHECK_SIDE / 2)),
            (column + row) % 2 == 0 ? PF_COLOR_CHALK : PF_COLOR_NIGHT);
    }
}

static void draw_line(const Ground *ground, const PfRecord *start)
{
    if (start == NULL || !racer_is_road(ground->tiles, racer_start_tile(start)))
        return;
    const RacerLine line = racer_find_line(ground->tiles, start);
    for (int32_t i = 0; i < line.length; i++) {
        const PfPoint tile = racer_line_tile(&line, i);
        if (pf_box_contains(pf_box_grow(ground->seen, 1), tile))
            draw_checks(ground->cr, tile, line.way);
    }
}

void racer_draw_track(PfLevel *level, cairo_t *cr)
{
    const PfLayout layout = racer_layout(level);
    const double tile_pixels = pf_cell_pixels(cr, &layout);
    if (tile_pixels < PIXELS_FOR_ARROWS) {
        pf_set_color(cr, RACER_GRASS_COLOR);
        cairo_paint(cr);
        pf_draw_flat(cr, &layout, level, RACER_TILES);
        return;
    }

    const PfBox meadow = pf_box_grow(pf_level_bounds(level), MEADOW_TILES);
    const Ground ground = {cr, pf_level_layer(level, RACER_TILES),
                           pf_visible_cells(cr, &layout, meadow), tile_pixels};
    cairo_save(cr);
    if (tile_pixels < PIXELS_FOR_CLOSE_UP && pf_mosaic_suits(cr, ground.seen)) {
        pf_fill_around(cr, pf_layout_rect(&layout, ground.seen), RACER_GRASS_COLOR);
        pf_mosaic_draw(cr, &layout, ground.seen, &(PfMosaic){look_of, draw_one_tile, &ground});
    } else {
        draw_ground(&ground);
    }
    draw_line(&ground, pf_level_record(level, RACER_START, 0));
    cairo_restore(cr);
}

void racer_draw_tile(PfLevel *level G_GNUC_UNUSED, cairo_t *cr, size_t layer G_GNUC_UNUSED,
                     PfCell cell)
{
    pf_set_color(cr, cell == RACER_GRASS ? RACER_GRASS_COLOR : RACER_ROAD_COLOR);
    cairo_paint(cr);
    cairo_translate(cr, -0.25, -0.25);
    cairo_scale(cr, 1.5 / RACER_TILE_PX, 1.5 / RACER_TILE_PX);
    draw_arrow(cr, (PfPoint){0, 0}, cell);
}
