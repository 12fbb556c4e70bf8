/* A maze grows whose solution spells a word. */
#include "base/error.h"
#include "render/word-dots.h"
#include "session/edit/filling.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static const PmOption word_option = {
    .type = PM_OPTION_TEXT,
    .label = N_("Word"),
    .most = PM_LONGEST_DOTTED_WORD,
    /* Translators: a short word that the solution of a maze spells, until the user types another.
     */
    .usual_text = N_("HI"),
};

static PmFilling *make(const PmBench *bench, PmFillStyle style, GError **error)
{
    g_autoptr(PmMask) word = pm_word_dots(pm_bench_text(bench, &word_option));
    if (word)
        return pm_fill_round_word(pm_bench_maze(bench), pm_bench_pressed_at(bench), word, style,
                                  error);
    pm_fail(error, PM_ERROR_INVALID, _("Type a word first"));
    return NULL;
}

static void release(PmBench *bench)
{
    pm_bench_fill(bench, pm_bench_pressed_at(bench), make);
}

const PmTool pm_secret_tool = {
    .id = "secret",
    .group = PM_GROUP_FILL,
    .label = N_("Secret Word"),
    .icon = "pm-secret-symbolic",
    .hint = N_("Type a word and click. A maze grows whose solution spells it."),
    .cursor = "crosshair",
    .options = PM_OPTIONS(&word_option, &pm_corridor_option),
    .release = release,
};
