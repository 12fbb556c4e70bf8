#include "game/fight.h"

#include "base/line.h"

#include <glib/gi18n.h>

PmBlow pm_fight_roll(PmFight *fight, PmStrength player, const PmThingState *foe, gboolean by_player,
                     guint now)
{
    PmBlow blow = {MAX(fight->blows[0].number, fight->blows[1].number) + 1, now, foe, by_player};
    blow.attack_die = 1 + (int)pm_random_below(&fight->dice, 6);
    blow.defence_die = 1 + (int)pm_random_below(&fight->dice, 6);
    blow.attack = by_player ? player.attack : foe->thing->strength.attack;
    blow.defence = by_player ? foe->thing->strength.defence : player.defence;
    blow.damage = MAX(0, blow.attack_die + blow.attack - blow.defence_die - blow.defence);
    fight->blows[by_player] = blow;
    return blow;
}

char *pm_blow_describe(const PmBlow *blow)
{
    g_autofree char *name = pm_one_line(pm_thing_title(blow->foe->thing));
    g_autofree char *attack = g_strdup_printf("%d %s %d", blow->attack_die,
                                              blow->attack < 0 ? "−" : "+", ABS(blow->attack));
    g_autofree char *defence = g_strdup_printf("%d %s %d", blow->defence_die,
                                               blow->defence < 0 ? "−" : "+", ABS(blow->defence));
    /* Translators: a monster's name, two sums of a die and a modifier, and a number. */
    return g_strdup_printf(blow->by_player ? _("You strike %s: %s against %s. Damage: %d")
                                           : _("%s strikes you: %s against %s. Damage: %d"),
                           name, attack, defence, blow->damage);
}
