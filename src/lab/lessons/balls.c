/* Two balls: one impulse changes both velocities, and keeps the momentum. */
#include "geometry/distance.h"
#include "lab/compose.h"
#include "lab/rebound.h"

/* In seconds. */
#define DURATION 2.0

static const PmParameter velocities[PM_N_SHAPES] = {
    {PM_PARAMETER_ARROW, "VelocityA", N_("Velocity of A"), .shape = PM_GREEN},
    {PM_PARAMETER_ARROW, "VelocityB", N_("Velocity of B"), .shape = PM_BLUE},
};
static const PmParameter masses[PM_N_SHAPES] = {
    {PM_PARAMETER_NUMBER, "MassA", N_("Mass of A"), "m", .usual = 1, .least = 0.5, .most = 20,
     .step = 0.5},
    {PM_PARAMETER_NUMBER, "MassB", N_("Mass of B"), "m", .usual = 3, .least = 0.5, .most = 20,
     .step = 0.5},
};
static const PmInk inks[PM_N_SHAPES] = {PM_INK_GREEN, PM_INK_BLUE};

static void arrange(PmScene *scene)
{
    scene->shapes[PM_GREEN] = pm_shape_circle(pm_vec(2, 4), 2);
    scene->shapes[PM_BLUE] = pm_shape_circle(pm_vec(11, 7), 3);
    pm_scene_set_arrow(scene, &velocities[PM_GREEN], pm_vec(3, 0));
    pm_scene_set_arrow(scene, &velocities[PM_BLUE], pm_vec(-2, 0));
}

typedef struct {
    PmVec centre, contact; /* at the start, and when they meet */
    double radius, mass;
    PmVec before, after; /* velocities */
} Ball;

typedef struct {
    Ball balls[PM_N_SHAPES];
    PmVec relative;
    PmImpact impact; /* with its time in seconds */
    double restitution, impulse;
} Meeting;

static Meeting meeting_of(const PmScene *scene)
{
    Meeting m = {.restitution = pm_scene_number(scene, &pm_restitution_parameter)};
    for (int i = 0; i < PM_N_SHAPES; i++)
        m.balls[i] = (Ball){.centre = scene->shapes[i].corners[0],
                            .radius = scene->shapes[i].radius,
                            .mass = pm_scene_number(scene, &masses[i]),
                            .before = pm_scene_arrow(scene, &velocities[i])};
    m.relative = pm_sub(m.balls[PM_GREEN].before, m.balls[PM_BLUE].before);
    m.impact = pm_collide_bouncing(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE],
                                   pm_scale(m.relative, DURATION), 0)
                   .impact;
    m.impact.time *= DURATION;
    m.impulse = pm_bounce_impulse(m.relative, m.impact.normal, m.balls[PM_GREEN].mass,
                                  m.balls[PM_BLUE].mass, m.restitution);
    for (int i = 0; i < PM_N_SHAPES; i++) {
        Ball *ball = &m.balls[i];
        ball->contact = pm_advance(ball->centre, ball->before, m.impact.time);
        ball->after = pm_advance(ball->before, m.impact.normal,
                                 (i == PM_GREEN ? 1 : -1) * m.impulse / ball->mass);
    }
    return m;
}

static PmVec momentum_of(const Meeting *m, PmVec a, PmVec b)
{
    return pm_advance(pm_scale(a, m->balls[PM_GREEN].mass), b, m->balls[PM_BLUE].mass);
}

static double energy_of(const Meeting *m, PmVec a, PmVec b)
{
    return (m->balls[PM_GREEN].mass * pm_length_sq(a) + m->balls[PM_BLUE].mass * pm_length_sq(b)) /
           2;
}

/* `letter` stands for the velocities `a` and `b`. */
static PmStep *step_momentum(PmWorking *w, const char *title, const Meeting *m, char letter,
                             PmVec a, PmVec b)
{
    return pm_step(
        w, title, pm_format(w, "p = \\green{m_A %c_A} + \\blue{m_B %c_B}", letter, letter),
        pm_format(w, "= \\green{%s · %s} + \\blue{%s · %s}", pm_num(w, m->balls[PM_GREEN].mass),
                  pm_pair(w, a), pm_num(w, m->balls[PM_BLUE].mass), pm_pair(w, b)),
        pm_equals_pair(w, momentum_of(m, a, b)));
}

static PmStep *step_energy(PmWorking *w, const char *title, const Meeting *m, char letter, PmVec a,
                           PmVec b)
{
    return pm_step(
        w, title,
        pm_format(w, "E = \\frac{\\green{m_A |%c_A|^2} + \\blue{m_B |%c_B|^2}}{2}", letter, letter),
        pm_format(w, "= \\frac{\\green{%s · (%s^2 + %s^2)} + \\blue{%s · (%s^2 + %s^2)}}{2}",
                  pm_num(w, m->balls[PM_GREEN].mass), pm_term(w, a.x), pm_term(w, a.y),
                  pm_num(w, m->balls[PM_BLUE].mass), pm_term(w, b.x), pm_term(w, b.y)),
        pm_equals(w, energy_of(m, a, b)));
}

static void explain_approach(PmWorking *w, const Meeting *m)
{
    const Ball *a = &m->balls[PM_GREEN], *b = &m->balls[PM_BLUE];
    pm_step(
        w, _("The velocity of A as seen from B"), "u = \\green{v_A} − \\blue{v_B}",
        pm_format(w, "= \\green{%s} − \\blue{%s}", pm_pair(w, a->before), pm_pair(w, b->before)),
        pm_equals_pair(w, m->relative));
    pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_IN_TURN, a->centre, pm_add(a->centre, m->relative));
    pm_mark_label(w, PM_INK_ACCENT, PM_IN_TURN, pm_add(a->centre, m->relative), m->relative, "u");

    PmSegment path = {a->centre, pm_advance(a->centre, m->relative, DURATION)};
    PmNearest pass = pm_nearest_on_segment(b->centre, path);
    double reach = a->radius + b->radius, least = sqrt(pass.distance_sq);
    PmContactState state = pm_contact_state(least - reach);
    pm_step(w, _("Do they come within reach in two seconds?"),
            "d_{\\min} ≤ \\green{r_A} + \\blue{r_B}", NULL,
            pm_format(w, "%s \\quad %s", pm_compare(w, least, reach, state),
                      pm_answer(w, state != PM_APART)));
    pm_mark(w, PM_MARK_LINE, PM_INK_FAINT, PM_DASHED | PM_IN_TURN, path.a, path.b);
    pm_mark_length(w, PM_INK_ACCENT, PM_IN_TURN, (PmSegment){pass.point, b->centre}, a->centre,
                   "d");
}

static void explain_normal(PmWorking *w, const Meeting *m)
{
    const Ball *a = &m->balls[PM_GREEN], *b = &m->balls[PM_BLUE];
    PmVec normal = m->impact.normal;
    double distance = pm_distance(a->contact, b->contact);
    if (distance > PM_TOUCH) {
        pm_compare(w, distance, 0, PM_APART);
        pm_step(w, _("The normal runs from centre to centre"),
                "n = \\frac{\\green{K_A} − \\blue{K_B}}{|\\green{K_A} − \\blue{K_B}|}",
                pm_format(w, "= \\frac{\\green{%s} − \\blue{%s}}{%s}", pm_pair(w, a->contact),
                          pm_pair(w, b->contact), pm_num(w, distance)),
                pm_equals_pair(w, normal))
            /* Translators: %s is a number with its sign, such as "= 0.4" or "≈ 0.33". */
            ->note = pm_format(w, _("K is a ball’s centre when they meet, at t %s."),
                               pm_equals_briefly(w, m->impact.time));
    } else {
        pm_step(w, _("Their centres are in one place, so a normal has to be chosen"), NULL, NULL,
                pm_format(w, "n %s", pm_equals_pair(w, normal)));
    }
    for (int i = 0; i < PM_N_SHAPES; i++) {
        pm_mark_circle(w, inks[i], PM_HOLLOW | PM_DASHED, m->balls[i].contact, m->balls[i].radius);
        pm_mark_point(w, inks[i], m->balls[i].contact, pm_perpendicular(normal),
                      i == PM_GREEN ? "K_A" : "K_B");
    }
    PmVec touch = pm_advance(b->contact, normal, b->radius);
    PmVec tip = pm_advance(touch, normal, fmax(1, a->radius / 2));
    pm_mark(w, PM_MARK_ARROW, PM_INK_TEXT, 0, touch, tip);
    pm_mark_label(w, PM_INK_TEXT, 0, pm_lerp(touch, tip, 0.5), pm_perpendicular(normal), "n");
}

static void explain_impulse(PmWorking *w, const Meeting *m)
{
    if (m->impulse > 0)
        pm_step(w, _("The impulse that each gives the other"),
                "j = \\frac{−(1 + e)(u · n) \\green{m_A} \\blue{m_B}}{\\green{m_A} + \\blue{m_B}}",
                pm_format(w,
                          "= \\frac{−(1 + %s) · (%s · %s) · \\green{%s} · \\blue{%s}}{\\green{%s} "
                          "+ \\blue{%s}}",
                          pm_num(w, m->restitution), pm_pair(w, m->relative),
                          pm_pair(w, m->impact.normal), pm_num(w, m->balls[PM_GREEN].mass),
                          pm_num(w, m->balls[PM_BLUE].mass), pm_num(w, m->balls[PM_GREEN].mass),
                          pm_num(w, m->balls[PM_BLUE].mass)),
                pm_equals(w, m->impulse));
    else
        pm_step(w, _("They aren’t closing in, so there is no impulse"), NULL, NULL, "j = 0");

    for (int i = 0; i < PM_N_SHAPES; i++) {
        const Ball *ball = &m->balls[i];
        gboolean first = i == PM_GREEN;
        pm_step(w, first ? _("The velocity of A afterwards") : _("The velocity of B afterwards"),
                first ? "\\green{w_A} = \\green{v_A} + \\frac{j}{\\green{m_A}} n"
                      : "\\blue{w_B} = \\blue{v_B} − \\frac{j}{\\blue{m_B}} n",
                pm_format(w, "= %s %s \\frac{%s}{%s} · %s", pm_pair(w, ball->before),
                          first ? "+" : "−", pm_num(w, m->impulse), pm_num(w, ball->mass),
                          pm_pair(w, m->impact.normal)),
                pm_equals_pair(w, ball->after));
        PmVec tip = pm_add(ball->contact, ball->after);
        pm_mark(w, PM_MARK_ARROW, PM_INK_ACCENT, PM_THICK, ball->contact, tip);
        pm_mark_label(w, PM_INK_ACCENT, 0, tip, ball->after, first ? "w_A" : "w_B");
    }
}

static void explain_swap(PmWorking *w, const Meeting *m)
{
    const Ball *a = &m->balls[PM_GREEN], *b = &m->balls[PM_BLUE];
    step_momentum(w, _("Swap their velocities, and add up the momentum"), m, 'w', b->before,
                  a->before);
    for (int i = 0; m->impact.hit && i < PM_N_SHAPES; i++)
        pm_mark(w, PM_MARK_ARROW, PM_INK_WRONG, 0, m->balls[i].contact,
                pm_add(m->balls[i].contact, m->balls[!i].before));
    pm_conclude_wrongly(
        w, m->impact.hit ? _("They swap velocities") : _("No hit"),
        m->impact.hit &&
            pm_distance(a->after, b->before) + pm_distance(b->after, a->before) > PM_TOUCH,
        _("Only equal masses that meet head on, with e = 1, swap their velocities."));
}

static void explain(const PmScene *scene, PmWorking *w)
{
    Meeting m = meeting_of(scene);
    const Ball *a = &m.balls[PM_GREEN], *b = &m.balls[PM_BLUE];
    PmContactState now = pm_collide(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE]).state;
    pm_begin(w, scene, now);
    if (now == PM_APART && m.impact.hit) /* they meet elsewhere, so neither is marked as hit */
        w->state = PM_TOUCHING;
    for (int i = 0; i < PM_N_SHAPES; i++) {
        const Ball *ball = &m.balls[i];
        pm_mark(w, PM_MARK_ARROW, inks[i], 0, ball->centre, pm_add(ball->centre, ball->before));
        pm_mark_label(w, inks[i], 0, pm_advance(ball->centre, ball->before, 0.5), pm_vec(0, -1),
                      i == PM_GREEN ? "v_A" : "v_B");
    }
    step_momentum(w, _("The momentum before"), &m, 'v', a->before, b->before);
    step_energy(w, _("The energy of motion before"), &m, 'v', a->before, b->before);
    explain_approach(w, &m);
    w->verdict = _("No hit");
    if (m.impact.hit) {
        guint first = w->steps->len;
        explain_normal(w, &m);
        explain_impulse(w, &m);
        step_momentum(w, _("The momentum afterwards"), &m, 'w', a->after, b->after)->note =
            _("What one ball gains the other loses, so the momentum is always kept.");
        step_energy(w, _("The energy of motion afterwards"), &m, 'w', a->after, b->after)->note =
            _("It is kept if e = 1. With less, a bounce turns some of it into heat and sound.");
        pm_steps_tell(w, first);
        w->verdict = pm_format(w, _("Hits at t %s"), pm_equals_briefly(w, m.impact.time));
    }
    if (scene->mistake != PM_NO_MISTAKE)
        explain_swap(w, &m);
}

static double duration(const PmScene *scene)
{
    return DURATION;
}

static void mark(const PmScene *scene, double time, PmWorking *w)
{
    Meeting m = meeting_of(scene);
    PmVec now[PM_N_SHAPES];
    for (int i = 0; i < PM_N_SHAPES; i++) {
        const Ball *ball = &m.balls[i];
        now[i] = time > m.impact.time ? ball->after : ball->before;
        pm_mark_circle(w, inks[i], PM_THICK,
                       pm_advance(ball->contact, now[i], time - m.impact.time), ball->radius);
    }
    /* Translators: each %s has its sign, as in "= (3, 0)" or "≈ 10.5". */
    w->caption = pm_format(w, _("Momentum %s, energy %s"),
                           pm_equals_pair_briefly(w, momentum_of(&m, now[0], now[1])),
                           pm_equals_briefly(w, energy_of(&m, now[0], now[1])));
}

static PmBox room(const PmScene *scene)
{
    Meeting m = meeting_of(scene);
    PmBox box = PM_BOX_EMPTY;
    for (int i = 0; i < PM_N_SHAPES; i++) {
        const Ball *ball = &m.balls[i];
        box = pm_box_union(
            box, pm_box_around(pm_advance(ball->contact, ball->after, DURATION - m.impact.time),
                               ball->radius));
    }
    return box;
}

static const PmLessonMotion motion = {.duration = duration, .mark = mark};
static const PmMistake mistakes[] = {{"swap", N_("Swapping the velocities"), arrange}};

const PmLesson pm_balls_lesson = {
    .id = "balls",
    .title = N_("Two Balls"),
    .summary =
        N_("Two balls push each other equally hard, so the lighter one changes its velocity more."),
    .parameters = PM_PARAMETERS(&velocities[PM_GREEN], &velocities[PM_BLUE], &masses[PM_GREEN],
                                &masses[PM_BLUE], &pm_restitution_parameter),
    .motion = &motion,
    .room = room,
    .n_mistakes = G_N_ELEMENTS(mistakes),
    .mistakes = mistakes,
    .arrange = arrange,
    .explain = explain,
};
