#include "store/slip.h"

#include "base/error.h"
#include "base/line.h"
#include "formats/key-file.h"
#include "game/run.h"
#include "store/records.h"

#include <glib/gi18n.h>

#define GROUP "Result"
enum { VERSION = 1, LONGEST_RUN = 2 * 3600 * PM_TICKS_A_SECOND };

void pm_slip_free(PmSlip *slip)
{
    g_free(slip->player);
    g_free(slip->title);
    g_free(slip->maze);
    g_free(slip->code);
    g_free(slip->replay);
    g_free(slip);
}

GBytes *pm_slip_print(const PmSlip *slip)
{
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, GROUP, VERSION, NULL);
    pm_key_file_put_string(text, "Player", slip->player);
    pm_key_file_put_string(text, "Title", slip->title);
    pm_key_file_put_string(text, "Maze", slip->maze);
    if (*slip->code)
        pm_key_file_put_string(text, "Code", slip->code);
    pm_key_file_put_integer(text, "Ticks", slip->ticks);
    pm_key_file_put_boolean(text, "Assisted", slip->assisted);
    pm_key_file_put_string(text, "Replay", slip->replay);
    pm_key_file_end(text, GROUP, NULL);
    return pm_key_file_finish(text);
}

static gboolean read_name(PmKeyFile *keys, PmSlip *slip, GError **error)
{
    g_autofree char *written = pm_key_file_get_string(keys, "Player", error);
    if (!written)
        return FALSE;
    g_autofree char *line = pm_one_line(written);
    slip->player =
        g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), (glong)PM_LONGEST_PLAYER_NAME));
    return *line || pm_key_file_refuse(keys, "Player", _("It should be a name."), error);
}

static gboolean read_run(PmKeyFile *keys, PmSlip *slip, GError **error)
{
    int ticks = 0;
    slip->maze = pm_key_file_get_string(keys, "Maze", error);
    slip->replay = slip->maze ? pm_key_file_get_string(keys, "Replay", error) : NULL;
    if (!slip->replay || !pm_key_file_get_int(keys, "Ticks", 1, LONGEST_RUN, &ticks, error) ||
        !pm_key_file_get_boolean(keys, "Assisted", &slip->assisted, error))
        return FALSE;
    slip->ticks = (guint)ticks;
    g_autoptr(PmReplay) replay = pm_replay_parse(slip->replay, error);
    return replay || pm_key_file_blame(keys, "Replay", error);
}

PmSlip *pm_slip_parse(GBytes *bytes, GError **error)
{
    g_autoptr(PmKeyFile) keys = pm_key_file_parse(g_bytes_ref(bytes), GROUP, VERSION, error);
    g_autoptr(PmSlip) slip = g_new(PmSlip, 1);
    *slip = (PmSlip){.title = g_strdup(""), .code = g_strdup("")};
    if (!keys || !read_name(keys, slip, error) || !read_run(keys, slip, error) ||
        !pm_key_file_get_optional(keys, "Title", &slip->title, error) ||
        !pm_key_file_get_optional(keys, "Code", &slip->code, error))
        return NULL;
    return g_steal_pointer(&slip);
}

gboolean pm_slip_check(const PmSlip *slip, const PmMaze *maze, PmProgress *progress, GError **error)
{
    PmReplay *replay = pm_replay_parse(slip->replay, error);
    if (!replay)
        return FALSE;
    g_autoptr(PmGhost) ghost = pm_ghost_new(maze, replay);
    while (!pm_ghost_is_done(ghost) && ghost->game->ticks < LONGEST_RUN) {
        if (!pm_progress_check(progress, error))
            return FALSE;
        pm_ghost_play_to(ghost, ghost->game->ticks + PM_TICKS_A_SECOND);
    }
    if (!ghost->game->won)
        return pm_fail(error, PM_ERROR_INVALID, _("Played again, this run never reaches the goal"));
    g_autofree char *real = pm_time_text(ghost->game->ticks);
    g_autofree char *claimed = pm_time_text(slip->ticks);
    return ghost->game->ticks == slip->ticks ||
           pm_fail(error, PM_ERROR_INVALID, _("Played again, this run takes %s and not %s"), real,
                   claimed);
}
