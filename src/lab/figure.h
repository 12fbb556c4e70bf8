/* What a lesson draws on the stage, as data. Places are in the stage's coordinates. */
#pragma once

#include "geometry/collide.h"

/* A line that reaches this far goes off the stage. */
#define PM_FAR 1e8

typedef enum {
    PM_INK_GREEN,
    PM_INK_BLUE,
    PM_INK_HIT, /* red, but blue for as long as the verdict is held back */
    PM_INK_TEXT,
    PM_INK_FAINT,
    PM_INK_ACCENT,
    PM_INK_WRONG,
    PM_INK_WALL,
} PmInk;

typedef enum {
    PM_MARK_SHAPE,       /* `shape` */
    PM_MARK_LINE,        /* from a to b */
    PM_MARK_ARROW,       /* from a to b */
    PM_MARK_DOT,         /* at a */
    PM_MARK_LABEL,       /* `text` beside a, on the side that the direction b points to */
    PM_MARK_X_INTERVAL,  /* on the x axis from a.x to b.x */
    PM_MARK_Y_INTERVAL,  /* on the y axis from a.y to b.y */
    PM_MARK_RIGHT_ANGLE, /* at a, between legs that go towards b.x and b.y */
    PM_MARK_HIT,         /* where the two named shapes meet; only with the whole working on show */
} PmMarkKind;

typedef enum {
    PM_DASHED = 1 << 0,
    PM_THIN = 1 << 1,
    PM_THICK = 1 << 2,
    PM_HOLLOW = 1 << 3,
    PM_SPOILER = 1 << 4,  /* a label that has a result after its = */
    PM_IN_TURN = 1 << 5,  /* only while its step is pointed at or is the last on show */
    PM_DECISIVE = 1 << 6, /* with PM_IN_TURN: also when the whole working is on show */
    PM_NAMED = 1 << 7,    /* one of the scene's shapes: A if its ink is green, and else B */
} PmMarkStyle;

typedef struct {
    PmMarkKind kind;
    PmInk ink;
    guint style;
    PmVec a, b;
    int step; /* that it belongs to, or -1 for what is always there */
    PmShape *shape;
    const char *text; /* plain, but that _X or _{XY} is a subscript */
} PmMark;
