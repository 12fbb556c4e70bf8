#include "game/talk.h"

#include "base/line.h"

#include <glib/gi18n.h>

void pm_talk_begin(PmTalk *talk, const PmThingState *speaker)
{
    pm_talk_end(talk);
    *talk = (PmTalk){speaker, pm_thing_split_lines(speaker->thing)};
}

void pm_talk_go_on(PmTalk *talk)
{
    if (!talk->lines[talk->line] || !talk->lines[++talk->line])
        pm_talk_end(talk);
}

void pm_talk_end(PmTalk *talk)
{
    talk->speaker = NULL;
    g_clear_pointer(&talk->lines, g_strfreev);
}

char *pm_talk_describe(const PmTalk *talk)
{
    if (!talk->speaker)
        return NULL;
    const char *line = talk->lines[talk->line];
    g_autofree char *name = pm_one_line(pm_thing_title(talk->speaker->thing));
    /* Translators: a character's name, and what they say. */
    return g_strdup_printf(_("%s: %s"), name, line ? line : "…");
}
