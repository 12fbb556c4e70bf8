/* What lessons write a working with. All returned strings belong to the working. */
#pragma once

#include "lab/lesson.h"

#include <glib/gi18n.h>

/* Runs `explain`, again and again with more decimals, until all is true as printed. So a lesson
 * writes a plain = and leaves signs, digits and question marks to lab/proofread.h. */
PmWorking *pm_compose(void (*explain)(const PmScene *scene, PmWorking *working),
                      const PmScene *scene);

const char *pm_format(PmWorking *w, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "2.5", "1/3" or "0.707". Always with a point: commas part the coordinates. */
const char *pm_num(PmWorking *w, double value);
/* Never as a fraction. */
const char *pm_decimal(PmWorking *w, double value);
/* In brackets if it is negative. */
const char *pm_term(PmWorking *w, double value);
const char *pm_pair(PmWorking *w, PmVec pair);
/* "= 5", "= 10/3 ≈ 3.33", or "≈ 1.41" when rounding lost something. */
const char *pm_equals(PmWorking *w, double value);
const char *pm_equals_pair(PmWorking *w, PmVec pair);
/* For a verdict: without the digits that are carried only for later steps. */
const char *pm_equals_briefly(PmWorking *w, double value);
const char *pm_equals_pair_briefly(PmWorking *w, PmVec pair);
/* "a > b" when apart, "a = b" when touching and "a < b" when overlapping. */
const char *pm_compare(PmWorking *w, double a, double b, PmContactState state);

/* Whether the comparison that was asked about holds. In words too, since a bare ✗ beside the true
 * "300 > 200" would seem to deny it. */
const char *pm_answer(PmWorking *w, gboolean holds);

/* The step is valid until the next one is added. Marks belong to the latest step. */
PmStep *pm_step(PmWorking *w, const char *title, const char *symbols, const char *numbers,
                const char *result);

/* The same, for a step whose numbers hold an earlier result. */
PmStep *pm_step_following(PmWorking *w, const char *title, const char *symbols, const char *numbers,
                          const char *result);
/* Says that the steps from number `first` on are there only because of the verdict. */
void pm_steps_tell(PmWorking *w, guint first);
void pm_mark(PmWorking *w, PmMarkKind kind, PmInk ink, guint style, PmVec a, PmVec b);
void pm_mark_shape(PmWorking *w, PmInk ink, guint style, const PmShape *shape);
void pm_mark_circle(PmWorking *w, PmInk ink, guint style, PmVec centre, double radius);
void pm_mark_label(PmWorking *w, PmInk ink, guint style, PmVec place, PmVec side, const char *text);
/* A dot with a label. */
void pm_mark_point(PmWorking *w, PmInk ink, PmVec place, PmVec side, const char *text);
/* A line with a label at its middle, on the side that faces away from `inside`. */
void pm_mark_length(PmWorking *w, PmInk ink, guint style, PmSegment line, PmVec inside,
                    const char *text);

const char *pm_state_label(PmContactState state);
/* Sets the verdict, and marks the two shapes. */
void pm_begin(PmWorking *w, const PmScene *scene, PmContactState state);
/* The closing step of every lesson that compares a squared distance with a squared reach. */
void pm_step_squares(PmWorking *w, const char *reach_symbols, double distance_sq, double reach);
/* Makes the latest step that of the wrong method, and records what that answers. */
void pm_conclude_wrongly(PmWorking *w, const char *verdict, gboolean differs, const char *note);

extern const PmLesson pm_boxes_lesson, pm_circles_lesson, pm_circle_wall_lesson,
    pm_circle_box_lesson, pm_polygons_lesson, pm_moving_lesson, pm_many_walls_lesson,
    pm_bounce_lesson, pm_balls_lesson, pm_point_in_shape_lesson, pm_segments_lesson, pm_rays_lesson;

/* The steps from a circle's nearest point on the other shape to the verdict. */
void pm_steps_from_nearest(PmWorking *w, const PmShape *circle, PmVec nearest);
