#include "formats/picture/ends.h"

/* In corridors: a mark outside tells of an opening this near, and one inside stands in it. */
#define TELLS_OF 4.0
#define STANDS_IN 1.3
/* More spots of one colour are a pattern, such as a dotted solution. */
enum { MOST_SPOTS = 4, MOST_GOALS = 16, MOST_OPENINGS = 64 };

typedef struct {
    PmVec place;
    gboolean marked;
    double entering; /* above 0 if an arrow points in */
} Candidate;

const PmOpening *pm_opening_near(const GArray *openings, PmVec place, double corridor)
{
    const PmOpening *nearest = NULL;
    double least = TELLS_OF * corridor;
    for (guint i = 0; i < openings->len; i++) {
        const PmOpening *opening = &g_array_index(openings, PmOpening, i);
        if (pm_distance(opening->place, place) < least) {
            least = pm_distance(opening->place, place);
            nearest = opening;
        }
    }
    return nearest;
}

static gboolean is_near_any(const GArray *places, PmVec place, double reach)
{
    for (guint i = 0; i < places->len; i++)
        if (pm_distance(g_array_index(places, PmVec, i), place) <= reach)
            return TRUE;
    return FALSE;
}

/* The places (PmVec) of the large spots of a tint: those within the maze or, failing that, the
 * openings that they lie before. */
static GArray *spots_of(const GArray *marks, PmTint tint, const GArray *openings, double corridor)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (int outside = FALSE; outside <= TRUE && spots->len == 0; outside++) {
        double largest = 0;
        for (guint i = 0; i < marks->len; i++) {
            const PmMark *mark = &g_array_index(marks, PmMark, i);
            const PmOpening *opening = pm_opening_near(openings, mark->place, corridor);
            if (mark->tint != tint || mark->outside != outside || (outside && !opening) ||
                3 * mark->area < largest)
                continue;
            largest = fmax(largest, mark->area);
            PmVec place = outside ? opening->place : mark->place;
            if (!is_near_any(spots, place, 0))
                g_array_append_val(spots, place);
        }
    }
    if (spots->len > (tint == PM_TINT_GREEN ? MOST_GOALS : MOST_SPOTS))
        g_array_set_size(spots, 0);
    return spots;
}

static void set_start(PmEnds *ends, PmVec place)
{
    ends->has_start = TRUE;
    ends->start = place;
}

/* Blue to green, as Pentamaze draws them; green to red, as traffic lights go; or red to blue. */
static void choose_by_colour(PmEnds *ends, const GArray *marks, const GArray *openings,
                             double corridor)
{
    g_autoptr(GArray) red = spots_of(marks, PM_TINT_RED, openings, corridor);
    g_autoptr(GArray) green = spots_of(marks, PM_TINT_GREEN, openings, corridor);
    g_autoptr(GArray) blue = spots_of(marks, PM_TINT_BLUE, openings, corridor);
    const GArray *const pairings[][2] = {{blue, green}, {green, red}, {red, blue}};
    for (guint i = 0; i < G_N_ELEMENTS(pairings); i++) {
        const GArray *starts = pairings[i][0], *goals = pairings[i][1];
        if (starts->len == 0 || goals->len == 0 || (i > 0 && starts->len > 1) ||
            is_near_any(goals, g_array_index(starts, PmVec, 0), 0))
            continue;
        set_start(ends, g_array_index(starts, PmVec, 0));
        g_array_append_vals(ends->goals, goals->data, goals->len);
        return;
    }
    /* One coloured word or picture at an opening may stand for either end. */
    const GArray *only = blue->len ? blue : green->len ? green : red;
    for (guint i = 0; i < openings->len && openings->len == 2 && only->len == 1; i++)
        if (is_near_any(only, g_array_index(openings, PmOpening, i).place, 0))
            return;
    if (blue->len == 1 && green->len + red->len == 0)
        set_start(ends, g_array_index(blue, PmVec, 0));
    else if (blue->len == 0 && green->len + red->len == 1)
        g_array_append_vals(ends->goals, (red->len ? red : green)->data, 1);
    else if (blue->len + red->len == 0 && openings->len == 1)
        g_array_append_vals(ends->goals, green->data, green->len);
}

static gboolean is_taken(const PmEnds *ends, PmVec place, double corridor)
{
    return (ends->has_start && pm_distance(ends->start, place) <= STANDS_IN * corridor) ||
           is_near_any(ends->goals, place, STANDS_IN * corridor);
}

static Candidate weigh_opening(const PmOpening *opening, const GArray *marks,
                               const GArray *openings, double corridor)
{
    Candidate candidate = {opening->place};
    double nearest = INFINITY;
    for (guint i = 0; i < marks->len; i++) {
        const PmMark *mark = &g_array_index(marks, PmMark, i);
        PmVec offset = pm_sub(mark->place, opening->place);
        double distance = pm_length(offset) - mark->size / 2;
        if (pm_opening_near(openings, mark->place, corridor + mark->size / 2) != opening ||
            distance > (mark->outside ? TELLS_OF : STANDS_IN) * corridor ||
            fabs(pm_cross(opening->inwards, offset)) > corridor + mark->size / 2)
            continue;
        candidate.marked = TRUE;
        if (distance < nearest) {
            nearest = distance;
            double along = pm_dot(mark->pointing, opening->inwards);
            gboolean arrow = mark->outside && mark->width < 1.5 * corridor;
            candidate.entering = arrow && fabs(along) > 0.7 ? copysign(1, along) : 0;
        }
    }
    return candidate;
}

static int compare_candidates(const void *first, const void *second)
{
    const Candidate *a = first;
    const Candidate *b = second;
    return (a->place.y > b->place.y) - (a->place.y < b->place.y);
}

/* The openings that are left; if too many, those that are marked; if too few, signs as well. */
static GArray *find_candidates(const PmEnds *ends, const GArray *marks, const GArray *openings,
                               double corridor, guint wanted)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < openings->len && openings->len <= MOST_OPENINGS; i++) {
        Candidate candidate =
            weigh_opening(&g_array_index(openings, PmOpening, i), marks, openings, corridor);
        if (!is_taken(ends, candidate.place, corridor))
            g_array_append_val(found, candidate);
    }
    for (guint i = found->len > wanted ? found->len : 0; i-- > 0;)
        if (!g_array_index(found, Candidate, i).marked)
            g_array_remove_index(found, i);
    guint doors = found->len;
    for (guint i = 0; i < marks->len && doors < wanted; i++) {
        const PmMark *mark = &g_array_index(marks, PmMark, i);
        gboolean known = mark->outside || is_taken(ends, mark->place, corridor / 2);
        for (guint j = 0; j < found->len; j++)
            known |= pm_distance(g_array_index(found, Candidate, j).place, mark->place) <
                     STANDS_IN * corridor;
        if (!known)
            g_array_append_vals(found, &(Candidate){mark->place}, 1);
    }
    if (doors == 0)
        g_array_sort(found, compare_candidates);
    if (found->len > wanted && doors == 1 && openings->len == 1)
        g_array_set_size(found, 1);
    return found;
}

PmEnds pm_ends_choose(const GArray *marks, const GArray *openings, double corridor, PmVec middle)
{
    PmEnds ends = {.goals = g_array_new(FALSE, FALSE, sizeof(PmVec))};
    choose_by_colour(&ends, marks, openings, corridor);
    guint wanted = (guint)!ends.has_start + (ends.goals->len == 0);
    if (wanted == 0)
        return ends;
    g_autoptr(GArray) found = find_candidates(&ends, marks, openings, corridor, wanted);
    const Candidate *candidates = (const Candidate *)found->data;
    if (found->len == wanted) {
        guint first = wanted == 2 && candidates[0].entering < 0 && candidates[1].entering > 0;
        if (ends.goals->len == 0)
            g_array_append_val(ends.goals, candidates[wanted == 2 && !first].place);
        if (!ends.has_start)
            set_start(&ends, candidates[first].place);
    } else if (found->len < wanted && openings->len == 1) {
        set_start(&ends, g_array_index(openings, PmOpening, 0).place);
        g_array_index(g_array_set_size(ends.goals, 1), PmVec, 0) = middle;
        ends.guessed_middle = TRUE;
    }
    return ends;
}

void pm_ends_clear(PmEnds *ends)
{
    g_clear_pointer(&ends->goals, g_array_unref);
}
