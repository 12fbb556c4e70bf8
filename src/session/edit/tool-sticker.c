/* Puts down trees, houses and the user's own pictures. */
#include "render/stickers.h"
#include "session/edit/decal-dragging.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static const PmOption picture = {PM_OPTION_STICKER, N_("Picture"), .most = 768};
static const PmOption mirrored = {PM_OPTION_FLAG, N_("Mirrored"),
                                  "object-flip-horizontal-symbolic"};

/* It borrows its text and its image. */
static PmDecal fresh_sticker(const PmBench *bench)
{
    PmImage *own = pm_option_get_image(bench->options, &picture);
    const char *id = own ? NULL : pm_sticker_id((guint)pm_bench_number(bench, &picture));
    return (PmDecal){PM_DECAL_STICKER,
                     bench->pointer,
                     pm_sticker_height(id) * pm_bench_maze(bench)->token_radius,
                     .mirrored = pm_bench_number(bench, &mirrored) > 0,
                     .text = (char *)id,
                     .image = own};
}

static void press(PmBench *bench)
{
    PmDecal fresh = fresh_sticker(bench);
    pm_decal_press(bench, PM_DECAL_STICKER, &fresh);
}

static void drag(PmBench *bench)
{
    PmDecal fresh = fresh_sticker(bench);
    pm_decal_drag(bench, &fresh);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    PmDecal fresh = fresh_sticker(bench);
    pm_decal_paint_preview(bench, cr, PM_DECAL_STICKER, &fresh, palette);
}

const PmTool pm_sticker_tool = {
    .id = "sticker",
    .group = PM_GROUP_DECORATE,
    .label = N_("Sticker"),
    .icon = "pm-sticker-symbolic",
    .hint =
        N_("Click to put a sticker down. Drag it to move it, or its corner to turn and size it."),
    .cursor = "pointer",
    .options = PM_OPTIONS(&picture, &mirrored),
    .press = press,
    .drag = drag,
    .paint = paint,
};
