/* Mazes in an order, with a title and an ending: a .mazepack file (docs/packs.md), or a world of
 * the journey. A pack that has been read is counted and never changed, so threads may share it. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

enum { PM_MOST_PACK_MAZES = 200 };

typedef struct {
    char *id; /* in the library */
    GBytes *file;
} PmPackMaze;

typedef struct {
    char *id;
    char *title, *intro, *ending; /* each may be empty */
    gboolean shipped;
    GArray *mazes; /* PmPackMaze; at least one */
} PmPack;

PmPack *pm_pack_ref(PmPack *pack);
void pm_pack_unref(PmPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPack, pm_pack_unref)

static inline const PmPackMaze *pm_pack_maze(const PmPack *pack, guint number)
{
    return &g_array_index(pack->mazes, PmPackMaze, number);
}

/* One line, never empty. */
char *pm_pack_title(const PmPack *pack);

/* A maze's place in a pack, from 0. `pack` is borrowed, and NULL for a maze that is in none. */
typedef struct {
    PmPack *pack;
    guint number;
} PmPlace;

/* `packs` is of PmPack. */
PmPlace pm_packs_find_maze(const GPtrArray *packs, const char *id);

/* The ids follow from what the pack holds, so the same pack has the same ids everywhere. A pack
 * with a missing or damaged part is refused whole. The mazes are only unpacked: see
 * pm_pack_check(). */
PmPack *pm_pack_parse(GBytes *bytes, GError **error);
gboolean pm_pack_check(const PmPack *pack, PmProgress *progress, GError **error);
/* The id of the pack that an id of one of its mazes names, or NULL for any other id. */
char *pm_pack_id_of_maze(const char *maze_id);

/* A world names its mazes' files instead of holding them. `find` fills in a maze by such a name. */
typedef gboolean (*PmPackFinder)(const char *file_name, PmPackMaze *maze, GError **error);
PmPack *pm_pack_parse_world(GBytes *bytes, const char *id, PmPackFinder find, GError **error);

/* `mazes` is of PmMaze. */
GBytes *pm_pack_print(const char *title, const char *ending, const GPtrArray *mazes,
                      PmProgress *progress, GError **error);
