/* The tools that serve every game. */
#pragma once

#include "model/tool.h"

extern const PfTool pf_brush_tool;
extern const PfTool pf_eraser_tool;
extern const PfTool pf_line_tool;
extern const PfTool pf_rectangle_tool;
extern const PfTool pf_fill_tool;

/* Places, moves and removes the objects of the stroke's group, which gives it its name and icon. */
extern const PfTool pf_place_tool;
