/* The rows of the table of formats that nothing else needs by name. */
#pragma once

#include "formats/format.h"

extern const PmFormat pm_format_jpeg, pm_format_bmp, pm_format_gif, pm_format_tiff, pm_format_webp,
    pm_format_other_pictures;
extern const PmFormat pm_format_tiled, pm_format_wall_list;
extern const PmFormat pm_format_moving_ai, pm_format_json_maze, pm_format_side_table;
