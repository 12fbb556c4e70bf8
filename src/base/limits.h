/* How large an input may be. Past a limit the refusal is quick and names the limit. */
#pragma once

#define PM_MAX_WALLS 2000000
#define PM_MAX_GOALS 10000
#define PM_MAX_CELLS_A_SIDE 4096
#define PM_MAX_BLOCKS_A_SIDE 8193
#define PM_MAX_COORDINATE 10000000.0
#define PM_MAX_FILE_BYTES ((size_t)256 * 1024 * 1024)
#define PM_MAX_NESTING 64
/* Below this a token would drown in the tolerance that tells touching from overlapping. */
#define PM_MIN_TOKEN_RADIUS 0.001
