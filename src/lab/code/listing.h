/* A lesson's method as code: the listing that is shown beside the working, what its lines come to
 * for a scene, and a program to take away.
 *
 * A lesson's script has its id for a name. The method's parameters take their values from the scene
 * by their names, which are listed in listing.c. */
#pragma once

#include "lab/code/languages.h"
#include "lab/lesson.h"

typedef struct PmListing PmListing;

PmListing *pm_listing_new(const PmLesson *lesson, PmLanguage language);
void pm_listing_free(PmListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmListing, pm_listing_free)

const char *pm_listing_get_text(const PmListing *listing);

typedef struct {
    gboolean lit;   /* it is run for the step */
    char value[24]; /* what it had last set or found by the end of that step; or empty */
} PmListingLine;

/* A PmListingLine for each line of the text. A step of the working that has no
 * lines of its own has those of the one before. With
 * `hidden`, nothing tells the answer: there are no values, and only the step's first line is lit.
 */
GArray *pm_listing_follow(const PmListing *listing, const PmScene *scene, const PmWorking *working,
                          int step, gboolean hidden);

/* A program that prints the answer for each of the scenes, which are all of one lesson. */
char *pm_listing_print_program(PmLanguage language, const PmScene *scenes, guint count);

/* The same for any two shapes, by the simplest method that fits. `move` may be NULL. */
char *pm_listing_print_for_shapes(PmLanguage language, const PmShape *first, const PmShape *second,
                                  const PmVec *move);
/* The same with the script of that name, whatever the scenes' lesson. */
char *pm_listing_print_script(PmLanguage language, const char *name, const PmScene *scenes,
                              guint count);
/* What that program prints for one scene. */
char *pm_listing_run_script(const char *name, const PmScene *scene);
