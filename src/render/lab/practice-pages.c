/* Lays out practice problems and their answer key, in black on white. Sizes are in points. */
#include "lab/practice.h"
#include "render/handout.h"
#include "render/lab/sheets.h"
#include "render/lab/stage.h"
#include "render/lab/steps.h"
#include "render/painter.h"
#include "render/text.h"

#include <glib/gi18n.h>

#define GAP 14.0
#define INDENT 22.0 /* for a problem's number */
#define QUESTION_EM 10.5
#define KEY_EM 8.5
#define STEP_EM 9.0
#define AXIS_EM 8.0
#define KEY_FIGURE_HEIGHT 176.0
#define FIGURE_WIDTH 226.0
#define HAIRLINE 0.3

enum { PROBLEMS_A_PAGE = 3 };

typedef struct {
    char *question;
    PmWorking *working;
    /* Its place in the key. */
    int page;
    double top;
    double scale; /* below 1 only for an answer that is longer than a page */
} Problem;

typedef struct {
    Problem *problems;
    int count;
    gboolean y_up;
    PmHandout handout;
} Sheet;

static double text_width(const Sheet *sheet)
{
    return pm_handout_body(sheet->handout.paper).x;
}

static double body_height(const Sheet *sheet)
{
    return pm_handout_body(sheet->handout.paper).y;
}

/* Returns its height, as paint_answer() does. With `cr` NULL both only measure. */
static double paint_question(cairo_t *cr, const Sheet *sheet, int number, double em)
{
    g_autofree char *label = g_strdup_printf("%d.", number + 1);
    if (cr)
        pm_paint_text(cr, label, em, TRUE, pm_vec(0, 0), pm_vec(0, 0));
    return pm_paint_paragraph(cr, sheet->problems[number].question, em, FALSE, pm_vec(INDENT, 0),
                              text_width(sheet) - INDENT) +
           em / 2;
}

/* As large as fits, and no larger than the stage needs. */
static PmStageView figure_view(const Sheet *sheet, double height)
{
    PmBox stage = {PM_PRACTICE_STAGE.min, pm_add(PM_PRACTICE_STAGE.max, pm_vec(0.9, 0.9))};
    PmStageView view = pm_stage_view(stage, FIGURE_WIDTH, height, AXIS_EM, sheet->y_up);
    PmVec spare = pm_sub(pm_sub(view.plot.max, view.plot.min), pm_scale(stage.max, view.scale));
    return pm_stage_view(stage, view.width - spare.x, height - spare.y, AXIS_EM, sheet->y_up);
}

/* A line at every whole number, so that places can be counted off. */
static void paint_squares(cairo_t *cr, const PmStageView *view)
{
    PmVec last = PM_PRACTICE_STAGE.max;
    for (int x = 1; x <= (int)last.x; x++)
        pm_path_segment(cr, (PmSegment){pm_stage_to_view(view, pm_vec(x, 0)),
                                        pm_stage_to_view(view, pm_vec(x, last.y))});
    for (int y = 1; y <= (int)last.y; y++)
        pm_path_segment(cr, (PmSegment){pm_stage_to_view(view, pm_vec(0, y)),
                                        pm_stage_to_view(view, pm_vec(last.x, y))});
    pm_set_colour(cr, 0, 0.4);
    pm_stroke(cr, HAIRLINE, 0);
    pm_set_colour(cr, 0, 1);
}

static void paint_problem(cairo_t *cr, const Sheet *sheet, int number, double height)
{
    double top = paint_question(cr, sheet, number, QUESTION_EM);
    PmStageView view = figure_view(sheet, height - top);
    cairo_translate(cr, 0, top);
    pm_paint_stage_grid(cr, &view, pm_palette_for_paper());
    paint_squares(cr, &view);

    g_autoptr(PangoLayout) label = pm_text_layout(_("Answer:"), QUESTION_EM, FALSE);
    PmVec place = {FIGURE_WIDTH + GAP, height - top};
    double start = place.x + pm_text_size(label).x + 4;
    pm_paint_layout(cr, label, place, pm_vec(0, 1));
    pm_paint_handout_rule(cr, pm_vec(start, place.y - 2), text_width(sheet) - start);
}

/* The figure stands on the left, and the verdict and steps on the right. */
static double paint_answer(cairo_t *cr, const Sheet *sheet, int number)
{
    const PmWorking *working = sheet->problems[number].working;
    const PmPalette *palette = pm_palette_for_paper();
    PmStageView view = figure_view(sheet, KEY_FIGURE_HEIGHT);
    double width = text_width(sheet) - FIGURE_WIDTH - GAP;
    double top = paint_question(cr, sheet, number, KEY_EM);
    double right = pm_paint_paragraph(cr, working->verdict, QUESTION_EM + 1, TRUE,
                                      pm_vec(FIGURE_WIDTH + GAP, top), width) +
                   KEY_EM / 2;
    if (cr) {
        cairo_save(cr);
        cairo_translate(cr, 0, top);
        pm_paint_stage(cr, &view, working, (PmReveal){G_MAXINT, -1, FALSE, sheet->y_up}, palette);
        paint_squares(cr, &view);
        cairo_restore(cr);
        cairo_translate(cr, FIGURE_WIDTH + GAP, top + right);
    }
    for (int step = 0; step < (int)working->steps->len; step++) {
        double height = pm_paint_step(cr, working, step, width, STEP_EM, palette) + KEY_EM / 2;
        right += height;
        if (cr)
            cairo_translate(cr, 0, height);
    }
    return top + fmax(view.height, right);
}

static void paint_page(void *data, cairo_t *cr, int page)
{
    const Sheet *sheet = data;
    double slot = (body_height(sheet) + GAP) / PROBLEMS_A_PAGE;
    pm_paint_handout_frame(cr, &sheet->handout, page);
    for (int i = 0; i < sheet->count; i++) {
        const Problem *problem = &sheet->problems[i];
        cairo_save(cr);
        if (page == i / PROBLEMS_A_PAGE) {
            cairo_translate(cr, 0, PM_HANDOUT_HEADER + (i % PROBLEMS_A_PAGE) * slot);
            paint_problem(cr, sheet, i, slot - GAP);
        } else if (page == problem->page) {
            cairo_translate(cr, 0, PM_HANDOUT_HEADER + problem->top);
            pm_paint_handout_rule(cr, pm_vec(0, -GAP / 2), text_width(sheet));
            cairo_scale(cr, problem->scale, problem->scale);
            paint_answer(cr, sheet, i);
        }
        cairo_restore(cr);
    }
}

/* An answer is never split between pages. */
static void place_answers(Sheet *sheet)
{
    int page = sheet->handout.pupil_pages;
    double top = 0;
    for (int i = 0; i < sheet->count; i++) {
        Problem *problem = &sheet->problems[i];
        double height = paint_answer(NULL, sheet, i);
        if (top > 0 && top + height > body_height(sheet)) {
            page++;
            top = 0;
        }
        problem->page = page;
        problem->top = top;
        problem->scale = fmin(1, body_height(sheet) / height);
        top += height + GAP;
    }
    sheet->handout.pages = page + 1;
}

static void free_sheet(void *data)
{
    Sheet *sheet = data;
    for (int i = 0; i < sheet->count; i++) {
        g_free(sheet->problems[i].question);
        pm_working_free(sheet->problems[i].working);
    }
    g_free(sheet->problems);
    pm_handout_clear(&sheet->handout);
    g_free(sheet);
}

PmPages *pm_lab_practice_pages(const PmLesson *lesson, int count, guint64 seed, gboolean y_up,
                               PmPaper paper)
{
    g_return_val_if_fail(count >= 1 && count <= PM_MOST_PROBLEMS, NULL);

    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){g_new0(Problem, count),
                     count,
                     y_up,
                     {paper, .pupil_pages = (count + PROBLEMS_A_PAGE - 1) / PROBLEMS_A_PAGE}};
    /* Translators: %s is the title of a lesson. */
    sheet->handout.title = pm_practice_suits(lesson)
                               ? g_strdup_printf(_("%s Practice"), _(lesson->title))
                               : g_strdup(_("Collision Practice"));
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, seed);
    sheet->handout.small_print = g_strdup_printf(_("Pentamaze Collision Lab · Seed %s"), number);

    g_autofree PmScene *scenes = pm_practice_scenes(lesson, count, seed);
    for (int i = 0; i < count; i++)
        sheet->problems[i] =
            (Problem){pm_practice_question(&scenes[i]), pm_scene_explain(&scenes[i])};
    place_answers(sheet);
    return pm_handout_pages(&sheet->handout, paint_page, sheet, free_sheet);
}
