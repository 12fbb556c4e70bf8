#include "formats/web/gallery.h"

#include "render/dressing.h"
#include "render/painter.h"
#include "render/player.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The token's radius in pixels: in a maze's picture, at the least, and in a sprite. */
#define MAZE_RADIUS 40.0
#define LEAST_RADIUS 3.0
#define SPRITE_RADIUS 40.0
/* Older phones open nothing larger. */
#define LONGEST_SIDE 4096.0
/* A picture of more pixels than this is only made to keep the token at FAIR_RADIUS. */
#define USUAL_PIXELS 3e6
#define FAIR_RADIUS 14.0
#define MOST_SPRITE_PIXELS 3e5
/* How far pictures reach beyond a maze's edge, a thing and a figure, in the token's radii. */
#define MARGIN 1.5
#define THING_REACH 1.6
#define FIGURE_REACH 3.5

struct PmGallery {
    GPtrArray *addresses;
    GHashTable *numbers; /* address → its place in `addresses` */
    gsize bytes;
};

PmGallery *pm_gallery_new(void)
{
    PmGallery *gallery = g_new(PmGallery, 1);
    *gallery = (PmGallery){g_ptr_array_new_with_free_func(g_free),
                           g_hash_table_new(g_str_hash, g_str_equal)};
    return gallery;
}

void pm_gallery_free(PmGallery *gallery)
{
    g_hash_table_unref(gallery->numbers);
    g_ptr_array_unref(gallery->addresses);
    g_free(gallery);
}

static cairo_status_t append_png(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* NULL where gdk-pixbuf can't write one. */
static GBytes *encode_jpeg(cairo_surface_t *surface)
{
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    cairo_surface_flush(surface);
    for (gsize y = 0; pixbuf && y < (gsize)height; y++) {
        const guint32 *from = (const guint32 *)(cairo_image_surface_get_data(surface) +
                                                y * cairo_image_surface_get_stride(surface));
        guchar *to = gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *to++ = (guchar)(from[x] >> shift);
    }
    char *data = NULL;
    gsize size = 0;
    return pixbuf && gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "jpeg", NULL, "quality", "86",
                                               NULL)
               ? g_bytes_new_take(data, size)
               : NULL;
}

static char *address_of(cairo_surface_t *surface, gboolean textured)
{
    g_autoptr(GBytes) bytes = textured ? encode_jpeg(surface) : NULL;
    const char *type = bytes ? "jpeg" : "png";
    if (!bytes) {
        GByteArray *png = g_byte_array_new();
        cairo_surface_write_to_png_stream(surface, append_png, png);
        bytes = g_byte_array_free_to_bytes(png);
    }
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return g_strdup_printf("data:image/%s;base64,%s", type, text);
}

/* Takes over the address. */
static void add_sprite(PmGallery *gallery, JsonBuilder *builder, char *address, PmBox box)
{
    void *number = NULL;
    if (g_hash_table_lookup_extended(gallery->numbers, address, NULL, &number)) {
        g_free(address);
    } else {
        number = GUINT_TO_POINTER(gallery->addresses->len);
        g_hash_table_insert(gallery->numbers, address, number);
        g_ptr_array_add(gallery->addresses, address);
        gallery->bytes += strlen(address);
    }
    const double sides[] = {box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    json_builder_begin_array(builder);
    json_builder_add_int_value(builder, GPOINTER_TO_UINT(number));
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
        json_builder_add_double_value(builder, sides[i]);
    json_builder_end_array(builder);
}

/* Of whole pixels, round the middle of the box. */
static PmCamera camera_for(PmBox box, double scale)
{
    PmVec size = pm_scale(pm_sub(box.max, box.min), scale);
    return (PmCamera){fmax(1, round(size.x)), fmax(1, round(size.y)),
                      pm_lerp(box.min, box.max, 0.5), scale};
}

static PmBox box_of(const PmMaze *maze)
{
    return pm_box_grow(pm_maze_bounds(maze), MARGIN * maze->token_radius + maze->wall_width / 2);
}

static double scale_for(const PmMaze *maze)
{
    PmVec size = pm_sub(box_of(maze).max, box_of(maze).min);
    double usual = fmin(MAZE_RADIUS / maze->token_radius, sqrt(USUAL_PIXELS / (size.x * size.y)));
    return fmin(fmax(usual, FAIR_RADIUS / maze->token_radius), LONGEST_SIDE / fmax(size.x, size.y));
}

gboolean pm_gallery_can_hold(const PmMaze *maze)
{
    return scale_for(maze) * maze->token_radius >= LEAST_RADIUS;
}

gboolean pm_gallery_keeps_apart(const PmThing *thing)
{
    PmRole role = thing->kind->role;
    return role == PM_ROLE_PRIZE || role == PM_ROLE_KEY || role == PM_ROLE_DOOR ||
           role == PM_ROLE_GATE || role == PM_ROLE_SWITCH || role == PM_ROLE_PLACE;
}

void pm_gallery_add_maze(PmGallery *gallery, JsonBuilder *builder, const PmMaze *maze)
{
    PmCamera camera = camera_for(box_of(maze), scale_for(maze));
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)camera.width, (int)camera.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    PmPainting painting = pm_painting(maze, pm_theme_of(maze), PM_LOOK_LIGHT, camera);
    painting.layers &= ~(PM_LAYER_PLAYER | PM_LAYER_MARKS);
    painting.leaves_out = pm_gallery_keeps_apart;
    pm_paint_maze(cr, &painting);
    add_sprite(gallery, builder, address_of(surface, pm_dressing_shows(&painting)),
               pm_camera_visible(&camera));
}

/* Paints `state`, or for NULL the player, who must be at 0,0. */
static void add_figure(PmGallery *gallery, JsonBuilder *builder, const PmMoment *moment,
                       const PmThingState *state, PmBox box)
{
    const PmMaze *maze = moment->game->maze;
    PmVec size = pm_sub(box.max, box.min);
    double scale = fmin(SPRITE_RADIUS / maze->token_radius, LONGEST_SIDE / fmax(size.x, size.y));
    PmCamera camera = camera_for(box, fmin(scale, sqrt(MOST_SPRITE_PIXELS / (size.x * size.y))));
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)camera.width, (int)camera.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    /* Not snapped to the world's pixels, so that like things make the same picture. */
    cairo_scale(cr, camera.width / size.x, camera.height / size.y);
    cairo_translate(cr, -box.min.x, -box.min.y);
    PmThingBrush brush = {cr, maze, moment, &pm_theme_of(maze)->palettes[PM_LOOK_LIGHT]};
    if (state)
        pm_paint_thing_state(&brush, state);
    else
        pm_paint_player(&brush);
    add_sprite(gallery, builder, address_of(surface, FALSE), box);
}

void pm_gallery_add_thing(PmGallery *gallery, JsonBuilder *builder, PmGame *game, guint number,
                          gboolean changed)
{
    PmThingState *state = &game->things[number];
    const PmThing *thing = state->thing;
    PmVec end = thing->kind->form == PM_FORM_LINE ? thing->end : thing->position;
    state->open = thing->open != changed;
    game->checkpoint = changed ? state : NULL;
    add_figure(gallery, builder, &(PmMoment){game, .calm = TRUE}, state,
               pm_box_grow(pm_box_spanning(thing->position, end),
                           THING_REACH * game->maze->token_radius + game->maze->wall_width / 2));
}

void pm_gallery_add_token(PmGallery *gallery, JsonBuilder *builder, PmGame *game, double angle)
{
    double reach = *game->maze->player.sprite ? FIGURE_REACH : THING_REACH;
    game->position = game->previous = pm_vec(0, 0);
    game->started = !isnan(angle);
    game->facing = game->started ? pm_from_angle(angle) : pm_vec(0, 1);
    add_figure(gallery, builder,
               &(PmMoment){game, .angle = game->started ? angle : PM_UPRIGHT, .calm = TRUE}, NULL,
               pm_box_around(game->position, reach * game->maze->token_radius));
}

gsize pm_gallery_count_bytes(const PmGallery *gallery)
{
    return gallery->bytes;
}

void pm_gallery_write(const PmGallery *gallery, JsonBuilder *builder)
{
    json_builder_begin_array(builder);
    for (guint i = 0; i < gallery->addresses->len; i++)
        json_builder_add_string_value(builder, gallery->addresses->pdata[i]);
    json_builder_end_array(builder);
}
