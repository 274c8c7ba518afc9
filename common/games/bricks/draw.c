#include "games/bricks/draw-pieces.h"

#include "draw/camera.h"
#include "draw/cells.h"
#include "draw/mosaic.h"
#include "draw/sparks.h"

#include <glib/gi18n.h>

#define RAIL_COLOR UINT32_C(0xff46506b)
#define PADDLE_COLOR UINT32_C(0xff5aa2ff)

enum {
    RAIL_PX = 6,
    MOST_DETAILED_BRICKS = 900, /* more are too small for marks, and too many to draw one by one */
};

static double in_px(double units)
{
    return units / BRICKS_PX;
}

static PfRect rect_of(PfBox box)
{
    return (PfRect){in_px(box.x), in_px(box.y), in_px(box.width), in_px(box.height)};
}

static PfLayout layout(PfLevel *level)
{
    const BricksField field = bricks_field(level);
    return (PfLayout){.width = in_px(field.width),
                      .height = in_px(field.height),
                      .top = in_px(field.top),
                      .cell_width = in_px(field.width) / field.cells.width,
                      .cell_height = in_px(field.pitch)};
}

static void draw_ball(cairo_t *cr, double x, double y, PfColor color)
{
    const double radius = in_px(BRICKS_BALL_RADIUS);
    pf_fill_circle(cr, x, y, radius, pf_color_darken(color, 50));
    pf_fill_circle(cr, x - radius / 9, y - radius / 9, radius * 0.82, color);
}

static void draw_paddle(cairo_t *cr, PfRect rect, PfColor color)
{
    pf_fill_rounded(cr, rect, 6, PF_COLOR_CHALK);
    const PfRect middle = {rect.x + 14, rect.y, rect.width - 28, rect.height};
    pf_fill_crisp(cr, middle, color);
    pf_fill_crisp(cr, (PfRect){middle.x, middle.y, middle.width, 3}, pf_color_lighten(color, 110));
    pf_fill_crisp(cr, (PfRect){middle.x, middle.y + middle.height - 4, middle.width, 4},
                  pf_color_darken(color, 70));
}

static bool is_crowded(PfBox cells)
{
    return cells.width * cells.height > MOST_DETAILED_BRICKS;
}

/* One image of flat colours, with the gaps ruled over it. */
static void draw_crowd(cairo_t *cr, PfLevel *level, const PfGrid *tiles)
{
    const BricksField field = bricks_field(level);
    const PfLayout world = layout(level);
    const PfLayerSpec *layer = &pf_level_schema(level)->layers[BRICKS_TILES];
    PfColor colors[UINT8_MAX + 1] = {[BRICK_NONE] = BRICKS_FIELD_COLOR};
    for (size_t i = 1; i < layer->n_tiles; i++)
        colors[layer->tiles[i].cell] = brick_color(level, layer->tiles[i].cell);
    pf_draw_flat_tiles(cr, &world, tiles, colors);
    pf_draw_cell_borders(cr, &world, field.cells, BRICKS_FIELD_COLOR);
}

/* The capsule that fits inside a brick. */
static PfRect capsule_in(PfRect rect)
{
    const double height = MIN(rect.height * 0.85, rect.width * 0.45);
    return (PfRect){rect.x + rect.width / 2 - height, rect.y + (rect.height - height) / 2,
                    2 * height, height};
}

typedef struct {
    PfLevel *level;
    BricksField field;
    bool shows_bricks;
} Plan;

/* The designer sees what is kept from the player: hidden bricks, and the drops. */
static void draw_cell(const Plan *plan, cairo_t *cr, PfPoint cell)
{
    const PfRect rect = rect_of(bricks_brick_box(&plan->field, cell));
    const PfCell tile = pf_grid_get(pf_level_layer(plan->level, BRICKS_TILES), cell);
    const PfCell drop = pf_grid_get(pf_level_layer(plan->level, BRICKS_DROPS), cell);
    if (tile != BRICK_NONE && plan->shows_bricks)
        bricks_draw_brick(cr, plan->level, rect,
                          (Brick){.tile = (uint8_t)tile, .health = brick_health(tile)});
    if (drop != DROP_NONE)
        bricks_draw_drop(cr, capsule_in(rect), (DropTile)drop);
}

static size_t look_of(const void *data, PfPoint cell)
{
    const Plan *plan = data;
    const PfSchema *schema = pf_level_schema(plan->level);
    size_t look = 0;
    for (size_t i = 0; i < schema->n_layers; i++) {
        const PfLayerSpec *layer = &schema->layers[i];
        const PfTileSpec *tile =
            pf_layer_find_tile(layer, pf_grid_get(pf_level_layer(plan->level, i), cell));
        look = look * layer->n_tiles + (size_t)(tile - layer->tiles);
    }
    return look;
}

static void draw_sprite(const void *plan, cairo_t *cr, PfPoint cell)
{
    pf_set_color(cr, BRICKS_FIELD_COLOR);
    cairo_paint(cr);
    draw_cell(plan, cr, cell);
}

static void draw_plan(cairo_t *cr, Plan plan, PfBox cells)
{
    const PfLayout world = layout(plan.level);
    if (pf_mosaic_suits(cr, cells)) {
        pf_mosaic_draw(cr, &world, cells, &(PfMosaic){look_of, draw_sprite, &plan});
        return;
    }
    plan.shows_bricks = !is_crowded(cells);
    if (!plan.shows_bricks)
        draw_crowd(cr, plan.level, pf_level_layer(plan.level, BRICKS_TILES));
    for (PfPoint cell = {cells.x, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++)
            draw_cell(&plan, cr, cell);
    }
}

static void draw_level(PfLevel *level, cairo_t *cr)
{
    const BricksField field = bricks_field(level);
    const PfLayout world = layout(level);
    pf_set_color(cr, BRICKS_FIELD_COLOR);
    cairo_paint(cr);
    draw_plan(cr, (Plan){level, field, .shows_bricks = true},
              pf_visible_cells(cr, &world, field.cells));

    const BricksState at_rest = {.paddle_x = field.width / 2, .paddle_width = BRICKS_PADDLE_WIDTH};
    draw_paddle(cr, rect_of(bricks_paddle_box(&field, &at_rest)), PADDLE_COLOR);
    draw_ball(cr, world.width / 2, world.height - in_px(BRICKS_SERVE_HEIGHT), PF_COLOR_CHALK);
}

static void draw_tile(PfLevel *level, cairo_t *cr, size_t layer, PfCell cell)
{
    const PfRect rect = {0.04, 0.22, 0.92, 0.56};
    pf_set_color(cr, BRICKS_FIELD_COLOR);
    cairo_paint(cr);
    if (layer == BRICKS_TILES && cell != BRICK_NONE)
        bricks_draw_brick(cr, level, rect,
                          (Brick){.tile = (uint8_t)cell, .health = brick_health(cell)});
    else if (layer == BRICKS_DROPS && cell != DROP_NONE)
        bricks_draw_drop(cr, rect, (DropTile)cell);
}

static BrickTile shown_tile(Brick brick)
{
    return brick.tile == BRICK_HIDDEN && !brick.was_hit ? BRICK_NONE : brick.tile;
}

static PfGrid *shown_tiles(const BricksField *field, const BricksState *state)
{
    PfGrid *tiles = pf_grid_new(field->cells.width, field->cells.height, BRICK_NONE);
    g_autofree PfCell *row = g_new(PfCell, (size_t)field->cells.width);
    for (PfPoint cell = {0, 0}; cell.y < field->cells.height; cell.y++) {
        for (cell.x = 0; cell.x < field->cells.width; cell.x++)
            row[cell.x] = shown_tile(state->bricks[bricks_index(field, cell)]);
        pf_grid_write_row(tiles, cell.y, row);
    }
    return tiles;
}

static void draw_wall(const PfScene *scene, cairo_t *cr, const BricksField *field)
{
    const BricksState *state = scene->current;
    if (is_crowded(field->cells)) {
        g_autoptr(PfGrid) tiles = shown_tiles(field, state);
        draw_crowd(cr, scene->level, tiles);
        return;
    }
    for (PfPoint cell = {0, 0}; cell.y < field->cells.height; cell.y++) {
        for (cell.x = 0; cell.x < field->cells.width; cell.x++) {
            const Brick brick = state->bricks[bricks_index(field, cell)];
            if (shown_tile(brick) != BRICK_NONE)
                bricks_draw_brick(cr, scene->level, rect_of(bricks_brick_box(field, cell)), brick);
        }
    }
}

/* A rectangle of that size, in px, round a missile at this moment. */
static PfRect missile_rect(const PfScene *scene, Missile from, Missile to, double width,
                           double height)
{
    const double y = pf_scene_blend(scene, from.tile == to.tile ? from.at.y : to.at.y, to.at.y);
    return (PfRect){in_px(to.at.x) - width / 2, in_px(y) - height / 2, width, height};
}

static void draw_missiles(const PfScene *scene, cairo_t *cr)
{
    const BricksState *from = scene->previous, *to = scene->current;
    for (size_t i = 0; i < BRICKS_MAX_CAPSULES; i++) {
        if (to->capsules[i].tile != 0)
            bricks_draw_drop(cr,
                             missile_rect(scene, from->capsules[i], to->capsules[i],
                                          in_px(BRICKS_CAPSULE_WIDTH),
                                          in_px(BRICKS_CAPSULE_HEIGHT)),
                             (DropTile)to->capsules[i].tile);
    }
    for (size_t i = 0; i < BRICKS_MAX_SHOTS; i++) {
        if (to->shots[i].tile != 0)
            pf_fill_crisp(cr, missile_rect(scene, from->shots[i], to->shots[i], 4, 14),
                          drop_color(DROP_GUN));
    }
}

static void draw_player(const PfScene *scene, cairo_t *cr, const BricksField *field)
{
    const BricksState *from = scene->previous, *to = scene->current;
    if (bricks_has_effect(to, EFFECT_FLOOR)) {
        const double opacity = MIN(to->effect_ticks[EFFECT_FLOOR] / 200.0 + 0.15, 1);
        const PfBox floor = {0, field->height - BRICKS_FLOOR_HEIGHT, field->width,
                             BRICKS_FLOOR_HEIGHT};
        pf_fill_crisp(cr, rect_of(floor), pf_color_fade(drop_color(DROP_FLOOR), opacity));
    }

    PfRect paddle = rect_of(bricks_paddle_box(field, to));
    paddle.x = in_px(pf_scene_blend(scene, from->paddle_x, to->paddle_x)) - paddle.width / 2;
    if (bricks_has_effect(to, EFFECT_GUN))
        pf_fill_crisp(cr, (PfRect){paddle.x + paddle.width / 2 - 5, paddle.y - 8, 10, 8},
                      drop_color(DROP_GUN));
    draw_paddle(cr, paddle,
                bricks_has_effect(to, EFFECT_STICKY) ? drop_color(DROP_STICKY) : PADDLE_COLOR);

    for (size_t i = 0; i < BRICKS_MAX_BALLS; i++) {
        const Ball *now = &to->balls[i];
        const Ball *before =
            from->balls[i].is_live && from->lives <= to->lives ? &from->balls[i] : now;
        if (now->is_live)
            draw_ball(cr, in_px(pf_scene_blend(scene, before->at.x, now->at.x)),
                      in_px(pf_scene_blend(scene, before->at.y, now->at.y)),
                      bricks_has_effect(to, EFFECT_ENERGY) ? drop_color(DROP_ENERGY)
                                                           : PF_COLOR_CHALK);
    }
}

static PfCamera aim_camera(PfLevel *level, double width, double height)
{
    const PfLayout world = layout(level);
    return pf_camera_fit(&world,
                         pf_rect_inset((PfRect){0, 0, width, height}, MIN(width, height) / 45));
}

static void draw_scene(const PfScene *scene, cairo_t *cr)
{
    const BricksField *field = &((const BricksStage *)scene->stage)->field;
    const PfCamera camera = aim_camera(scene->level, scene->width, scene->height);
    const PfRect inside = rect_of((PfBox){0, 0, field->width, field->height});
    const PfRect railed = {-RAIL_PX, -RAIL_PX, inside.width + 2 * RAIL_PX, inside.height + RAIL_PX};

    cairo_save(cr);
    pf_camera_apply(&camera, cr);
    pf_fill_around(cr, railed, PF_COLOR_NIGHT);
    pf_add_crisp(cr, railed);
    cairo_clip(cr);
    pf_fill_around(cr, inside, RAIL_COLOR);
    pf_fill_crisp(cr, inside, BRICKS_FIELD_COLOR);
    draw_wall(scene, cr, field);
    draw_missiles(scene, cr);
    draw_player(scene, cr, field);
    pf_draw_sparks(cr, scene, 46);
    cairo_restore(cr);
}

static int32_t pointer_x(PfLevel *level, double x, double width, double height)
{
    const PfCamera camera = aim_camera(level, width, height);
    return (int32_t)((x - camera.x) / camera.scale);
}

static void tell_status(const void *stage G_GNUC_UNUSED, const void *state_data, PfStatus *status)
{
    const BricksState *state = state_data;
    pf_status_add(status, (PfReadout){.label = _("Lives"), .value = state->lives});
    status->has_progress = true;
    status->progress = (double)state->n_broken / (state->n_broken + state->n_breakable);
}

static char *describe_goal(PfLevel *level G_GNUC_UNUSED)
{
    return g_strdup(_("Break the bricks, and keep the ball off the floor. Catch what falls."));
}

const PfLook bricks_look = {
    .layout = layout,
    .draw_level = draw_level,
    .draw_tile = draw_tile,
    .draw_scene = draw_scene,
    .describe_goal = describe_goal,
    .pointer_x = pointer_x,
    .status = tell_status,
};
