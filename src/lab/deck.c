#include "lab/deck.h"

#include <glib/gi18n.h>

static void slide_clear(void *data)
{
    PmSlide *slide = data;
    g_free(slide->title);
    g_free(slide->question);
    g_free(slide->answer);
}

PmDeck *pm_deck_new(const char *title)
{
    PmDeck *deck = g_new(PmDeck, 1);
    *deck = (PmDeck){g_strdup(title), g_array_new(FALSE, FALSE, sizeof(PmSlide))};
    g_array_set_clear_func(deck->slides, slide_clear);
    return deck;
}

void pm_deck_free(PmDeck *deck)
{
    g_free(deck->title);
    g_free(deck->unknown_keys);
    g_array_unref(deck->slides);
    g_free(deck);
}

PmSlide *pm_deck_insert(PmDeck *deck, guint number, const PmScene *scene)
{
    PmSlide slide = {*scene, .title = g_strdup(""), g_strdup(""), g_strdup("")};
    slide.scene.unknown_keys = NULL;
    g_array_insert_val(deck->slides, number, slide);
    return pm_deck_slide(deck, number);
}

const char *pm_slide_title(const PmSlide *slide)
{
    return *slide->title ? slide->title : _(slide->scene.lesson->title);
}
