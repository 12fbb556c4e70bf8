#include "game/replay.h"

#include "base/error.h"
#include "base/number.h"

#include <glib/gi18n.h>

/* Far outside any maze, and far from overflowing when squared. */
#define LARGEST_COORDINATE 1e15

static const char letters[] = {
    [PM_STEER_NONE] = 'w', [PM_STEER_DIRECTION] = 'd', [PM_STEER_TOWARDS] = 't', '\0'};

PmReplay *pm_replay_new(guint64 seed)
{
    PmReplay *replay = g_new(PmReplay, 1);
    *replay = (PmReplay){seed, g_array_new(FALSE, FALSE, sizeof(PmSpan))};
    return replay;
}

void pm_replay_free(PmReplay *replay)
{
    g_array_unref(replay->spans);
    g_free(replay);
}

void pm_replay_add(PmReplay *replay, PmInput input)
{
    if (input.steering == PM_STEER_NONE)
        input.vector = pm_vec(0, 0);
    if (replay->spans->len > 0) {
        PmSpan *last = &g_array_index(replay->spans, PmSpan, replay->spans->len - 1);
        if (last->input.steering == input.steering && last->input.button == input.button &&
            pm_vec_equal(last->input.vector, input.vector)) {
            last->ticks++;
            return;
        }
    }
    PmSpan span = {input, 1};
    g_array_append_val(replay->spans, span);
}

char *pm_replay_print(const PmReplay *replay)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%" G_GUINT64_FORMAT ":", replay->seed);
    for (guint i = 0; i < replay->spans->len; i++) {
        PmSpan span = g_array_index(replay->spans, PmSpan, i);
        g_string_append_printf(text, "%u%c", span.ticks, letters[span.input.steering]);
        if (span.input.steering != PM_STEER_NONE) {
            pm_number_append(text, span.input.vector.x);
            g_string_append_c(text, '+');
            pm_number_append(text, span.input.vector.y);
        }
        g_string_append(text, span.input.button ? "!;" : ";");
    }
    return g_string_free(text, FALSE);
}

static gboolean skip(const char **cursor, char expected)
{
    if (g_ascii_tolower(**cursor) != expected)
        return FALSE;
    (*cursor)++;
    return TRUE;
}

static gboolean scan_count(const char **cursor, guint64 least, guint64 most, guint64 *count)
{
    gsize length = strspn(*cursor, "0123456789");
    g_autofree char *digits = g_strndup(*cursor, length);
    *cursor += length;
    return g_ascii_string_to_unsigned(digits, 10, least, most, count, NULL);
}

static gboolean scan_coordinate(const char **cursor, double *value)
{
    return pm_number_scan(cursor, value) && fabs(*value) <= LARGEST_COORDINATE;
}

static gboolean scan_span(const char **cursor, PmSpan *span)
{
    guint64 ticks = 0;
    if (!scan_count(cursor, 1, G_MAXUINT, &ticks))
        return FALSE;
    *span = (PmSpan){.ticks = (guint)ticks};
    PmInput *input = &span->input;
    while (letters[input->steering] && !skip(cursor, letters[input->steering]))
        input->steering++;
    if (!letters[input->steering])
        return FALSE;
    if (input->steering != PM_STEER_NONE &&
        !(scan_coordinate(cursor, &input->vector.x) && skip(cursor, '+') &&
          scan_coordinate(cursor, &input->vector.y)))
        return FALSE;
    input->button = skip(cursor, '!');
    return skip(cursor, ';');
}

PmReplay *pm_replay_parse(const char *text, GError **error)
{
    g_autoptr(PmReplay) replay = pm_replay_new(0);
    const char *cursor = text;
    gboolean sound = scan_count(&cursor, 0, G_MAXUINT64, &replay->seed) && skip(&cursor, ':');
    while (sound && cursor[strspn(cursor, " \t")]) {
        PmSpan span;
        sound = scan_span(&cursor, &span);
        if (sound)
            g_array_append_val(replay->spans, span);
    }
    if (sound)
        return g_steal_pointer(&replay);
    pm_fail(error, PM_ERROR_INVALID, _("The replay is damaged at character %u."),
            (guint)(cursor - text) + 1);
    return NULL;
}

PmGhost *pm_ghost_new(const PmMaze *maze, PmReplay *replay)
{
    PmGhost *ghost = g_new0(PmGhost, 1);
    ghost->replay = replay;
    ghost->game = pm_game_new(maze);
    ghost->game->seed = replay->seed;
    pm_game_start(ghost->game);
    return ghost;
}

void pm_ghost_free(PmGhost *ghost)
{
    pm_game_free(ghost->game);
    pm_replay_free(ghost->replay);
    g_free(ghost);
}

gboolean pm_ghost_is_done(const PmGhost *ghost)
{
    return ghost->game->won || ghost->span == ghost->replay->spans->len;
}

void pm_ghost_play_to(PmGhost *ghost, guint ticks)
{
    while (ghost->game->ticks < ticks && !pm_ghost_is_done(ghost)) {
        PmSpan span = g_array_index(ghost->replay->spans, PmSpan, ghost->span);
        pm_game_tick(ghost->game, span.input);
        if (++ghost->used == span.ticks) {
            ghost->span++;
            ghost->used = 0;
        }
    }
}
