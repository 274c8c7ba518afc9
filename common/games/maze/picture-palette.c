/* What a colour means under a palette: its shade, and whether it is only painted on. */
#include "games/maze/picture-ink.h"

enum {
    PAINT_DISTANCE = 52, /* between tints: more than JPEG smears onto a wall */
    TINGE_DISTANCE = 12,
    SAME_TINT_DISTANCE = 20,
};

static uint8_t shade_by(MazeShading shading, PfColor color)
{
    const int red = pf_color_red(color), green = pf_color_green(color), blue = pf_color_blue(color);
    switch (shading) {
    case MAZE_BY_LOWEST_CHANNEL:
        return maze_lowest_channel(color);
    case MAZE_BY_HIGHEST_CHANNEL:
        return maze_highest_channel(color);
    case MAZE_BY_YELLOWNESS:
        return (uint8_t)CLAMP(128 + (red + green) / 2 - blue, 0, UINT8_MAX);
    case MAZE_BY_GREENNESS:
        return (uint8_t)CLAMP(128 + green - red, 0, UINT8_MAX);
    default:
        return pf_color_brightness(color);
    }
}

uint8_t maze_palette_shade(const MazePalette *palette, PfColor color)
{
    const uint8_t shade = shade_by(palette->shading, pf_color_over(color, palette->backdrop));
    return palette->is_reversed ? UINT8_MAX - shade : shade;
}

static MazeTint tint_of(PfColor color)
{
    const float red = pf_color_red(color), green = pf_color_green(color);
    const float blue = pf_color_blue(color);
    return (MazeTint){red - (green + blue) / 2, 0.866F * (green - blue)};
}

static MazeTint tint_less(MazeTint a, MazeTint b)
{
    return (MazeTint){a.x - b.x, a.y - b.y};
}

static float dot(MazeTint a, MazeTint b)
{
    return a.x * b.x + a.y * b.y;
}

static bool is_within(MazeTint tint, float distance)
{
    return dot(tint, tint) <= distance * distance;
}

MazeStain maze_palette_stain(const MazePalette *palette, PfColor color)
{
    if (!palette->has_paint)
        return MAZE_CLEAN;
    const MazeTint tint =
        tint_less(tint_of(pf_color_over(color, palette->backdrop)), palette->tints[0]);
    const MazeTint blends = tint_less(palette->tints[1], palette->tints[0]);
    /* The core of a thin line is stronger than its usual tint, so blends go on beyond that. */
    const float along =
        is_within(blends, SAME_TINT_DISTANCE) ? 0 : dot(tint, blends) / dot(blends, blends);
    const float share = CLAMP(along, 0, 2);
    const MazeTint rest = tint_less(tint, (MazeTint){share * blends.x, share * blends.y});
    if (is_within(rest, TINGE_DISTANCE))
        return MAZE_CLEAN;
    return is_within(rest, PAINT_DISTANCE) ? MAZE_TINGED : MAZE_PAINTED;
}

MazePalette maze_palette_of(PfColor a, PfColor b, PfColor backdrop)
{
    const MazeTint first = tint_of(a), second = tint_of(b);
    const bool is_ordered = dot(first, first) < dot(second, second);
    return (MazePalette){.backdrop = backdrop,
                         .has_paint = true,
                         .tints = {is_ordered ? first : second, is_ordered ? second : first}};
}
