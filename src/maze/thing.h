/* A thing in a maze, as plain data: a gem, a door, a monster. Its kind (maze/kind.h) says which of
 * these values it uses and what it does. */
#pragma once

#include "geometry/shapes.h"
#include "maze/hue.h"

typedef struct PmKind PmKind;

enum { PM_MAX_THINGS = 2000, PM_MAX_LIFE = 999, PM_MAX_MODIFIER = 99 };

/* In place of a thing's number. */
enum { PM_NOBODY = -1, PM_THE_PLAYER = -2 };

typedef struct {
    int life;            /* at least 1 */
    int attack, defence; /* added to a die; may be negative */
} PmStrength;

/* Its texts are never NULL; change them with pm_set_text(). */
typedef struct {
    const PmKind *kind;
    PmVec position;
    PmVec end; /* the other end of a line or a course, or the second of a pair */
    double radius;
    PmHue hue;
    gboolean open;  /* at the start of a run */
    gboolean falls; /* comes down from the top again and again, and has no course */
    double speed;   /* in the token's radii a second. The token does 16. */
    PmStrength strength;
    char *name;
    char *text;   /* lines, parted by newlines */
    char *sprite; /* the id of one of the maze's or of a built-in one; empty for the kind's own */
    char *weapon; /* a sprite that is drawn over the first; empty for none */
} PmThing;

/* With the kind's usual values, sized for the token. Clear it. */
PmThing pm_thing_new(const PmKind *kind, PmVec position, double token_radius);
PmThing pm_thing_copy(const PmThing *thing);
void pm_thing_clear(PmThing *thing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmThing, pm_thing_clear)
gboolean pm_things_equal(const PmThing *a, const PmThing *b);

/* An array of PmThing that clears what is removed from it. */
GArray *pm_thing_array_new(void);

/* Puts it where a drag or a map's line goes; both ends are the same for a click or a point. */
void pm_thing_lay(PmThing *thing, PmSegment course);
/* Whether `end` is a place in the maze that matters to it. */
gboolean pm_thing_has_end(const PmThing *thing);

/* Its name, or else that of its kind. */
const char *pm_thing_title(const PmThing *thing);
/* The lines of its text, without the empty ones. */
GStrv pm_thing_split_lines(const PmThing *thing);

/* For a thing's texts. It strips spaces at the ends. */
void pm_set_text(char **field, const char *text);
