/* A prepared lesson: scenes in order, each with a question for the class. */
#pragma once

#include "lab/lesson.h"

enum { PM_MOST_SLIDES = 500 };

/* Its texts are never NULL, and may be empty. */
typedef struct {
    PmScene scene;
    gboolean y_up;
    gboolean hidden; /* it starts as in Predict */
    char *title, *question, *answer;
} PmSlide;

typedef struct {
    char *title;
    GArray *slides;     /* of PmSlide, which it clears */
    char *unknown_keys; /* what its file held that this version doesn't know, or NULL */
} PmDeck;

PmDeck *pm_deck_new(const char *title);
void pm_deck_free(PmDeck *deck);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmDeck, pm_deck_free)

static inline PmSlide *pm_deck_slide(const PmDeck *deck, guint number)
{
    return &g_array_index(deck->slides, PmSlide, number);
}

/* A slide with empty texts, which is valid until the deck next changes. */
PmSlide *pm_deck_insert(PmDeck *deck, guint number, const PmScene *scene);
/* Its own title, or else its lesson's. */
const char *pm_slide_title(const PmSlide *slide);

/* The built-in deck of a lesson, translated. See lab/questions.c. */
PmDeck *pm_deck_for_lesson(const PmLesson *lesson);
