#include "lab/tunnelling.h"

#include "lab/compose.h"

const PmParameter pm_frame_rate_parameter = {
    PM_PARAMETER_WHOLE, "FrameRate", N_("Frames a second"), .usual = 3, .least = 1,
    .most = 60,         .step = 1,   .optional = TRUE,
};

static double frame_length(const PmScene *scene)
{
    return 1 / pm_scene_number(scene, &pm_frame_rate_parameter);
}

static PmShape shape_at(const PmScene *scene, double time)
{
    PmShape shape = scene->shapes[PM_GREEN];
    for (int i = 0; i < shape.count; i++)
        shape.corners[i] = pm_advance(shape.corners[i], scene->move, time);
    return shape;
}

int pm_tunnelling_first_hit(const PmScene *scene)
{
    int frames = (int)pm_scene_number(scene, &pm_frame_rate_parameter);
    for (int frame = 0; frame <= frames; frame++) {
        PmShape shape = shape_at(scene, (double)frame / frames);
        if (pm_collide(&shape, &scene->shapes[PM_BLUE]).state != PM_APART)
            return frame;
    }
    return -1;
}

static void mark(const PmScene *scene, double time, PmWorking *w)
{
    double length = frame_length(scene);
    int hit = pm_tunnelling_first_hit(scene);
    int frame = (int)floor(time / length + PM_TOUCH);
    if (hit >= 0)
        frame = MIN(frame, hit);
    for (int earlier = 1; earlier < frame; earlier++) {
        PmShape shape = shape_at(scene, earlier * length);
        pm_mark_shape(w, PM_INK_FAINT, PM_HOLLOW | PM_THIN, &shape);
    }

    PmImpact truth =
        pm_collide_moving(&scene->shapes[PM_GREEN], &scene->shapes[PM_BLUE], scene->move);
    gboolean missed = hit < 0 && truth.hit && truth.time < frame * length;
    PmShape shape = shape_at(scene, frame * length);
    pm_mark_shape(w,
                  frame == hit ? PM_INK_HIT
                  : missed     ? PM_INK_WRONG
                               : PM_INK_GREEN,
                  PM_THICK, &shape);
    w->caption = frame == hit ? pm_format(w, _("Frame %d: a hit is seen"), frame)
                 : missed
                     ? pm_format(w, _("Frame %d: no hit is seen, but it has gone through"), frame)
                     : pm_format(w, _("Frame %d: no hit is seen"), frame);
}

const PmLessonMotion pm_tunnelling_motion = {.frame = frame_length, .mark = mark};
