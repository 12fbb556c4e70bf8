/* Drones fly over walls, on a course that nothing disturbs. */
#include "game/troupe-private.h"

static void patrol(PmActorState *drone)
{
    const PmActor *actor = drone->actor;
    double length = pm_distance(actor->position, actor->patrol_end);
    double along = length > 0 ? fmod(drone->travelled / length, 2) : 0;
    drone->position = pm_lerp(actor->position, actor->patrol_end, along <= 1 ? along : 2 - along);
}

/* One that has left the bottom, or was destroyed on its way there, is followed by another. */
static void fall(const PmMaze *maze, PmActorState *drone)
{
    const PmActor *actor = drone->actor;
    drone->position.y = fmod(actor->position.y + actor->radius + drone->travelled,
                             maze->height + 2 * actor->radius) -
                        actor->radius;
    if (drone->position.y < drone->previous.y - maze->height / 2) {
        drone->previous = drone->position;
        drone->gone = FALSE;
    }
}

void pm_drone_tick(PmGame *game, PmActorState *drone)
{
    double token_radius = game->maze->token_radius;
    drone->travelled += drone->actor->speed * token_radius / PM_TICKS_A_SECOND;
    if (drone->actor->falls)
        fall(game->maze, drone);
    else
        patrol(drone);
    if (!pm_vec_equal(drone->position, drone->previous))
        drone->facing = pm_unit(pm_sub(drone->position, drone->previous));
    if (!drone->gone && game->ticks >= game->troupe->safe_until &&
        pm_zone_meets((PmZone){drone->position, drone->actor->radius}, game->position,
                      token_radius)) {
        pm_troupe_explode(game, drone);
        pm_troupe_send_back(game);
    }
}
