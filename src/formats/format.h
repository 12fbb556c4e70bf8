/* The table of every format that the program reads or writes. Opening, converting, file filters,
 * drops and --help all go by it, so a new format is its own file and a row in format.c. */
#pragma once

#include "formats/import.h"
#include "render/paper.h"

/* What a file of the format holds, and so where it opens. */
typedef enum {
    PM_HOLDS_MAZE,
    PM_HOLDS_SCENE,
    PM_HOLDS_DECK,
    PM_HOLDS_LIBRARY,
    PM_HOLDS_PACK,
    PM_HOLDS_RESULT
} PmContent;

/* What a reader is given. Of `bytes` and `text` it gets the one that its format sniffs, and may
 * take it over, leaving NULL. */
typedef struct {
    GBytes *bytes;
    char *text; /* clean, as in formats/text.h; may be changed in place */
    gsize length;
    GFile *folder; /* where the files that it refers to are; may be NULL */
    PmChoices choices;
} PmReading;

typedef struct {
    const char *label;     /* untranslated, for a file filter */
    const char *suffixes;  /* parted by spaces, or NULL. The first is the one that is written. */
    const char *mime_type; /* on the clipboard and in drops; may be NULL */
    PmContent content;

    /* A format is recognised by its bytes or, if no format is, by its text. */
    gboolean (*sniff_bytes)(GBytes *bytes);
    gboolean (*sniff_text)(char *text);
    PmSource source;
    /* Fills in the import. NULL where no maze can be read. */
    gboolean (*read)(PmImport *import, PmReading *reading, PmProgress *progress, GError **error);

    /* Writes the import's blocks if `on_grid`, else its maze, which it may take over. */
    GBytes *(*write)(PmImport *import, PmPaperStyle style, PmProgress *progress, GError **error);
    gboolean on_grid, shows_route;
    gboolean has_pages; /* any PmPages can be written in it, as `picture` */
    PmPictureFormat picture;
    const char *title, *note; /* untranslated; only a format that Export offers has them */
} PmFormat;

extern const PmFormat pm_format_maze, pm_format_text, pm_format_scene, pm_format_library,
    pm_format_deck, pm_format_result, pm_format_csv, pm_format_pack;
extern const PmFormat pm_format_pdf, pm_format_png, pm_format_svg, pm_format_web;

/* In the order in which they are tried and offered. Ends with NULL. */
extern const PmFormat *const pm_formats[];

/* By the last extension, whatever its letter case. NULL if it is unknown. */
const PmFormat *pm_format_for_name(const char *file_name);
/* The same, but only by the extension that a format is written with. */
const PmFormat *pm_format_for_output(const char *file_name);
const PmFormat *pm_format_for_picture(PmPictureFormat picture);

/* By the name or else by the bytes; either may be NULL. Whatever is unknown is taken for a maze. */
PmContent pm_format_content_of(const char *file_name, GBytes *bytes);

/* The extension that it is written with: ".maze". */
char *pm_format_extension(const PmFormat *format);

typedef enum {
    PM_FORMATS_OPENED,   /* by the window: mazes, scenes, libraries and packs */
    PM_FORMATS_READ,     /* as a maze */
    PM_FORMATS_PICTURES, /* read, and made of pixels */
    PM_FORMATS_TEXTS,    /* read, and made of text */
    PM_FORMATS_WRITTEN,
    PM_FORMATS_PAGES,
} PmFormatGroup;

/* Parted by spaces, for a file filter. */
char *pm_formats_suffixes(PmFormatGroup group);
/* For a message: ".png, .svg or .pdf". */
char *pm_formats_describe(PmFormatGroup group);
GStrv pm_formats_mime_types(PmFormatGroup group);
