/* Moving shapes: sweeping finds the time of impact, and the rest of the move slides. */
#include "geometry/distance.h"
#include "lab/compose.h"
#include "lab/tunnelling.h"

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(pm_vec(2, 2), 1);
    scene->shapes[PM_BLUE] = pm_shape_segment((PmSegment){{6, 1}, {6, 8}});
    scene->move = pm_vec(8, 4);
}

typedef struct {
    PmVec centre, move;
    double radius;
    PmSegment wall;
    PmImpact impact;
} Sweep;

static PmContactState ask_within_reach(PmWorking *w, const Sweep *sweep, const char *title,
                                       const char *symbols, PmVec centre, PmVec nearest)
{
    double distance = pm_distance(centre, nearest);
    PmContactState state = pm_contact_state(distance - sweep->radius);
    pm_step_following(w, title, symbols,
                      pm_format(w, "|%s − %s| ≤ \\green{%s}", pm_pair(w, centre),
                                pm_pair(w, nearest), pm_num(w, sweep->radius)),
                      pm_format(w, "%s \\quad %s", pm_compare(w, distance, sweep->radius, state),
                                pm_answer(w, state != PM_APART)));
    return state;
}

static void explain_path(PmWorking *w, const Sweep *sweep)
{
    PmVec end = pm_add(sweep->centre, sweep->move);
    pm_step(w, _("The centre’s path runs from C to E"), "E = \\green{C} + m",
            pm_format(w, "= \\green{%s} + %s", pm_pair(w, sweep->centre), pm_pair(w, sweep->move)),
            pm_equals_pair(w, end));
    pm_mark_point(w, PM_INK_GREEN, end, sweep->move, "E");

    PmGap gap = pm_segment_gap((PmSegment){sweep->centre, end}, sweep->wall);
    ask_within_reach(w, sweep, _("Sweep: does the path come within reach of the wall?"),
                     "|Q − W| ≤ \\green{r}", gap.on_first, gap.on_second);
    g_array_index(w->steps, PmStep, w->steps->len - 1).note =
        _("Q on the path and W on the wall are the two points nearest to each other.");
    PmVec side = pm_scale(pm_perpendicular(pm_unit(sweep->move)), sweep->radius);
    pm_mark(w, PM_MARK_LINE, PM_INK_GREEN, PM_THIN | PM_DASHED, pm_add(sweep->centre, side),
            pm_add(end, side));
    pm_mark(w, PM_MARK_LINE, PM_INK_GREEN, PM_THIN | PM_DASHED, pm_sub(sweep->centre, side),
            pm_sub(end, side));
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_IN_TURN, gap.on_first, gap.on_second);
    PmVec apart = gap.distance > PM_TOUCH ? pm_sub(gap.on_first, gap.on_second) : side;
    pm_mark_label(w, PM_INK_ACCENT, PM_IN_TURN, gap.on_first, apart, "Q");
    pm_mark_label(w, PM_INK_ACCENT, PM_IN_TURN, gap.on_second, pm_scale(apart, -1), "W");
}

static void mark_normal(PmWorking *w, const Sweep *sweep, PmVec foot)
{
    double length = fmax(0.7 * sweep->radius, pm_length(sweep->move) / 12);
    PmVec tip = pm_advance(foot, sweep->impact.normal, length);
    pm_mark(w, PM_MARK_ARROW, PM_INK_TEXT, 0, foot, tip);
    pm_mark_label(w, PM_INK_TEXT, 0, tip, sweep->impact.normal, "n");
}

static void explain_side(PmWorking *w, const Sweep *sweep, PmVec touched)
{
    PmVec normal = sweep->impact.normal, along = pm_sub(sweep->wall.b, sweep->wall.a);
    PmVec turned = pm_perpendicular(along);
    gboolean flipped = pm_dot(turned, normal) < 0;
    pm_step(w, _("The wall’s normal: a quarter turn of the wall towards the circle, made 1 long"),
            flipped ? "n = \\frac{(\\blue{F_y} − \\blue{S_y}, \\blue{S_x} − "
                      "\\blue{F_x})}{|\\blue{F} − \\blue{S}|}"
                    : "n = \\frac{(\\blue{S_y} − \\blue{F_y}, \\blue{F_x} − "
                      "\\blue{S_x})}{|\\blue{F} − \\blue{S}|}",
            pm_format(w, "= \\frac{%s}{\\sqrt{%s^2 + %s^2}}",
                      pm_pair(w, pm_scale(turned, flipped ? -1 : 1)), pm_term(w, along.x),
                      pm_term(w, along.y)),
            pm_equals_pair(w, normal));
    mark_normal(w, sweep, touched);

    double height = pm_dot(pm_sub(sweep->centre, sweep->wall.a), normal);
    pm_step_following(w, _("How far the centre starts from the wall’s line"),
                      "h = (\\green{C} − \\blue{S}) · n",
                      pm_format(w, "= (\\green{%s} − \\blue{%s}) · %s", pm_pair(w, sweep->centre),
                                pm_pair(w, sweep->wall.a), pm_pair(w, normal)),
                      pm_equals(w, height));
    pm_mark_length(w, PM_INK_TEXT, PM_THIN,
                   (PmSegment){sweep->centre, pm_advance(sweep->centre, normal, -height)}, touched,
                   "h");

    pm_step_following(
        w, _("The time of impact on the wall’s side"), "t = \\frac{h − \\green{r}}{−m · n}",
        pm_format(w, "= \\frac{%s − \\green{%s}}{−%s · %s}", pm_num(w, height),
                  pm_num(w, sweep->radius), pm_pair(w, sweep->move), pm_pair(w, normal)),
        pm_equals(w, sweep->impact.time))
        ->note = _("The gap to close is h − r, and the whole move would close −m · n.");
}

static void explain_end(PmWorking *w, const Sweep *sweep, PmVec tip, PmVec contact)
{
    const char *centre = pm_pair(w, sweep->centre), *move = pm_pair(w, sweep->move);
    double pass = pm_dot(pm_sub(tip, sweep->centre), sweep->move) / pm_length_sq(sweep->move);
    PmVec closest = pm_advance(sweep->centre, sweep->move, pass);
    pm_step(w, _("When the centre would pass closest to the wall’s end P"),
            "t_0 = \\frac{(P − \\green{C}) · m}{|m|^2}",
            pm_format(w, "= \\frac{(%s − \\green{%s}) · %s}{|%s|^2}", pm_pair(w, tip), centre, move,
                      move),
            pm_equals(w, pass));
    pm_mark_point(w, PM_INK_TEXT, closest, pm_sub(closest, tip), "t₀");

    double miss_sq = pm_length_sq(pm_sub(closest, tip));
    pm_step_following(w, _("How close that is, squared"), "e^2 = |\\green{C} + t_0 · m − P|^2",
                      pm_format(w, "= |\\green{%s} + %s · %s − %s|^2", centre, pm_term(w, pass),
                                move, pm_pair(w, tip)),
                      pm_equals(w, miss_sq));
    pm_mark_length(w, PM_INK_TEXT, PM_THIN, (PmSegment){closest, tip}, contact, "e");

    pm_step_following(w, _("The time of impact on the wall’s end"),
                      "t = t_0 − \\sqrt{\\frac{\\green{r}^2 − e^2}{|m|^2}}",
                      pm_format(w, "= %s − \\sqrt{\\frac{\\green{%s}^2 − %s}{|%s|^2}}",
                                pm_num(w, pass), pm_num(w, sweep->radius), pm_num(w, miss_sq),
                                move),
                      pm_equals(w, sweep->impact.time))
        ->note = _("By Pythagoras, in the right triangle with the leg e and the hypotenuse r.");
}

static void explain_radial_normal(PmWorking *w, const Sweep *sweep, PmVec touched, PmVec contact)
{
    double distance = pm_distance(contact, touched);
    pm_step_following(w, _("The normal points from P to the centre, and is 1 long"), "n",
                      distance > PM_TOUCH
                          ? pm_format(w, "= \\frac{%s − %s}{%s}", pm_pair(w, contact),
                                      pm_pair(w, touched), pm_num(w, distance))
                          : NULL,
                      pm_equals_pair(w, sweep->impact.normal));
    mark_normal(w, sweep, touched);
}

static void explain_time(PmWorking *w, const Sweep *sweep)
{
    PmImpact impact = sweep->impact;
    PmVec contact = pm_advance(sweep->centre, sweep->move, impact.time);
    PmNearest touched = pm_nearest_on_segment(contact, sweep->wall);
    gboolean on_side = impact.time > 0 && touched.t == touched.free_t &&
                       !pm_vec_equal(sweep->wall.a, sweep->wall.b) &&
                       pm_dot(sweep->move, impact.normal) < -PM_TOUCH;
    if (on_side)
        explain_side(w, sweep, touched.point);
    else if (impact.time > 0)
        explain_end(w, sweep, touched.point, contact);
    else
        pm_step(w, _("They are in contact before the move begins"), NULL, NULL, "t = 0");
    pm_mark_circle(w, PM_INK_ACCENT, 0, contact, sweep->radius);
    pm_mark_point(w, PM_INK_ACCENT, touched.point, pm_scale(impact.normal, -1), "P");
    if (!on_side)
        explain_radial_normal(w, sweep, touched.point, contact);
}

static void explain_slide(PmWorking *w, const Sweep *sweep)
{
    PmVec normal = sweep->impact.normal;
    PmVec contact = pm_advance(sweep->centre, sweep->move, sweep->impact.time);
    PmVec rest = pm_scale(sweep->move, 1 - sweep->impact.time);
    pm_step_following(
        w, _("What is left of the move"), "u = (1 − t) · m",
        pm_format(w, "= (1 − %s) · %s", pm_num(w, sweep->impact.time), pm_pair(w, sweep->move)),
        pm_equals_pair(w, rest));
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_IN_TURN, contact, pm_add(contact, rest));
    pm_mark_label(w, PM_INK_ACCENT, PM_IN_TURN, pm_advance(contact, rest, 0.5),
                  pm_perpendicular(rest), "u");
    if (pm_dot(rest, normal) >= 0) {
        pm_step(w, _("It doesn’t lead into the wall, so nothing is taken away"), "s = u", NULL,
                pm_equals_pair(w, rest));
        return;
    }
    PmVec slide = pm_slide(rest, normal);
    PmVec end = pm_add(contact, slide);
    pm_step_following(w, _("How much of that leads into the wall"), "u · n",
                      pm_format(w, "= %s · %s", pm_pair(w, rest), pm_pair(w, normal)),
                      pm_equals(w, pm_dot(rest, normal)));
    pm_step_following(w, _("The slide: take away its part into the wall"), "s = u − (u · n) n",
                      pm_format(w, "= %s − %s · %s", pm_pair(w, rest),
                                pm_term(w, pm_dot(rest, normal)), pm_pair(w, normal)),
                      pm_equals_pair(w, slide));
    pm_mark(w, PM_MARK_LINE, PM_INK_TEXT, PM_THIN | PM_DASHED, pm_add(contact, rest), end);
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, 0, contact, end);
    pm_mark_circle(w, PM_INK_ACCENT, PM_HOLLOW | PM_DASHED, end, sweep->radius);
    pm_mark_label(w, PM_INK_ACCENT, 0, pm_lerp(contact, end, 0.6), normal, "s");
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *circle = &scene->shapes[PM_GREEN];
    Sweep sweep = {circle->corners[0], scene->move, circle->radius,
                   pm_shape_edge(&scene->shapes[PM_BLUE], 0),
                   pm_collide_moving(circle, &scene->shapes[PM_BLUE], scene->move)};
    PmVec end = pm_add(sweep.centre, sweep.move);
    pm_begin(w, scene, sweep.impact.hit ? PM_TOUCHING : PM_APART);
    pm_mark_point(w, PM_INK_GREEN, sweep.centre, pm_scale(sweep.move, -1), "C");
    pm_mark_circle(w, PM_INK_GREEN, PM_HOLLOW | PM_DASHED, end, sweep.radius);
    pm_mark(w, PM_MARK_ARROW, PM_INK_GREEN, 0, sweep.centre, end);
    pm_mark_label(w, PM_INK_GREEN, 0, pm_lerp(sweep.centre, end, 0.75),
                  pm_scale(pm_perpendicular(sweep.move), -1), "m");

    PmVec along = pm_sub(sweep.wall.b, sweep.wall.a);
    pm_mark_point(w, PM_INK_BLUE, sweep.wall.a, pm_scale(along, -1), "S");
    pm_mark_point(w, PM_INK_BLUE, sweep.wall.b, along, "F");
    PmVec rim = pm_advance(sweep.centre, pm_perpendicular(pm_unit(sweep.move)), sweep.radius);
    pm_mark_length(w, PM_INK_GREEN, PM_THIN, (PmSegment){sweep.centre, rim}, end, "r");

    explain_path(w, &sweep);
    if (sweep.impact.hit) {
        guint first = w->steps->len;
        explain_time(w, &sweep);
        explain_slide(w, &sweep);
        pm_steps_tell(w, first);
    }
    /* Translators: %s is a number with its sign, such as "= 0.4" or "≈ 0.33". */
    w->verdict = sweep.impact.hit
                     ? pm_format(w, _("Hits at t %s"), pm_equals_briefly(w, sweep.impact.time))
                     : _("No hit");

    if (scene->mistake != PM_NO_MISTAKE) {
        PmVec nearest = pm_nearest_on_segment(end, sweep.wall).point;
        gboolean hit = ask_within_reach(w, &sweep, _("Test only where the move ends"),
                                        "|E − N| ≤ \\green{r}", end, nearest) != PM_APART;
        pm_mark_point(w, PM_INK_WRONG, nearest, pm_sub(nearest, end), "N");
        pm_mark_circle(w, PM_INK_WRONG, 0, end, sweep.radius);
        pm_conclude_wrongly(w, hit ? _("Hit") : _("No hit"), hit != sweep.impact.hit,
                            _("A fast circle is on one side before the step and on the other after "
                              "it: it tunnels through."));
    }
}

static const PmMistake mistakes[] = {{"end-only", N_("Testing only where the move ends"), arrange}};

const PmLesson pm_moving_lesson = {
    .id = "moving",
    .title = N_("Moving Shapes"),
    .summary = N_("A fast circle can jump over a thin wall, so the game tests its whole path."),
    .parameters = PM_PARAMETERS(&pm_move_parameter, &pm_frame_rate_parameter),
    .motion = &pm_tunnelling_motion,
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
