/* Rays: a fan of them lights the floor up to a wall, and their depths stand the wall up in a view.
 */
#include "lab/compose.h"
#include "lab/crossing.h"

static const PmParameter look = {PM_PARAMETER_ARROW, "Look", N_("Looking along"),
                                 .shape = PM_GREEN};
static const PmParameter column = {
    PM_PARAMETER_NUMBER, "Column",    N_("Place in the view"), "k", .usual = 0.5, .least = -1,
    .most = 1,           .step = 0.05};
static const PmParameter ray_count = {PM_PARAMETER_WHOLE, "Rays",      N_("Rays"), .usual = 21,
                                      .least = 3,         .most = 101, .step = 2};

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_point(pm_vec(1, 5));
    scene->shapes[PM_BLUE] = pm_shape_segment((PmSegment){{7, 1}, {4, 10}});
    pm_scene_set_arrow(scene, &look, pm_vec(2, 0));
}

static void arrange_flat(PmScene *scene)
{
    arrange(scene);
    scene->shapes[PM_BLUE] = pm_shape_segment((PmSegment){{5, 0}, {5, 10}});
    pm_scene_set_number(scene, &column, 0.75);
}

typedef struct {
    PmVec eye, forward;
    PmSegment wall;
    int count;
    double range; /* to which a ray that meets nothing is drawn */
} Fan;

typedef struct {
    PmCrossing crossing;
    gboolean ahead, hit;
    PmVec end;
} Ray;

static Fan fan_of(const PmScene *scene)
{
    Fan fan = {scene->shapes[PM_GREEN].corners[0], pm_scene_arrow(scene, &look),
               pm_shape_edge(&scene->shapes[PM_BLUE], 0), (int)pm_scene_number(scene, &ray_count)};
    fan.range = fmax(1.5 * pm_length(fan.forward),
                     fmax(pm_distance(fan.eye, fan.wall.a), pm_distance(fan.eye, fan.wall.b)));
    return fan;
}

/* From −1 at one edge of the view to 1 at the other. */
static double place_of(const Fan *fan, int number)
{
    return 2.0 * number / (fan->count - 1) - 1;
}

static Ray cast(const Fan *fan, double place)
{
    PmVec along = pm_advance(fan->forward, pm_perpendicular(fan->forward), place);
    Ray ray = {pm_crossing_of(fan->eye, along, fan->wall)};
    ray.ahead = !ray.crossing.parallel && ray.crossing.t * pm_length(along) > PM_TOUCH;
    ray.hit = ray.ahead && pm_share_is_within(ray.crossing.u, ray.crossing.b);
    ray.end = ray.hit ? pm_advance(fan->eye, along, ray.crossing.t)
                      : pm_advance(fan->eye, pm_unit(along), fan->range);
    return ray;
}

/* The first-person view stands beside the scene. */
static PmBox screen_of(const Fan *fan)
{
    PmBox scene = pm_box_union(pm_segment_box(fan->wall),
                               pm_box_spanning(fan->eye, pm_add(fan->eye, fan->forward)));
    for (int i = 0; i < fan->count; i++)
        scene = pm_box_union(scene, pm_box_around(cast(fan, place_of(fan, i)).end, 0));
    PmVec corner =
        pm_vec(scene.max.x + 0.2 * fan->range, (scene.min.y + scene.max.y) / 2 - 0.3 * fan->range);
    return (PmBox){corner, pm_advance(corner, pm_vec(0.8, 0.6), fan->range)};
}

/* `depth` is in lengths of the way that the eye looks. A wall at 1 fills the view's height. */
static void mark_column(PmWorking *w, PmInk ink, guint style, PmBox screen, double place,
                        double depth)
{
    PmVec middle = pm_lerp(screen.min, screen.max, 0.5), half = pm_sub(screen.max, middle);
    PmVec foot = pm_vec(middle.x + 0.96 * place * half.x, middle.y),
          rise = pm_vec(0, half.y / fmax(1, depth));
    pm_mark(w, PM_MARK_LINE, ink, style, pm_sub(foot, rise), pm_add(foot, rise));
}

static void explain_height(PmWorking *w, const Fan *fan, const Ray *ray, double place)
{
    pm_step_following(w, _("The lantern’s light ends here"), "X = \\green{A} + t · a",
                      pm_format(w, "= \\green{%s} + %s · %s", pm_pair(w, fan->eye),
                                pm_num(w, ray->crossing.t), pm_pair(w, ray->crossing.a)),
                      pm_equals_pair(w, ray->end));
    pm_mark_point(w, PM_INK_HIT, ray->end, ray->crossing.a, "X");
    pm_step_following(w, _("In first person: the wall’s height in this column"), "h = \\frac{1}{t}",
                      pm_format(w, "= \\frac{1}{%s}", pm_num(w, ray->crossing.t)),
                      pm_equals(w, 1 / ray->crossing.t))
        ->note = _("Every ray goes one f forwards for each unit of t, so t is the depth. Twice as "
                   "deep looks half as high.");
    PmBox screen = screen_of(fan);
    PmShape frame = pm_shape_box(screen);
    pm_mark_shape(w, PM_INK_TEXT, PM_HOLLOW | PM_THIN, &frame);
    pm_mark_label(w, PM_INK_TEXT, 0, pm_vec((screen.min.x + screen.max.x) / 2, screen.min.y),
                  pm_vec(0, -1), _("What A sees"));
    for (int i = 0; i < fan->count; i++) {
        Ray other = cast(fan, place_of(fan, i));
        if (other.hit)
            mark_column(w, PM_INK_BLUE, PM_THICK, screen, place_of(fan, i), other.crossing.t);
    }
    mark_column(w, PM_INK_ACCENT, PM_THICK, screen, place, ray->crossing.t);
}

static const char *verdict_for(PmWorking *w, const Ray *ray, double depth)
{
    /* Translators: %s is a number with its sign, such as "= 0.4" or "≈ 0.33". */
    return ray->hit ? pm_format(w, _("Seen with height h %s"), pm_equals_briefly(w, 1 / depth))
                    : _("No hit");
}

static void explain_fisheye(PmWorking *w, const Fan *fan, const Ray *ray, double place)
{
    double depth = ray->crossing.t * hypot(1, place);
    pm_step_following(w, _("Divide by the ray’s length in place of its depth"),
                      "h = \\frac{1}{t · \\sqrt{1 + k^2}}",
                      ray->hit ? pm_format(w, "= \\frac{1}{%s · \\sqrt{1 + %s^2}}",
                                           pm_num(w, ray->crossing.t), pm_term(w, place))
                               : NULL,
                      ray->hit ? pm_equals(w, 1 / depth) : NULL);
    PmBox screen = screen_of(fan);
    for (int i = 0; ray->hit && i < fan->count; i++) {
        Ray other = cast(fan, place_of(fan, i));
        if (other.hit)
            mark_column(w, PM_INK_WRONG, PM_THICK, screen, place_of(fan, i),
                        other.crossing.t * hypot(1, place_of(fan, i)));
    }
    pm_conclude_wrongly(
        w, verdict_for(w, ray, depth), ray->hit && place != 0,
        _("Rays at the sides are longer, so a flat wall seems to bulge, as through a fish’s eye."));
}

static void explain_ahead(PmWorking *w, const Ray *ray)
{
    double t = ray->crossing.t;
    gboolean at_eye = fabs(t) * pm_length(ray->crossing.a) <= PM_TOUCH;
    if (!at_eye)
        pm_compare(w, t, 0, PM_APART);
    pm_step_following(w, _("Is that point in front of the eye?"), "t > 0",
                      pm_format(w, "%s > 0", pm_num(w, at_eye ? 0 : t)), pm_answer(w, ray->ahead));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    Fan fan = fan_of(scene);
    double place = pm_scene_number(scene, &column);
    Ray ray = cast(&fan, place);
    PmVec side = pm_perpendicular(fan.forward), tip = pm_add(fan.eye, fan.forward);
    for (int i = 0; i < fan.count; i++)
        pm_mark(w, PM_MARK_LINE, PM_INK_FAINT, PM_THIN, fan.eye, cast(&fan, place_of(&fan, i)).end);
    pm_begin(w, scene, ray.hit ? PM_TOUCHING : PM_APART);
    pm_mark(w, PM_MARK_ARROW, PM_INK_GREEN, 0, fan.eye, tip);
    pm_mark_label(w, PM_INK_GREEN, 0, pm_lerp(fan.eye, tip, 0.6), pm_scale(side, -1), "f");

    pm_step(w, _("The ray through one place in the view"),
            "a = \\green{f} + k · (−\\green{f_y}, \\green{f_x})",
            pm_format(w, "= \\green{%s} + %s · %s", pm_pair(w, fan.forward), pm_term(w, place),
                      pm_pair(w, side)),
            pm_equals_pair(w, ray.crossing.a))
        ->note =
        _("The eye looks along f, and k runs from −1 at one edge of the view to 1 at the other.");
    pm_mark(w, PM_MARK_LINE, PM_INK_TEXT, PM_THIN | PM_DASHED, pm_sub(tip, side),
            pm_add(tip, side));
    pm_mark(w, PM_MARK_LINE, PM_INK_ACCENT, 0, fan.eye, ray.end);
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_THICK, fan.eye, pm_add(fan.eye, ray.crossing.a));
    pm_mark_label(w, PM_INK_ACCENT, 0, pm_advance(fan.eye, ray.crossing.a, 0.6), side, "a");

    pm_steps_to_determinant(w, &ray.crossing, "A", fan.wall);
    if (ray.crossing.parallel) {
        pm_step(w, _("The ray is parallel to the wall, so it doesn’t see it"), NULL, NULL, NULL);
    } else {
        pm_steps_to_shares(w, &ray.crossing, fan.wall);
        explain_ahead(w, &ray);
        pm_step_within(w, _("Is that point on B?"), "u", ray.crossing.u, ray.crossing.b);
    }
    guint first = w->steps->len;
    if (ray.hit)
        explain_height(w, &fan, &ray, place);
    pm_steps_tell(w, first);
    w->verdict = verdict_for(w, &ray, ray.crossing.t);
    if (scene->mistake != PM_NO_MISTAKE)
        explain_fisheye(w, &fan, &ray, place);
}

static double frame(const PmScene *scene)
{
    return 1 / pm_scene_number(scene, &ray_count);
}

/* The rays are cast one after another. */
static void mark(const PmScene *scene, double time, PmWorking *w)
{
    Fan fan = fan_of(scene);
    int number = CLAMP((int)ceil(time * fan.count - PM_TOUCH), 1, fan.count);
    double place = place_of(&fan, number - 1);
    Ray ray = cast(&fan, place);
    pm_mark(w, PM_MARK_LINE, PM_INK_GREEN, PM_THICK, fan.eye, ray.end);
    if (ray.hit && w->state != PM_APART)
        mark_column(w, PM_INK_GREEN, PM_THICK, screen_of(&fan), place, ray.crossing.t);
    /* Translators: %s is "No hit" or "Seen with height h = 0.5". */
    w->caption = pm_format(w, _("Ray %d of %d: %s"), number, fan.count,
                           verdict_for(w, &ray, ray.crossing.t));
}

static PmBox room(const PmScene *scene)
{
    Fan fan = fan_of(scene);
    return screen_of(&fan);
}

static const PmLessonMotion motion = {.frame = frame, .mark = mark};
static const PmMistake mistakes[] = {
    {"fisheye", N_("Using the ray’s length as the depth"), arrange_flat}};

const PmLesson pm_rays_lesson = {
    .id = "rays",
    .title = N_("Rays"),
    .summary = N_("The lantern and the first-person view send out a fan of rays, and find where "
                  "each meets a wall."),
    .parameters = PM_PARAMETERS(&look, &column, &ray_count),
    .motion = &motion,
    .room = room,
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
