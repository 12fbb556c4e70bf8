/* Who is in a maze: the player's figures, the actors, and the sprites that they wear. */
#pragma once

#include "maze/sprite.h"

typedef enum { PM_DRONE, PM_CHARACTER, PM_MONSTER } PmActorKind;
enum { PM_N_ACTOR_KINDS = PM_MONSTER + 1 };

enum { PM_MAX_ACTORS = 2000, PM_MAX_SPRITES = 200, PM_MAX_LIFE = 999, PM_MAX_MODIFIER = 99 };
#define PM_MAX_ACTOR_SPEED 50.0

/* In place of an actor's number. */
enum { PM_NOBODY = -1, PM_THE_PLAYER = -2 };

typedef struct {
    int life;            /* at least 1 */
    int attack, defence; /* added to a die; may be negative */
} PmStrength;

#define PM_USUAL_ACTOR_SPEED 6.0
#define PM_USUAL_ACTOR_STRENGTH ((PmStrength){.life = 6})

gboolean pm_strengths_equal(PmStrength a, PmStrength b);

/* Its texts are never NULL; change them with pm_set_text(). */
typedef struct {
    PmActorKind kind;
    PmVec position;
    double radius;
    char *name;
    char *sprite;   /* the id of one of the cast's or of a built-in one; empty for the kind's own */
    double speed;   /* drones and monsters: in the token's radii a second. The token does 16. */
    gboolean falls; /* a drone that comes down from the top again and again */
    PmVec patrol_end;    /* or else goes to here and back */
    char *lines;         /* a character's, parted by newlines */
    PmStrength strength; /* a monster's */
} PmActor;

typedef struct {
    GArray *actors;     /* of PmActor; the array owns their texts */
    GPtrArray *sprites; /* of PmSprite */
    PmStrength player;
    char *player_sprite; /* empty for the pentagon */
    char *weapon_sprite; /* drawn over the player; empty for none */
} PmCast;

void pm_cast_init(PmCast *cast);
void pm_cast_copy_into(const PmCast *cast, PmCast *copy);
void pm_cast_clear(PmCast *cast);
gboolean pm_cast_equal(const PmCast *a, const PmCast *b);
/* Whether it is as pm_cast_init() made it. */
gboolean pm_cast_is_empty(const PmCast *cast);

/* Adds an actor with the kind's usual values, sized for the token. Valid until the next is added.
 */
PmActor *pm_cast_add(PmCast *cast, PmActorKind kind, PmVec position, double token_radius);

static inline PmActor *pm_cast_actor(const PmCast *cast, guint number)
{
    return &g_array_index(cast->actors, PmActor, number);
}

/* NULL if the cast has none of that id. */
PmSprite *pm_cast_find_sprite(const PmCast *cast, const char *id);
/* Adds a reference, in place of any sprite of the same id. */
void pm_cast_put_sprite(PmCast *cast, PmSprite *sprite);

/* For the texts in this file. It strips spaces at the ends. */
void pm_set_text(char **field, const char *text);

/* A character's lines without the empty ones. */
GStrv pm_actor_split_lines(const PmActor *actor);

/* "drone", "character" or "monster", as in files; and the translated name. */
const char *pm_actor_kind_key(PmActorKind kind);
const char *pm_actor_kind_label(PmActorKind kind);
/* Its name, or else that of its kind. */
const char *pm_actor_title(const PmActor *actor);
