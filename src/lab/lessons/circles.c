/* Circle and circle: the distance between the centres against the sum of the radii. */
#include "lab/compose.h"

enum { CORNERS, WIDTH_AS_RADIUS };

static void place(PmScene *scene, PmVec green, double green_radius, PmVec blue, double blue_radius)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(green, green_radius);
    scene->shapes[PM_BLUE] = pm_shape_circle(blue, blue_radius);
}

static void arrange(PmScene *scene)
{
    place(scene, pm_vec(3, 3), 2, pm_vec(9, 6), 3);
}

static void arrange_unequal(PmScene *scene)
{
    place(scene, pm_vec(2, 2), 1, pm_vec(8, 6), 4);
}

static void explain_corners(PmWorking *w, const PmShape *green, const PmShape *blue)
{
    PmVec a = pm_shape_bounds(green).min;
    PmVec b = pm_shape_bounds(blue).min;
    double reach = green->radius + blue->radius;
    double distance_sq = pm_length_sq(pm_sub(b, a));
    PmContactState state = pm_reach_state(distance_sq, reach);
    pm_step_following(w, _("Measure between the corners of their bounding boxes"),
                      "e^2 ≤ (\\green{r_A} + \\blue{r_B})^2",
                      pm_format(w, "%s^2 + %s^2 ≤ %s^2", pm_term(w, b.x - a.x),
                                pm_term(w, b.y - a.y), pm_num(w, reach)),
                      pm_compare(w, distance_sq, reach * reach, state));
    for (int i = 0; i < 2; i++) {
        PmShape box = pm_shape_box(pm_shape_bounds(i ? blue : green));
        pm_mark_shape(w, PM_INK_WRONG, PM_HOLLOW | PM_THIN | PM_DASHED, &box);
        pm_mark(w, PM_MARK_DOT, PM_INK_WRONG, 0, box.corners[0], box.corners[0]);
    }
    pm_mark_length(w, PM_INK_WRONG, 0, (PmSegment){a, b}, blue->corners[0], "e");
    pm_conclude_wrongly(w, pm_state_label(state), state != w->state,
                        _("A picture is placed by its corner. That gives the right distance only "
                          "if both circles are the same size."));
}

static void explain_width(PmWorking *w, const PmShape *green, const PmShape *blue,
                          double distance_sq)
{
    double reach = 2 * (green->radius + blue->radius);
    PmContactState state = pm_reach_state(distance_sq, reach);
    pm_step_following(w, _("Use the widths as the radii"), "d^2 ≤ (\\green{w_A} + \\blue{w_B})^2",
                      pm_format(w, "%s ≤ (\\green{%s} + \\blue{%s})^2", pm_num(w, distance_sq),
                                pm_num(w, 2 * green->radius), pm_num(w, 2 * blue->radius)),
                      pm_compare(w, distance_sq, reach * reach, state));
    pm_mark_circle(w, PM_INK_WRONG, PM_HOLLOW | PM_DASHED, green->corners[0], 2 * green->radius);
    pm_mark_circle(w, PM_INK_WRONG, PM_HOLLOW | PM_DASHED, blue->corners[0], 2 * blue->radius);
    pm_conclude_wrongly(w, pm_state_label(state), state != w->state,
                        _("The width is twice the radius, so this tests circles twice the size."));
}

/* Drawn on the far side, where the triangle leaves room. */
static void mark_radius(PmWorking *w, PmInk ink, const PmShape *circle, PmVec away,
                        const char *text)
{
    PmVec centre = circle->corners[0];
    pm_mark_length(w, ink, 0, (PmSegment){centre, pm_advance(centre, away, circle->radius)},
                   pm_add(centre, pm_vec(0, 1)), text);
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *green = &scene->shapes[PM_GREEN];
    const PmShape *blue = &scene->shapes[PM_BLUE];
    PmVec a = green->corners[0];
    PmVec b = blue->corners[0];
    PmVec delta = pm_sub(b, a);
    PmVec corner = {b.x, a.y};
    double distance_sq = pm_length_sq(delta);
    double reach = green->radius + blue->radius;
    pm_begin(w, scene, pm_reach_state(distance_sq, reach));
    PmVec outwards = pm_vec(0, delta.y < 0 ? -1 : 1);
    pm_mark_point(w, PM_INK_GREEN, a, pm_scale(outwards, -1), "(x_A, y_A)");
    pm_mark_point(w, PM_INK_BLUE, b, outwards, "(x_B, y_B)");

    pm_step(w, _("The legs of the right triangle"),
            "(Δx, Δy) = (\\blue{x_B} − \\green{x_A}, \\blue{y_B} − \\green{y_A})",
            pm_format(w, "= (\\blue{%s} − \\green{%s}, \\blue{%s} − \\green{%s})", pm_num(w, b.x),
                      pm_term(w, a.x), pm_num(w, b.y), pm_term(w, a.y)),
            pm_equals_pair(w, delta));
    pm_mark_length(w, PM_INK_TEXT, PM_DASHED | PM_SPOILER, (PmSegment){a, corner}, b,
                   pm_format(w, "Δx = %s", pm_num(w, delta.x)));
    pm_mark_length(w, PM_INK_TEXT, PM_DASHED | PM_SPOILER, (PmSegment){corner, b}, a,
                   pm_format(w, "Δy = %s", pm_num(w, delta.y)));
    pm_mark(w, PM_MARK_RIGHT_ANGLE, PM_INK_TEXT, PM_THIN, corner, pm_vec(a.x, b.y));

    pm_step_following(w, _("The squared distance, by Pythagoras"), "d^2 = Δx^2 + Δy^2",
                      pm_format(w, "= %s^2 + %s^2", pm_term(w, delta.x), pm_term(w, delta.y)),
                      pm_equals(w, w->state == PM_TOUCHING ? reach * reach : distance_sq));
    pm_mark_length(w, PM_INK_ACCENT, 0, (PmSegment){a, b}, corner, "d");

    pm_step(w, _("The distance at which they touch"), "\\green{r_A} + \\blue{r_B}",
            pm_format(w, "= \\green{%s} + \\blue{%s}", pm_num(w, green->radius),
                      pm_num(w, blue->radius)),
            pm_equals(w, reach));
    PmVec across = pm_vec(delta.x < 0 ? -1 : 1, 0);
    mark_radius(w, PM_INK_GREEN, green, pm_scale(across, -1), "r_A");
    mark_radius(w, PM_INK_BLUE, blue, across, "r_B");

    pm_step_squares(w, "(\\green{r_A} + \\blue{r_B})", distance_sq, reach);
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_THICK | PM_IN_TURN, a, b);

    pm_step_following(w, _("Why squares are enough"),
                      "d = \\sqrt{d^2} ≤ \\green{r_A} + \\blue{r_B}",
                      pm_format(w, "\\sqrt{%s} ≤ %s", pm_num(w, distance_sq), pm_num(w, reach)),
                      pm_compare(w, pm_length(delta), reach, w->state))
        ->note = _("Neither length is negative, so squaring keeps their order. The game saves "
                   "itself the root.");
    pm_mark_circle(w, PM_INK_ACCENT, PM_HOLLOW | PM_DASHED | PM_IN_TURN, b, reach);

    if (scene->mistake == CORNERS)
        explain_corners(w, green, blue);
    if (scene->mistake == WIDTH_AS_RADIUS)
        explain_width(w, green, blue, distance_sq);
}

static const PmMistake mistakes[] = {
    [CORNERS] = {"corners", N_("Measuring between top-left corners"), arrange_unequal},
    [WIDTH_AS_RADIUS] = {"width-as-radius", N_("Using the width as the radius"), arrange},
};

static PmShape whole_circle(PmVec centre, double radius)
{
    return pm_shape_circle(pm_vec(round(centre.x), round(centre.y)), radius);
}

static void run(const PmRain *rain, PmScene *scene)
{
    const PmDrop *nearest = pm_rain_nearest(rain);
    if (!nearest)
        return;
    scene->shapes[PM_GREEN] = whole_circle(rain->token, rain->token_radius);
    scene->shapes[PM_BLUE] = whole_circle(nearest->centre, nearest->radius);
}

const PmLesson pm_circles_lesson = {
    .id = "circles",
    .title = N_("Circle and Circle"),
    .summary =
        N_("Two circles meet when their centres are no farther apart than their radii added up."),
    .run = run,
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
