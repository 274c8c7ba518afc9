#include "base/sweep.h"

#include <math.h>

enum {
    NEVER = PF_SWEEP_END + 1
};

static int64_t dot(PfPoint a, PfPoint b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* The root, rounded up. The floating-point guess is corrected, so its rounding cannot show. */
static int64_t ceiling_root(int64_t square)
{
    int64_t root = MAX((int64_t)sqrt((double)square) - 1, 0);
    while (root * root < square)
        root++;
    return root;
}

/* The way to `point` from the nearest point of `box`. */
static PfPoint offset_from(PfBox box, PfPoint point)
{
    return (PfPoint){point.x - CLAMP(point.x, box.x, box.x + box.width),
                     point.y - CLAMP(point.y, box.y, box.y + box.height)};
}

bool pf_circle_overlaps(PfCircle circle, PfBox box)
{
    const PfPoint offset = offset_from(box, circle.center);
    return dot(offset, offset) < (int64_t)circle.radius * circle.radius;
}

PfPoint pf_sweep_position(PfPoint start, PfPoint move, int32_t time)
{
    return (PfPoint){start.x + (int32_t)((int64_t)move.x * time / PF_SWEEP_END),
                     start.y + (int32_t)((int64_t)move.y * time / PF_SWEEP_END)};
}

/* When the circle meets the box's left or right side. */
static int32_t time_to_side(PfCircle circle, PfPoint move, PfBox box)
{
    const int32_t gap = move.x > 0 ? box.x - circle.radius - circle.center.x
                                   : circle.center.x - circle.radius - box.x - box.width;
    if (gap < 0 || gap >= abs(move.x))
        return NEVER;

    const int32_t time = (int32_t)((int64_t)gap * PF_SWEEP_END / abs(move.x));
    const int32_t y = pf_sweep_position(circle.center, move, time).y;
    return y >= box.y && y <= box.y + box.height ? time : NEVER;
}

static int32_t time_to_top_or_bottom(PfCircle circle, PfPoint move, PfBox box)
{
    return time_to_side((PfCircle){{circle.center.y, circle.center.x}, circle.radius},
                        (PfPoint){move.y, move.x}, (PfBox){box.y, box.x, box.height, box.width});
}

/* Solves |offset + move * t| = radius for the earlier t. */
static int32_t time_to_corner(PfCircle circle, PfPoint move, PfPoint corner)
{
    const PfPoint offset = {circle.center.x - corner.x, circle.center.y - corner.y};
    if (abs(offset.x) > circle.radius + abs(move.x) || abs(offset.y) > circle.radius + abs(move.y))
        return NEVER;

    const int64_t approach = -dot(offset, move);
    const int64_t clearance = dot(offset, offset) - (int64_t)circle.radius * circle.radius;
    const int64_t discriminant = approach * approach - dot(move, move) * clearance;
    if (approach <= 0 || discriminant <= 0)
        return NEVER;

    const int64_t time = (approach - ceiling_root(discriminant)) * PF_SWEEP_END / dot(move, move);
    return (int32_t)CLAMP(time, 0, NEVER);
}

static int32_t time_to_box(PfCircle circle, PfPoint move, PfBox box)
{
    const PfPoint offset = offset_from(box, circle.center);
    if (abs(offset.x) > circle.radius + abs(move.x) || abs(offset.y) > circle.radius + abs(move.y))
        return NEVER;
    if (pf_circle_overlaps(circle, box))
        return dot(offset, move) < 0 ? 0 : NEVER;

    const int32_t right = box.x + box.width, bottom = box.y + box.height;
    const int32_t times[] = {
        time_to_side(circle, move, box),
        time_to_top_or_bottom(circle, move, box),
        time_to_corner(circle, move, (PfPoint){box.x, box.y}),
        time_to_corner(circle, move, (PfPoint){right, box.y}),
        time_to_corner(circle, move, (PfPoint){box.x, bottom}),
        time_to_corner(circle, move, (PfPoint){right, bottom}),
    };
    int32_t first = NEVER;
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
        first = MIN(first, times[i]);
    return first;
}

bool pf_circle_sweep(PfCircle circle, PfPoint move, PfBox box, PfContact *contact)
{
    const int32_t time = time_to_box(circle, move, box);
    if (time == NEVER)
        return false;

    contact->time = time;
    contact->normal = offset_from(box, pf_sweep_position(circle.center, move, time));
    return true;
}
