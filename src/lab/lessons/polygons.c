/* Polygons: they are apart exactly when their shadows are apart on some axis. */
#include "lab/compose.h"
#include "lab/framing.h"

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_regular(pm_vec(5, 4), 2, 5, -G_PI / 2);
    pm_shape_polygon(&scene->shapes[PM_BLUE], (PmVec[]){{6, 5}, {11, 2}, {10, 7}}, 3);
}

/* The axis is drawn beside the shapes, on the side where the stage has more room. */
static void mark_shadows(PmWorking *w, const PmScene *scene, PmVec axis, guint style)
{
    PmVec across = pm_perpendicular(axis);
    PmInterval green = pm_shape_shadow(&scene->shapes[PM_GREEN], across);
    PmInterval blue = pm_shape_shadow(&scene->shapes[PM_BLUE], across);
    PmBox frame = pm_scene_frame_box(scene);
    double middle = pm_dot(pm_lerp(frame.min, frame.max, 0.5), across);
    double room = (frame.max.y - frame.min.y) / 2;
    double low = fmin(green.min, blue.min) - room / 8;
    double high = fmax(green.max, blue.max) + room / 8;
    double offset = middle - low < high - middle ? low : high;
    offset = CLAMP(offset, middle - 0.85 * room, middle + 0.85 * room);
    PmVec origin = pm_scale(across, offset);
    pm_mark(w, PM_MARK_LINE, PM_INK_TEXT, style | PM_THIN, pm_advance(origin, axis, -PM_FAR),
            pm_advance(origin, axis, PM_FAR));

    for (int which = 0; which < PM_N_SHAPES; which++) {
        const PmShape *shape = &scene->shapes[which];
        PmInk ink = which == PM_GREEN ? PM_INK_GREEN : PM_INK_BLUE;
        PmInterval shadow = pm_shape_shadow(shape, axis);
        PmVec lane = pm_advance(origin, across, (which - 0.5) * room / 28);
        pm_mark(w, PM_MARK_LINE, ink, style | PM_THICK, pm_advance(lane, axis, shadow.min),
                pm_advance(lane, axis, shadow.max));
        PmVec side = pm_scale(across, which - 0.5);
        pm_mark_label(w, ink, style, pm_advance(lane, axis, shadow.min), side,
                      which == PM_GREEN ? "a₀" : "b₀");
        pm_mark_label(w, ink, style, pm_advance(lane, axis, shadow.max), side,
                      which == PM_GREEN ? "a₁" : "b₁");
        for (int i = 0; i < shape->count; i++) {
            double along = pm_dot(shape->corners[i], axis);
            if (along == shadow.min || along == shadow.max)
                pm_mark(w, PM_MARK_LINE, ink, style | PM_THIN | PM_DASHED, shape->corners[i],
                        pm_advance(lane, axis, along));
        }
    }
}

static void explain_axis(PmWorking *w, const PmScene *scene, PmVec axis, int number,
                         gboolean decisive)
{
    PmInterval a = pm_shape_shadow(&scene->shapes[PM_GREEN], axis);
    PmInterval b = pm_shape_shadow(&scene->shapes[PM_BLUE], axis);
    double gap = pm_interval_gap(a, b);
    PmContactState state = pm_contact_state(gap);
    const char *words = state == PM_APART      ? _("a gap")
                        : state == PM_TOUCHING ? _("they touch")
                                               : _("no gap");
    /* Digits that a later step asks for would give the verdict away in Predict. */
    PmVec roughly = {round(axis.x * 100) / 100, round(axis.y * 100) / 100};
    pm_step(w, pm_format(w, _("Shadows on axis %d, along %s"), number + 1, pm_pair(w, roughly)),
            number == 0 ? "g = \\max(\\blue{b_0} − \\green{a_1}, \\green{a_0} − \\blue{b_1})"
                        : NULL,
            pm_format(w, "g = \\max(\\blue{%s} − \\green{%s}, \\green{%s} − \\blue{%s})",
                      pm_num(w, b.min), pm_term(w, a.max), pm_num(w, a.min), pm_term(w, b.max)),
            pm_format(w, "%s \\quad \\text{%s}", pm_compare(w, gap, 0, state), words))
        ->note = number == 0 ? _("Each edge gives an axis square to it. A’s shadow runs from "
                                 "a₀ to a₁, and B’s from b₀ to b₁.")
                             : NULL;
    mark_shadows(w, scene, axis, PM_IN_TURN | (decisive ? PM_DECISIVE : 0));
}

static void explain_push(PmWorking *w, const PmShape *green, PmContact contact)
{
    if (contact.state != PM_OVERLAPPING) {
        pm_step(w, _("One axis without overlap is enough"), NULL, NULL,
                pm_format(w, "\\text{%s}", w->verdict));
        return;
    }
    PmVec push = pm_scale(contact.normal, -contact.distance);
    pm_step(w, _("The shortest push is along the axis with the least overlap"), "p = −g · n",
            pm_format(w, "= %s · %s", pm_num(w, -contact.distance), pm_pair(w, contact.normal)),
            pm_equals_pair(w, push))
        ->note = _("n is the direction of that axis, from B towards A.");
    PmShape pushed = *green;
    pm_shape_move(&pushed, push);
    pm_mark_shape(w, PM_INK_ACCENT, PM_HOLLOW | PM_DASHED, &pushed);
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, 0, pm_shape_centre(green), pm_shape_centre(&pushed));
    pm_mark_label(w, PM_INK_ACCENT, 0, pm_shape_centre(&pushed), push, "p");
}

static void explain_hit_circle(PmWorking *w, const PmShape *green, const PmShape *blue)
{
    PmShape circle = pm_shape_circle(pm_shape_centre(green), 0);
    for (int i = 0; i < green->count; i++)
        circle.radius = fmax(circle.radius, pm_distance(circle.corners[0], green->corners[i]));
    PmContact contact = pm_collide(&circle, blue);
    pm_step(w, _("The pentagon’s hit circle"), NULL,
            pm_format(w, "\\green{r} %s", pm_equals(w, circle.radius)),
            pm_format(w, "g: \\quad %s \\quad \\text{%s}",
                      pm_compare(w, contact.distance, 0, contact.state),
                      pm_state_label(contact.state)))
        ->note = _("The game uses the circle through the corners: it is a little larger, but it "
                   "never snags however the pentagon turns.");
    pm_mark_shape(w, PM_INK_GREEN, PM_HOLLOW | PM_DASHED | PM_THIN, &circle);
}

static void explain(const PmScene *scene, PmWorking *w)
{
    const PmShape *green = &scene->shapes[PM_GREEN];
    const PmShape *blue = &scene->shapes[PM_BLUE];
    PmContact contact = pm_collide(green, blue);
    pm_begin(w, scene, contact.state);

    PmVec axes[PM_MAX_AXES];
    int count = pm_separating_axes(green, blue, axes);
    int decisive = 0;
    double widest = -INFINITY;
    for (int i = 0; i < count; i++) {
        double gap =
            pm_interval_gap(pm_shape_shadow(green, axes[i]), pm_shape_shadow(blue, axes[i]));
        decisive = gap > widest ? i : decisive;
        widest = fmax(widest, gap);
    }
    for (int i = 0; i < count; i++)
        explain_axis(w, scene, axes[i], i, i == decisive);
    explain_push(w, green, contact);
    pm_steps_tell(w, count);
    if (scene->lesson && green->count == 5)
        explain_hit_circle(w, green, blue);
}

const PmLesson pm_polygons_lesson = {
    .id = "polygons",
    .title = N_("Polygons"),
    .summary =
        N_("Two convex polygons are apart exactly when their shadows are apart on some axis."),
    .arrange = arrange,
    .explain = explain,
};
