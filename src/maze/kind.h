/* All that the program knows of one kind of thing. The kinds themselves are the files of
 * src/things, listed in things/table.h; no layer below that names one. */
#pragma once

#include "maze/thing-field.h"

typedef struct PmMaze PmMaze;
typedef struct PmGame PmGame;             /* game/game.h */
typedef struct PmThingState PmThingState; /* game/thing-state.h */
typedef struct PmThingBrush PmThingBrush; /* render/things.h */

typedef enum {
    PM_FORM_SPOT,   /* at `position`, and reached as a goal is */
    PM_FORM_PAIR,   /* two such spots, at `position` and `end` */
    PM_FORM_DISC,   /* a circle of `radius` */
    PM_FORM_COURSE, /* a circle that may travel to `end` and back */
    PM_FORM_LINE,   /* from `position` to `end`, as thick as a wall */
} PmForm;

/* What a thing means to the verdict and the route. */
typedef enum {
    PM_ROLE_NONE,   /* nothing: it moves, can be beaten or can be crossed */
    PM_ROLE_PLACE,  /* it can be reached or not, and changes nothing */
    PM_ROLE_PRIZE,  /* worth collecting, but never needed */
    PM_ROLE_KEY,    /* opens the doors of its hue for good */
    PM_ROLE_DOOR,   /* a wall until then */
    PM_ROLE_SWITCH, /* flips the gates of its hue */
    PM_ROLE_GATE,   /* a wall while it is shut */
    PM_ROLE_LINK,   /* takes the token from either end to the other */
    PM_ROLE_HAZARD, /* a wall that must not be run into */
    PM_ROLE_POST,   /* a round post of its own radius */
} PmRole;

/* How the action key gets at a thing, in rising order of who goes first. */
typedef enum {
    PM_USE_NONE,
    PM_USE_FACING,   /* it is in front of the player */
    PM_USE_STANDING, /* the player has reached it */
    PM_USE_STRIKING, /* it is in front of the player, who swings at it */
} PmUse;

/* Where it is painted, back to front. */
typedef enum {
    PM_DEPTH_GROUND,   /* under the rest of the floor's things */
    PM_DEPTH_FLOOR,    /* under the walls */
    PM_DEPTH_WALL,     /* over the walls, and behind whoever stands */
    PM_DEPTH_STANDING, /* with the player, the lower ones in front */
    PM_DEPTH_FLYING,
} PmDepth;

typedef void (*PmThingRule)(PmGame *game, PmThingState *state);
/* Paints in world coordinates. The brush tells whether it is in play or at rest. */
typedef void (*PmThingPicture)(const PmThingBrush *brush, const PmThingState *state);

/* Texts for users are marked with N_(). Any of the functions but `paint` may be NULL. */
struct PmKind {
    const char *key;   /* in files, as a Tiled class, and as its tool's id */
    const char *alias; /* another Tiled class, or NULL */
    const char *label;
    const char *icon;        /* a symbolic icon's name, or NULL where its picture serves */
    const char *shortcut;    /* its tool's key, or NULL */
    const char *hint;        /* how to place it */
    const char *explanation; /* one line for a child who meets it for the first time */
    const char *legend;      /* its name and rule on paper; NULL for the label alone */
    const char *setback;     /* what the player is told when it sends them back */
    const char *refusal;     /* and when it can't be used just now */

    PmForm form;
    PmRole role;
    gboolean beneath; /* a link that leads under a wall, and is entered by pushing against that */
    const PmThingField *const *fields; /* ends with NULL; in the file's order */
    double radii;                      /* its usual radius, in the token's; 0 means 1 */
    /* After pm_thing_lay(), and after a change to a field: these make the other values fit. */
    void (*laid)(PmThing *thing);
    void (*changed)(PmThing *thing, const PmMaze *maze);

    /* Kinds that the first release knew stand in [Actor N] groups, which may hold any of `fields`
     * whatever their kind. Fingerprints take `number`, and then those fields in this order. */
    struct {
        const PmThingField *const *fields; /* NULL for a later kind */
        int number;
    } actor;

    gboolean solid; /* unless it is gone or open */
    PmUse used_by;
    PmThingRule tick;  /* after the player has moved */
    PmThingRule touch; /* in each tick in which the token reaches it, is on it or runs into it */
    PmThingRule use;

    PmDepth depth;
    const char *sprite; /* the built-in one that it wears, if it is a figure */
    /* Painted for all things, one after the other, before any `paint`: an outline and a filling, so
     * that things that overlap become one sheet. */
    PmThingPicture paint_beneath[2];
    PmThingPicture paint;
    PmThingPicture paint_marks; /* in play, over everything: a life bar, a speech bubble */
    PmThingPicture paint_zones; /* for Show the Math */
    PmThingPicture paint_face;  /* a line from the side, on the unit square; NULL if it lies flat */
    PmThingPicture paint_guide; /* in the editor: where it will go */
};

#define PM_FIELDS(...) ((const PmThingField *const[]){__VA_ARGS__, NULL})

/* The player has fields like a thing, and is set up in the same way. */
extern const PmKind pm_player_kind;

static inline gboolean pm_kind_is_actor(const PmKind *kind)
{
    return kind->actor.fields != NULL;
}

/* Seen from the side, a thing is an upright line, lies flat, or else is a picture that stands. */
static inline gboolean pm_kind_is_upright_line(const PmKind *kind)
{
    return kind->paint_face != NULL;
}

static inline gboolean pm_kind_lies_flat(const PmKind *kind)
{
    return kind->depth == PM_DEPTH_GROUND || kind->form == PM_FORM_PAIR ||
           (kind->form == PM_FORM_LINE && !kind->paint_face);
}

/* All that a file may give it, of which it uses `fields`. */
static inline const PmThingField *const *pm_kind_stored_fields(const PmKind *kind)
{
    return pm_kind_is_actor(kind) ? kind->actor.fields : kind->fields;
}

gboolean pm_kind_uses(const PmKind *kind, const PmThingField *field);
