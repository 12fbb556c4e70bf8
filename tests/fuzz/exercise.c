#include "exercise.h"

#include "formats/maze-file.h"
#include "game/game.h"
#include "maze/verdict.h"
#include "render/lab/stage.h"
#include "render/painter.h"
#include "render/painting.h"
#include "render/paper.h"

enum { SIDE = 96, TICKS = 24 };

static cairo_t *begin_picture(void)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    return cairo_create(surface);
}

/* A context that has failed paints nothing more. */
static void end_picture(cairo_t *cr)
{
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        g_error("Painting failed: %s", cairo_status_to_string(cairo_status(cr)));
    cairo_destroy(cr);
}

static void save_and_load(const PmMaze *maze)
{
    g_autoptr(GError) error = NULL;
    pm_maze_file_check(maze, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) saved = pm_maze_file_print(maze);
    g_autoptr(PmMaze) again = pm_maze_file_parse(saved, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(pm_maze_equal(maze, again));
}

static void paint_game(const PmGame *game)
{
    const PmMaze *maze = game->maze;
    PmCamera camera = {SIDE, SIDE, game->position, SIDE / (16 * maze->token_radius)};
    PmMoment moment = {game, 0.5, PM_UPRIGHT};
    cairo_t *cr = begin_picture();
    PmPainting painting = pm_painting(maze, pm_theme_of(maze), PM_LOOK_LIGHT, camera);
    painting.moment = &moment;
    pm_paint_maze(cr, &painting);
    end_picture(cr);
}

static void play(const PmMaze *maze)
{
    g_autoptr(PmGame) game = pm_game_new(maze);
    for (int tick = 0; tick < TICKS; tick++) {
        PmVec direction = pm_vec(1, tick < TICKS / 2 ? 0 : 1);
        pm_game_tick(game, (PmInput){PM_STEER_DIRECTION, direction, tick % 8 == 0});
    }
    g_assert_true(isfinite(game->position.x) && isfinite(game->position.y));
    paint_game(game);
}

void pm_exercise_maze(const PmMaze *maze)
{
    save_and_load(maze);
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, NULL);
    g_assert_nonnull(verdict);
    play(maze);
    cairo_t *cr = begin_picture();
    pm_paint_maze_in(cr, maze, (PmBox){{0, 0}, {SIDE, SIDE}}, &(PmPaperStyle){0});
    end_picture(cr);
}

void pm_exercise_working(PmWorking *working, PmBox stage)
{
    PmStageView view = pm_stage_view(stage, 4 * SIDE, 3 * SIDE, 8, FALSE);
    cairo_t *cr = begin_picture();
    pm_paint_stage(cr, &view, working, PM_REVEAL_ALL, pm_palette_for_paper());
    end_picture(cr);
    pm_working_free(working);
}
