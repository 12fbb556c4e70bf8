/* Box and box: they meet when their intervals meet on both axes. */
#include "lab/compose.h"

static const char *const colours[] = {"green", "blue"};
static const PmInk inks[] = {PM_INK_GREEN, PM_INK_BLUE};

static PmInterval interval(const PmScene *scene, int which, int axis)
{
    return pm_shape_shadow(&scene->shapes[which], pm_vec(axis == 0, axis == 1));
}

static void place(PmScene *scene, int which, double x, double y, double width, double height)
{
    scene->shapes[which] = pm_shape_box((PmBox){{x, y}, {x + width, y + height}});
}

static void arrange(PmScene *scene)
{
    place(scene, PM_GREEN, 1, 1, 4, 3);
    place(scene, PM_BLUE, 7, 3, 4, 4);
}

static void arrange_cross(PmScene *scene)
{
    place(scene, PM_GREEN, 3, 3, 6, 2);
    place(scene, PM_BLUE, 5, 1, 2, 6);
}

static void mark_box(PmWorking *w, const PmScene *scene, int which)
{
    PmBox box = pm_shape_bounds(&scene->shapes[which]);
    pm_mark(w, PM_MARK_X_INTERVAL, inks[which], 0, box.min, box.max);
    pm_mark(w, PM_MARK_Y_INTERVAL, inks[which], 0, box.min, box.max);
    char name = "AB"[which];
    pm_mark_point(w, inks[which], box.min, pm_vec(-1, -1),
                  pm_format(w, "(x_%c, y_%c) = %s", name, name, pm_pair(w, box.min)));
    pm_mark_label(w, inks[which], 0, pm_vec((box.min.x + box.max.x) / 2, box.max.y), pm_vec(0, 1),
                  pm_format(w, "w_%c = %s", name, pm_num(w, box.max.x - box.min.x)));
    pm_mark_label(w, inks[which], 0, pm_vec(box.max.x, (box.min.y + box.max.y) / 2), pm_vec(1, 0),
                  pm_format(w, "h_%c = %s", name, pm_num(w, box.max.y - box.min.y)));
}

/* An edge of a box, with a guide to its end of the interval on the axis. */
static void mark_edge(PmWorking *w, const PmScene *scene, int which, int axis, double at)
{
    PmInterval across = interval(scene, which, !axis);
    PmVec near = axis == 0 ? pm_vec(at, across.min) : pm_vec(across.min, at);
    PmVec far = axis == 0 ? pm_vec(at, across.max) : pm_vec(across.max, at);
    pm_mark(w, PM_MARK_LINE, inks[which], PM_THIN | PM_DASHED,
            axis == 0 ? pm_vec(at, -PM_FAR) : pm_vec(-PM_FAR, at), near);
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, PM_THICK | PM_IN_TURN, near, far);
}

/* Does box `which` begin before the other one ends? */
static void compare(PmWorking *w, const PmScene *scene, int which, int axis)
{
    static const char *const titles[2][2] = {
        {N_("On x, does A begin before B ends?"), N_("On x, does B begin before A ends?")},
        {N_("On y, does A begin before B ends?"), N_("On y, does B begin before A ends?")},
    };
    PmInterval own = interval(scene, which, axis);
    PmInterval other = interval(scene, !which, axis);
    PmContactState state = pm_contact_state(own.min - other.max);
    const char *mine = colours[which];
    const char *theirs = colours[!which];
    pm_step(w, _(titles[axis][which]),
            pm_format(w, "\\%s{%c_%c} ≤ \\%s{%c_%c + %c_%c}", mine, "xy"[axis], "AB"[which], theirs,
                      "xy"[axis], "BA"[which], "wh"[axis], "BA"[which]),
            pm_format(w, "\\%s{%s} ≤ \\%s{%s + %s}", mine, pm_num(w, own.min), theirs,
                      pm_num(w, other.min), pm_num(w, other.max - other.min)),
            pm_format(w, "%s \\quad %s", pm_compare(w, own.min, other.max, state),
                      pm_answer(w, state != PM_APART)));
    mark_edge(w, scene, which, axis, own.min);
    mark_edge(w, scene, !which, axis, other.max);
}

static const char *edge_inside(PmWorking *w, double edge, PmInterval range, gboolean *any)
{
    PmContactState low = pm_contact_state(range.min - edge);
    PmContactState high = pm_contact_state(edge - range.max);
    pm_compare(w, range.min, edge, low);
    pm_compare(w, edge, range.max, high);
    gboolean inside = low != PM_APART && high != PM_APART;
    *any |= inside;
    return pm_format(w, "\\blue{%s} ≤ \\green{%s} ≤ \\blue{%s} \\quad %s", pm_num(w, range.min),
                     pm_num(w, edge), pm_num(w, range.max), inside ? "✓" : "✗");
}

static void explain_mistake(PmWorking *w, const PmScene *scene)
{
    gboolean inside[2] = {FALSE, FALSE};
    for (int axis = 0; axis < 2; axis++) {
        PmInterval green = interval(scene, PM_GREEN, axis);
        PmInterval blue = interval(scene, PM_BLUE, axis);
        const char *first = edge_inside(w, green.min, blue, &inside[axis]);
        const char *second = edge_inside(w, green.max, blue, &inside[axis]);
        const char *title = axis == 0 ? _("On x, is one of A’s edges within B’s range?")
                                      : _("On y, is one of A’s edges within B’s range?");
        pm_step(w, title, NULL, NULL, pm_format(w, "%s\n%s", first, second))->mistake = TRUE;
        mark_edge(w, scene, PM_GREEN, axis, green.min);
        mark_edge(w, scene, PM_GREEN, axis, green.max);
    }
    gboolean hit = inside[0] && inside[1];
    pm_conclude_wrongly(w, hit ? _("Hit") : _("No hit"), hit != (w->state != PM_APART),
                        _("When A reaches past B on both sides, neither of its edges is "
                          "within B’s range."));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    pm_begin(w, scene, pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]).state);
    mark_box(w, scene, PM_BLUE);
    mark_box(w, scene, PM_GREEN);
    for (int i = 0; i < 4; i++)
        compare(w, scene, i % 2, i / 2);
    pm_step(w, _("All four must hold"), NULL, NULL, pm_format(w, "\\text{%s}", w->verdict))->note =
        _("One ✗ is a gap. If all hold and one is an equality, the boxes only touch.");
    if (scene->mistake != PM_NO_MISTAKE)
        explain_mistake(w, scene);
}

static const PmMistake mistakes[] = {
    {"edge-inside", N_("Asking only whether one of my edges is inside"), arrange_cross}};

const PmLesson pm_boxes_lesson = {
    .id = "boxes",
    .title = N_("Box and Box"),
    .summary = N_("Two boxes meet when their intervals meet on both axes."),
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
