/* A maze's floor as a lattice of places, to measure ways to everywhere at once.
 *
 * It errs on the open side: every way that the token has is there, and so are some gaps that are
 * a little too narrow. What is planned on it must be put to the verdict. */
#pragma once

#include "base/progress.h"
#include "maze/space.h"

#define PM_NO_NODE G_MAXUINT

typedef struct {
    guint columns, rows;
    double step;
    double reach;      /* what the token's centre keeps from a wall's centre line */
    gboolean coarse;   /* the maze is so large that it may lack ways too */
    float *room;       /* for each node, the distance to the nearest wall, up to `reach` */
    guint8 *barred;    /* by a thing or the maze's edge, which no cut can help */
    GHashTable *jumps; /* from one pad's node to the other's, plus 1 */
} PmSurvey;

typedef enum { PM_LOCKS_OPEN, PM_LOCKS_SHUT } PmLockState;

PmSurvey *pm_survey_new(const PmMaze *maze, PmLockState locks);
void pm_survey_free(PmSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSurvey, pm_survey_free)

guint pm_survey_node_at(const PmSurvey *survey, PmVec place);
PmVec pm_survey_place(const PmSurvey *survey, guint node);
/* The nodes beside and across the corners, that can be walked to. Returns how many. */
guint pm_survey_neighbours(const PmSurvey *survey, guint node, guint neighbours[8]);

static inline guint pm_survey_count(const PmSurvey *survey)
{
    return survey->columns * survey->rows;
}

typedef enum {
    PM_FLOOD_WALKING,
    PM_FLOOD_DIGGING, /* through walls too, where each bit of depth costs more than a long walk */
} PmFloodKind;

typedef struct {
    double *cost; /* for each node; INFINITY if it isn't reached */
    guint *from;  /* the node before it, or PM_NO_NODE */
} PmFlood;

/* From the nearest of the places. When cancelled, it has only a part. */
PmFlood pm_survey_flood(const PmSurvey *survey, PmFloodKind kind, const PmVec *places, guint count,
                        PmProgress *progress);
void pm_flood_clear(PmFlood *flood);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmFlood, pm_flood_clear)
