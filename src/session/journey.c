#include "session/journey.h"

#include "store/shipped.h"

PmScore pm_journey_score(PmSession *session, const char *id)
{
    PmCatalog *catalog = pm_session_get_catalog(session);
    const PmEntry *daily = pm_catalog_get_daily(catalog);
    return pm_roster_get_score(pm_session_get_roster(session), daily && g_str_equal(daily->id, id)
                                                                   ? daily
                                                                   : pm_catalog_find(catalog, id));
}

static void add_up(PmSession *session, const PmPack *pack, PmTally *tally)
{
    for (guint i = 0; i < pack->mazes->len; i++) {
        PmScore score = pm_journey_score(session, pm_pack_maze(pack, i)->id);
        tally->stars += pm_stars_count(score.stars);
        tally->most_stars += PM_N_STARS;
        tally->won += score.ticks > 0;
        tally->mazes++;
    }
}

PmTally pm_journey_tally(PmSession *session, const PmPack *pack)
{
    PmTally tally = {0};
    if (pack)
        add_up(session, pack, &tally);
    for (guint i = 0; !pack && pm_journey_get(i); i++)
        add_up(session, pm_journey_get(i), &tally);
    return tally;
}

static const char *first_short_of(PmSession *session, const PmPack *pack, guint from, guint stars)
{
    for (guint i = from; i < pack->mazes->len; i++) {
        const char *id = pm_pack_maze(pack, i)->id;
        if (pm_stars_count(pm_journey_score(session, id).stars) < stars)
            return id;
    }
    return NULL;
}

static const char *search_onwards(PmSession *session, PmPlace place, guint stars)
{
    const char *id = NULL;
    guint from = place.number;
    for (const PmPack *pack = place.pack; pack && !id; pack = pm_journey_after(pack), from = 0)
        id = first_short_of(session, pack, from, stars);
    return id;
}

const char *pm_journey_next(PmSession *session)
{
    PmPlace outset = {pm_journey_get(0), 0};
    const char *id = search_onwards(session, pm_session_get_place(session), 1);
    if (!id)
        id = search_onwards(session, outset, 1);
    return id ? id : search_onwards(session, outset, PM_N_STARS);
}

const PmPack *pm_journey_after(const PmPack *pack)
{
    for (guint i = 0; pm_journey_get(i); i++)
        if (pm_journey_get(i) == pack)
            return pm_journey_get(i + 1);
    return NULL;
}
