/* What can be grabbed in a scene, and how dragging it changes the scene. All in stage units. */
#pragma once

#include "lab/lesson.h"

typedef enum {
    PM_HANDLE_BODY,   /* the whole shape */
    PM_HANDLE_CORNER, /* of a box */
    PM_HANDLE_END,    /* of a wall */
    PM_HANDLE_SIZE,   /* on a circle's rim or a polygon's corner */
    PM_HANDLE_TURN,   /* on another corner of a polygon */
    PM_HANDLE_MOVE,   /* the tip of an arrow; `corner` is its parameter's number */
} PmHandleKind;

typedef struct {
    PmHandleKind kind;
    int shape, corner;
} PmHandle;

typedef struct {
    PmBox bounds;  /* that shapes stay within; one that sticks out already goes no further */
    gboolean snap; /* to whole numbers */
    double magnet; /* a drag that ends this near to touching touches, whole numbers or not */
} PmDragRules;

enum { PM_MOST_HANDLES = 10 + PM_MOST_PARAMETERS };

/* The bodies come first. Returns how many there are. */
int pm_handles_list(const PmScene *scene, PmHandle handles[PM_MOST_HANDLES]);
PmVec pm_handle_place(const PmScene *scene, PmHandle handle);
/* The number, in that list, of what a pointer grabs, or -1. */
int pm_handle_at(const PmScene *scene, PmVec place, double reach);

/* `offset` is the whole drag, and `scene` must be as it was when that began. */
void pm_handle_drag(PmScene *scene, PmHandle handle, PmVec offset, PmDragRules rules);

/* The keyboard's steps, which no magnet holds back. */
void pm_handle_nudge(PmScene *scene, PmHandle handle, PmVec step, PmDragRules rules);
void pm_scene_resize(PmScene *scene, int which, double amount, PmDragRules rules);
/* From +x towards +y. Only polygons turn. */
void pm_scene_turn(PmScene *scene, int which, double degrees, PmDragRules rules);
