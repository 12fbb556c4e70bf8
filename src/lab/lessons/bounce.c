/* Push out and bounce: the normal parts a circle from a wall, and turns its move round. */
#include "geometry/distance.h"
#include "lab/compose.h"
#include "lab/rebound.h"

static void place(PmScene *scene, PmVec centre, PmSegment wall, PmVec move)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(centre, 2);
    scene->shapes[PM_BLUE] = pm_shape_segment(wall);
    scene->move = move;
}

static void arrange(PmScene *scene)
{
    place(scene, pm_vec(4, 6), (PmSegment){{0, 7}, {12, 7}}, pm_vec(5, 4));
    pm_scene_set_number(scene, &pm_restitution_parameter, 0.75);
}

static void arrange_slope(PmScene *scene)
{
    place(scene, pm_vec(4, 4), (PmSegment){{0, 9}, {12, 0}}, pm_vec(0, 5));
}

typedef struct {
    PmRebound rebound;
    PmVec contact; /* the centre when it meets the wall, or at the end of the move */
    PmVec nearest; /* the wall's point nearest to that */
    PmVec clear;   /* the centre once it is pushed out */
} Bounce;

static Bounce bounce_of(const PmScene *scene)
{
    const PmShape *circle = &scene->shapes[PM_GREEN], *wall = &scene->shapes[PM_BLUE];
    Bounce bounce = {pm_collide_bouncing(circle, wall, scene->move,
                                         pm_scene_number(scene, &pm_restitution_parameter))};
    bounce.contact = pm_advance(circle->corners[0], scene->move, bounce.rebound.impact.time);
    bounce.nearest = pm_nearest_on_segment(bounce.contact, pm_shape_edge(wall, 0)).point;
    bounce.clear =
        pm_advance(bounce.contact, bounce.rebound.impact.normal,
                   fmax(0, circle->radius - pm_distance(bounce.contact, bounce.nearest)));
    return bounce;
}

static void explain_reach(PmWorking *w, const PmScene *scene)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    PmVec centre = circle->corners[0];
    PmGap gap = pm_segment_gap((PmSegment){centre, pm_add(centre, scene->move)},
                               pm_shape_edge(&scene->shapes[PM_BLUE], 0));
    PmContactState state = pm_contact_state(gap.distance - circle->radius);
    pm_step(w, _("Sweep: does the path come within reach of the wall?"), "d_{\\min} ≤ \\green{r}",
            NULL,
            pm_format(w, "%s \\quad %s", pm_compare(w, gap.distance, circle->radius, state),
                      pm_answer(w, state != PM_APART)));
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_IN_TURN, gap.on_first, gap.on_second);
}

/* Returns the symbol for the centre at the contact. */
static const char *explain_approach(PmWorking *w, const PmScene *scene, const Bounce *bounce)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    double time = bounce->rebound.impact.time;
    if (time == 0)
        return "\\green{C}";
    pm_step(w, _("Where the centre is at the contact"), "K = \\green{C} + t · m",
            pm_format(w, "= \\green{%s} + %s · %s", pm_pair(w, circle->corners[0]), pm_num(w, time),
                      pm_pair(w, scene->move)),
            pm_equals_pair(w, bounce->contact))
        ->note = _("The lesson Moving Shapes works out the time t.");
    pm_mark_circle(w, PM_INK_GREEN, PM_HOLLOW | PM_DASHED, bounce->contact, circle->radius);
    pm_mark_point(w, PM_INK_GREEN, bounce->contact,
                  pm_scale(pm_slide(scene->move, bounce->rebound.impact.normal), -1), "K");
    return "K";
}

static void explain_push(PmWorking *w, const Bounce *bounce, const char *centre, double radius)
{
    PmVec normal = bounce->rebound.impact.normal, away = pm_sub(bounce->contact, bounce->nearest);
    PmVec aside = pm_perpendicular(normal);
    double distance = pm_length(away);
    pm_step(w, _("The distance to the wall’s nearest point"), pm_format(w, "d = |%s − P|", centre),
            pm_format(w, "= |%s − %s|", pm_pair(w, bounce->contact), pm_pair(w, bounce->nearest)),
            pm_equals(w, distance));
    pm_mark_point(w, PM_INK_ACCENT, bounce->nearest, pm_scale(normal, -1), "P");
    pm_mark_length(w, PM_INK_ACCENT, PM_THICK | PM_IN_TURN,
                   (PmSegment){bounce->contact, bounce->nearest}, pm_add(bounce->contact, aside),
                   "d");

    if (distance > PM_TOUCH) {
        pm_compare(w, distance, 0, PM_APART);
        pm_step_following(w, _("The normal points straight out of the wall"),
                          pm_format(w, "n = \\frac{%s − P}{d}", centre),
                          pm_format(w, "= \\frac{%s}{%s}", pm_pair(w, away), pm_num(w, distance)),
                          pm_equals_pair(w, normal));
    } else {
        pm_step(w, _("The centre is on the wall, so a normal has to be chosen"), NULL, NULL,
                pm_format(w, "n %s", pm_equals_pair(w, normal)));
    }
    /* A normal of length 1 would be lost among a maze's numbers. */
    PmVec tip = pm_advance(bounce->nearest, normal, fmax(1, radius / 2));
    pm_mark(w, PM_MARK_ARROW, PM_INK_TEXT, 0, bounce->nearest, tip);
    pm_mark_label(w, PM_INK_TEXT, 0, pm_lerp(bounce->nearest, tip, 0.5), aside, "n");

    if (w->state != PM_OVERLAPPING)
        return;
    pm_step_following(
        w, _("Push it out by as much as it overlaps"), "Q = \\green{C} + (\\green{r} − d) n",
        pm_format(w, "= \\green{%s} + (\\green{%s} − %s) · %s", pm_pair(w, bounce->contact),
                  pm_num(w, radius), pm_num(w, distance), pm_pair(w, normal)),
        pm_equals_pair(w, bounce->clear));
    pm_mark_circle(w, PM_INK_ACCENT, PM_HOLLOW | PM_DASHED, bounce->clear, radius);
    pm_mark_point(w, PM_INK_ACCENT, bounce->clear, normal, "Q");
    pm_mark_length(w, PM_INK_GREEN, PM_THIN,
                   (PmSegment){bounce->clear, pm_advance(bounce->clear, aside, -radius)},
                   bounce->nearest, "r");
}

static const char *verdict_for(PmWorking *w, PmVec velocity)
{
    /* Translators: %s is a pair of numbers with its sign, such as "= (5, −3)". */
    return pm_format(w, _("Leaves with v %s"), pm_equals_pair_briefly(w, velocity));
}

static void explain_flip(PmWorking *w, const PmScene *scene, const Bounce *bounce)
{
    double restitution = pm_scene_number(scene, &pm_restitution_parameter);
    PmVec flipped = pm_vec(scene->move.x, -restitution * scene->move.y);
    gboolean hit = bounce->rebound.impact.hit;
    pm_step(w, _("Just turn y round"), "v = (m_x, −e · m_y)",
            pm_format(w, "= (%s, −%s · %s)", pm_num(w, flipped.x), pm_num(w, restitution),
                      pm_term(w, scene->move.y)),
            pm_equals_pair(w, flipped));
    if (hit)
        pm_mark(w, PM_MARK_ARROW, PM_INK_WRONG, 0, bounce->clear, pm_add(bounce->clear, flipped));
    pm_conclude_wrongly(
        w, hit ? verdict_for(w, flipped) : _("No hit"),
        hit && pm_distance(flipped, bounce->rebound.velocity) > PM_TOUCH,
        _("That is right for a level floor, but on a slope the normal is not upright."));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    PmVec centre = circle->corners[0];
    Bounce bounce = bounce_of(scene);
    PmContactState now = pm_collide(circle, &scene->shapes[PM_BLUE]).state;
    pm_begin(w, scene, now == PM_APART && bounce.rebound.impact.hit ? PM_TOUCHING : now);
    pm_mark_point(w, PM_INK_GREEN, centre, pm_scale(scene->move, -1), "C");
    pm_mark(w, PM_MARK_ARROW, PM_INK_GREEN, 0, centre, pm_add(centre, scene->move));
    pm_mark_label(w, PM_INK_GREEN, 0, pm_advance(centre, scene->move, 0.75),
                  pm_perpendicular(scene->move), "m");

    explain_reach(w, scene);
    w->verdict = _("No hit");
    if (bounce.rebound.impact.hit) {
        guint first = w->steps->len;
        explain_push(w, &bounce, explain_approach(w, scene, &bounce), circle->radius);
        pm_steps_of_rebound(w, bounce.clear, scene->move, bounce.rebound.impact.normal,
                            pm_scene_number(scene, &pm_restitution_parameter));
        pm_steps_tell(w, first);
        w->verdict = verdict_for(w, bounce.rebound.velocity);
    }
    if (scene->mistake != PM_NO_MISTAKE)
        explain_flip(w, scene, &bounce);
}

/* It goes on for a whole move after the contact. */
static double duration(const PmScene *scene)
{
    PmImpact impact = bounce_of(scene).rebound.impact;
    return impact.hit ? impact.time + 1 : 1;
}

static void mark(const PmScene *scene, double time, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    Bounce bounce = bounce_of(scene);
    double since = time - bounce.rebound.impact.time;
    gboolean after = bounce.rebound.impact.hit && since > 0;
    pm_mark_circle(w, PM_INK_GREEN, PM_THICK,
                   after ? pm_advance(bounce.clear, bounce.rebound.velocity, since)
                         : pm_advance(circle->corners[0], scene->move, time),
                   circle->radius);
}

static PmBox room(const PmScene *scene)
{
    Bounce bounce = bounce_of(scene);
    PmVec end =
        bounce.rebound.impact.hit ? pm_add(bounce.clear, bounce.rebound.velocity) : bounce.contact;
    return pm_box_around(end, scene->shapes[PM_GREEN].radius);
}

static const PmLessonMotion motion = {.duration = duration, .mark = mark};
static const PmMistake mistakes[] = {{"flip-y", N_("Just turning y round"), arrange_slope}};

const PmLesson pm_bounce_lesson = {
    .id = "bounce",
    .title = N_("Push Out and Bounce"),
    .summary = N_("A circle is pushed out of a wall along the normal, and that part of its move is "
                  "turned round."),
    .parameters = PM_PARAMETERS(&pm_move_parameter, &pm_restitution_parameter),
    .motion = &motion,
    .room = room,
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
