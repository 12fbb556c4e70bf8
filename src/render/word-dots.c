#include "render/word-dots.h"

#include "base/line.h"

#include <pango/pangocairo.h>

/* The size of type in pixels. Other scripts than these have finer strokes. */
enum { PLAIN_EM = 10, FINE_EM = 14, MARGIN = 8 };

/* Block capitals, row by row. They need fewer corridors than any font's. */
enum { BLOCK_HEIGHT = 5 };
static const char *const blocks[128] = {
    ['A'] = "##### #...# ##### #...# #...#",
    ['B'] = "###. #.#. #### #..# ####",
    ['C'] = "### #.. #.. #.. ###",
    ['D'] = "###. #.## #..# #.## ###.",
    ['E'] = "### #.. ### #.. ###",
    ['F'] = "### #.. ### #.. #..",
    ['G'] = "#### #... #.## #..# ####",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "# # # # #",
    ['J'] = "..# ..# ..# #.# ###",
    ['K'] = "#..# #.## ###. #.## #..#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "##### #.#.# #.#.# #...# #...#",
    ['N'] = "###.# #.#.# #.#.# #.#.# #.###",
    ['O'] = "#### #..# #..# #..# ####",
    ['P'] = "#### #..# #### #... #...",
    ['Q'] = "###. #.#. #.#. #.#. ####",
    ['R'] = "###. #.#. ###. #.## #..#",
    ['S'] = "### #.. ### ..# ###",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#.# #.# #.# #.# ###",
    ['V'] = "#...# #...# ##.## .###. ..#..",
    ['W'] = "#...# #...# #.#.# #.#.# #####",
    ['X'] = "#...# ##.## .###. ##.## #...#",
    ['Y'] = "#.# #.# ### .#. .#.",
    ['Z'] = "#### ..## .##. ##.. ####",
    ['0'] = "### #.# #.# #.# ###",
    ['1'] = "## .# .# .# .#",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# ### ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",
    ['7'] = "### ..# ..# ..# ..#",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ###",
    [' '] = ". . . . .",
};

/* NULL unless there is a block for every character. */
static PmMask *in_blocks(const char *word)
{
    guint width = 0;
    for (const char *p = word; *p; p++) {
        if (*p & 0x80 || !blocks[(int)g_ascii_toupper(*p)])
            return NULL;
        width += strcspn(blocks[(int)g_ascii_toupper(*p)], " ") + 1;
    }
    if (width == 0)
        return NULL;
    PmMask *mask = pm_mask_new(width - 1, BLOCK_HEIGHT);
    for (gsize left = 0; *word; word++) {
        const char *block = blocks[(int)g_ascii_toupper(*word)];
        gsize stride = strcspn(block, " ") + 1;
        for (gsize i = 0; block[i]; i++)
            if (block[i] == '#')
                mask->dark[i / stride * mask->width + left + i % stride] = TRUE;
        left += stride;
    }
    return mask;
}

/* A way goes from side to side, so pixels that only meet at a corner get one between them. */
static void join_corners(PmMask *mask)
{
    for (gsize y = 1; y < mask->height; y++) {
        guint8 *row = mask->dark + y * mask->width, *above = row - mask->width;
        for (guint x = 1; x < mask->width; x++)
            if (above[x - 1] == row[x] && above[x] == row[x - 1] && row[x] != row[x - 1])
                row[x] = row[x - 1] = TRUE;
    }
}

static int em_for(const char *word)
{
    for (const char *p = word; *p; p = g_utf8_next_char(p))
        if (g_utf8_get_char(p) >= 0x530) /* past Latin, Greek and Cyrillic */
            return FINE_EM;
    return PLAIN_EM;
}

/* Hinted and without grey, so that strokes are one pixel wide. */
static PangoLayout *lay_out(const char *word)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_NONE);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);

    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_family_new("sans-serif"));
    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(em_for(word) * PANGO_SCALE));
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, word, -1);
    return layout;
}

static PmMask *cut_to_ink(cairo_surface_t *surface)
{
    const guint8 *pixels = cairo_image_surface_get_data(surface);
    int stride = cairo_image_surface_get_stride(surface);
    int left = G_MAXINT, top = G_MAXINT, right = -1, bottom = -1;
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(surface); x++) {
            if (pixels[y * stride + x] < 128)
                continue;
            left = MIN(left, x);
            right = MAX(right, x);
            top = MIN(top, y);
            bottom = y;
        }
    }
    if (right < 0)
        return NULL;
    PmMask *mask = pm_mask_new(right - left + 1, bottom - top + 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            mask->dark[(y - top) * mask->width + x - left] = pixels[y * stride + x] >= 128;
    join_corners(mask);
    return mask;
}

PmMask *pm_word_dots(const char *word)
{
    g_autofree char *line = pm_one_line(word);
    if (g_utf8_strlen(line, -1) > PM_LONGEST_DOTTED_WORD)
        *g_utf8_offset_to_pointer(line, PM_LONGEST_DOTTED_WORD) = '\0';
    PmMask *blocky = in_blocks(line);
    if (blocky)
        return blocky;
    g_autoptr(PangoLayout) layout = lay_out(line);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, width + 2 * MARGIN, height + 2 * MARGIN);
    cairo_t *cr = cairo_create(surface);
    cairo_move_to(cr, MARGIN, MARGIN);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    PmMask *mask = cut_to_ink(surface);
    cairo_surface_destroy(surface);
    return mask;
}
