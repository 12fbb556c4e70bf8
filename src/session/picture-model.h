/* A picture that is being opened: what was read from it, and the user's corrections. Each
 * correction has it read again on another thread, and the latest wins. Places are in its pixels.
 *
 * Signals:
 *   read      there is a new reading; the one before is freed after this
 *   changed   anything did, that included */
#pragma once

#include "session/picture-handles.h"
#include "session/picture-reading.h"

#define PM_TYPE_PICTURE_MODEL (pm_picture_model_get_type())
G_DECLARE_FINAL_TYPE(PmPictureModel, pm_picture_model, PM, PICTURE_MODEL, GObject)

/* Takes over an import that has an overlay. */
PmPictureModel *pm_picture_model_new(PmImport *import);

/* All its members are NULL until the first is done. */
const PmPictureReading *pm_picture_model_get_reading(PmPictureModel *self);
/* It comes a little after the reading, and is NULL until then. */
const PmSolution *pm_picture_model_get_route(PmPictureModel *self);
/* Whether the reading lags behind the user. */
gboolean pm_picture_model_is_busy(PmPictureModel *self);
double pm_picture_model_get_progress(PmPictureModel *self);

/* NULL while there is no picture to put them on. */
const PmPictureHandles *pm_picture_model_get_handles(PmPictureModel *self);
/* A handle follows at once, but the picture is read only when it is let go. */
void pm_picture_model_drag(PmPictureModel *self, PmPictureHandle handle, PmVec place);
void pm_picture_model_let_go(PmPictureModel *self);
/* For keys: the picture is read once they have rested. */
void pm_picture_model_nudge(PmPictureModel *self, PmPictureHandle handle, PmVec step);

/* The end that the next click places: the one asked for, or else one that is missing. */
PmPictureHandle pm_picture_model_get_wanted(PmPictureModel *self);
void pm_picture_model_want(PmPictureModel *self, PmPictureHandle end);

/* The user's, or else the one that was worked out. */
int pm_picture_model_get_threshold(PmPictureModel *self);
void pm_picture_model_set_threshold(PmPictureModel *self, int threshold);
/* Corrections don't carry over to another page. */
void pm_picture_model_set_page(PmPictureModel *self, guint page);
gboolean pm_picture_model_is_corrected(PmPictureModel *self);
/* Drops the corrections, and stays on the page. */
void pm_picture_model_reset(PmPictureModel *self);

typedef enum { PM_NEWS_WAIT, PM_NEWS_ASK, PM_NEWS_GOOD, PM_NEWS_DOUBT, PM_NEWS_BAD } PmNewsKind;

/* What to tell the user. */
typedef struct {
    PmNewsKind kind;
    char *headline;
    const char *advice; /* what they can do next */
} PmPictureNews;

PmPictureNews pm_picture_model_tell(PmPictureModel *self);

/* Gives up the import, which is built, and leaves the model of no more use. NULL while it is busy,
 * or if no maze was found. */
PmImport *pm_picture_model_take_import(PmPictureModel *self);
