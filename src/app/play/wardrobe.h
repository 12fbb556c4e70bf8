/* Play's two choosers of looks: a theme to try on, which leaves the maze as it is, and the token.
 * Each is built when it is first asked for. */
#pragma once

#include "app/play/play-field.h"

typedef struct PmWardrobe PmWardrobe;

/* The choosers point at `anchor`. Free it before any of the three. */
PmWardrobe *pm_wardrobe_new(GtkWidget *anchor, PmPlayField *field, PmDocument *document);
void pm_wardrobe_free(PmWardrobe *self);

void pm_wardrobe_offer_themes(PmWardrobe *self);
void pm_wardrobe_offer_tokens(PmWardrobe *self);
