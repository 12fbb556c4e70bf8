#include "app/things/sheet-guess.h"

#include <glib/gi18n.h>

enum { FAINT_ALPHA = 24, LEAST_FRAME = 8 };

/* Two letters a row: Stand, Walk or striKe, and down, up, left or right. */
static const struct {
    const char *label, *rows;
} layouts[PM_N_SHEET_LAYOUTS] = {
    {N_("One animation"), "Sd"},
    {N_("9 rows: strike, walk, stand for right, up, down"), "KrWrSrKuWuSuKdWdSd"},
    {N_("4 rows: walk down, left, right, up"), "WdWlWrWu"},
    {N_("4 rows: walk up, left, down, right"), "WuWlWdWr"},
    {N_("3 rows: walk down, right, up"), "WdWrWu"},
    {N_("12 rows: down, up, left, right for stand, walk, strike"), "SdSuSlSrWdWuWlWrKdKuKlKr"},
};

const char *pm_sheet_layout_label(guint layout)
{
    return _(layouts[layout].label);
}

static gboolean is_inked(const PmImage *sheet, int x, int y)
{
    return sheet->pixels[(gsize)y * (gsize)sheet->width + (gsize)x] >> 24 > FAINT_ALPHA;
}

/* `joins` counts, for each line, its pixels that carry on from the line before. */
static gboolean cuts_cleanly(const int *joins, int length, int size, int most)
{
    for (int from = 0; from < length; from += size) {
        int within = 0;
        for (int i = from + 1; i < from + size; i++)
            within = MAX(within, joins[i]);
        if (within == 0 || joins[from] > most / 20) /* a sword's tip may reach over */
            return FALSE;
    }
    return TRUE;
}

/* The smallest even cut that leaves no band blank and goes through no figure. */
static int guess_size(const PmImage *sheet, gboolean across)
{
    int length = across ? sheet->width : sheet->height;
    g_autofree int *joins = g_new0(int, (gsize)length);
    int most = 0;
    for (int y = !across; y < sheet->height; y++)
        for (int x = across; x < sheet->width; x++)
            joins[across ? x : y] +=
                is_inked(sheet, x, y) && is_inked(sheet, x - across, y - !across);
    for (int i = 0; i < length; i++)
        most = MAX(most, joins[i]);
    for (int size = LEAST_FRAME; size < length; size++)
        if (length % size == 0 && cuts_cleanly(joins, length, size, most))
            return size;
    return length;
}

guint pm_sheet_guess_grid(PmSprite *sprite)
{
    const PmImage *sheet = sprite->sheet;
    sprite->frame_width = guess_size(sheet, TRUE);
    sprite->frame_height = guess_size(sheet, FALSE);
    /* A strip of frames that touch is most likely made of squares. */
    if (sprite->frame_width == sheet->width && sheet->width % sprite->frame_height == 0)
        sprite->frame_width = sprite->frame_height;
    for (guint i = 0; i < PM_N_SHEET_LAYOUTS; i++)
        if ((int)strlen(layouts[i].rows) / 2 == sheet->height / sprite->frame_height)
            return i;
    return 0;
}

/* Around what is drawn in the frame at that place, from the frame's corner. */
static PmBox figure_in(const PmSprite *sprite, int left, int top)
{
    PmBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int y = 0; y < MIN(sprite->frame_height, sprite->sheet->height - top); y++)
        for (int x = 0; x < MIN(sprite->frame_width, sprite->sheet->width - left); x++)
            if (is_inked(sprite->sheet, left + x, top + y))
                box = pm_box_union(box, (PmBox){{x, y}, {x + 1, y + 1}});
    return box;
}

static int count_frames(const PmSprite *sprite, int top, gboolean runs_on)
{
    int columns = MAX(1, sprite->sheet->width / sprite->frame_width);
    int count = 0;
    while (count < (runs_on ? PM_MAX_FRAMES : MIN(columns, PM_MAX_FRAMES)) &&
           !pm_box_is_empty(figure_in(sprite, count % columns * sprite->frame_width,
                                      top + count / columns * sprite->frame_height)))
        count++;
    return count;
}

/* Left is right in a mirror, and standing is the first step of a walk. */
static void fill_gaps(PmSprite *sprite)
{
    for (int pose = 0; pose < PM_N_POSES; pose++) {
        PmAnimation *ways = sprite->animations[pose];
        if (ways[PM_LEFT].count == 0 && ways[PM_RIGHT].count > 0) {
            ways[PM_LEFT] = ways[PM_RIGHT];
            ways[PM_LEFT].mirror = TRUE;
        }
    }
    for (int facing = 0; facing < PM_N_FACINGS; facing++) {
        PmAnimation *stand = &sprite->animations[PM_STAND][facing];
        if (stand->count == 0 && sprite->animations[PM_WALK][facing].count > 0) {
            *stand = sprite->animations[PM_WALK][facing];
            stand->count = 1;
        }
    }
    PmAnimation *last_resort = &sprite->animations[PM_STAND][PM_DOWN];
    if (last_resort->count == 0)
        *last_resort = (PmAnimation){0, 0, 1, 8, TRUE};
}

void pm_sheet_apply_layout(PmSprite *sprite, guint layout)
{
    static const char poses[] = "SWK";
    static const char facings[] = "dulr";
    static const double rates[PM_N_POSES] = {2, 8, 14};
    for (int i = 0; i < PM_N_POSES * PM_N_FACINGS; i++)
        sprite->animations[i / PM_N_FACINGS][i % PM_N_FACINGS] =
            (PmAnimation){.rate = rates[i / PM_N_FACINGS], .loop = i / PM_N_FACINGS != PM_STRIKE};

    int top = 0;
    for (const char *row = layouts[layout].rows; *row && top < sprite->sheet->height; row += 2) {
        PmAnimation *animation =
            &sprite->animations[strchr(poses, row[0]) - poses][strchr(facings, row[1]) - facings];
        animation->y = top;
        animation->count = count_frames(sprite, top, layout == 0);
        if (layout == 0 && animation->count > 2)
            animation->rate = rates[PM_WALK];
        top += sprite->frame_height;
    }
    fill_gaps(sprite);
}

void pm_sheet_guess_anchor(PmSprite *sprite, const PmSprite *wearer)
{
    PmVec size = pm_vec(sprite->frame_width, sprite->frame_height);
    if (wearer) {
        PmVec margin = pm_sub(size, pm_vec(wearer->frame_width, wearer->frame_height));
        sprite->anchor = pm_advance(wearer->anchor, margin, 0.5);
        sprite->radius = wearer->radius;
        return;
    }
    const PmAnimation *stand = &sprite->animations[PM_STAND][PM_DOWN];
    PmBox box = figure_in(sprite, stand->x, stand->y);
    if (pm_box_is_empty(box))
        box = (PmBox){{0, 0}, size};
    /* The circle stands on the figure's feet, and its head rises above it. */
    PmVec figure = pm_sub(box.max, box.min);
    sprite->radius = MAX(1, round(0.38 * fmax(figure.x, figure.y)));
    sprite->anchor = pm_vec(size.x / 2, box.max.y - fmin(sprite->radius, round(figure.y / 2)));
}
