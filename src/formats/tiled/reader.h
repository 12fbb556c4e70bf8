/* Shared by the files that turn a Tiled file's tree into a map, and a map into a maze. */
#pragma once

#include "formats/tiled.h"
#include "formats/tiled/outlines.h"
#include "formats/tiled/tree.h"

/* What a tile means for collision. */
typedef struct {
    GArray *outline; /* PmEdge in the unit square that the tile fills; NULL without shapes */
    gboolean solid;  /* by a property of its own */
} PmTileBody;

typedef struct {
    PmTiledLayer about;
    GArray *edges;        /* PmEdge, in the maze: what blocks if the layer is solid */
    GArray *always_edges; /* what blocks in any case */
} PmLayerBody;

struct PmTiledMap {
    /* Without walls. Its scenery has all layers, also hidden ones, with one body for each. */
    PmMaze *maze;
    gboolean has_start;
    GArray *tile_bodies;  /* of PmTileBody, numbered like the scenery's tiles */
    GArray *layer_bodies; /* of PmLayerBody */
    GPtrArray *warnings;  /* sentences */
};

/* A file that was read, so that the paths in it can be resolved. */
typedef struct {
    PmElement *root;
    GFile *folder;
} PmSourceFile;

typedef struct {
    const PmElement *node;
    GFile *folder;       /* borrowed */
    PmImage *sheet;      /* borrowed; NULL for a collection */
    GHashTable *nodes;   /* id → its <tile> */
    GHashTable *numbers; /* id → its number in the scenery, plus one */
    PmVec offset;        /* of its tiles, in their own pixels */
} PmTileset;

/* A tileset is loaded when one of its tiles is first used, so the others need not be there. */
typedef struct {
    guint32 first_gid;
    const PmElement *node; /* that names it */
    GFile *folder;         /* borrowed */
    PmTileset *tileset;
} PmTilesetUse;

typedef struct {
    PmTiledMap *map;
    PmScenery *scenery;
    GFile *folder;
    GHashTable *files;         /* GFile → PmSourceFile */
    GHashTable *images;        /* URI and colour key, or node → PmImage */
    GHashTable *image_numbers; /* PmImage → its number in the scenery */
    GHashTable *tilesets;      /* node → PmTileset */
    GArray *uses;              /* PmTilesetUse: the map's, rising */
    GHashTable *strays;        /* the numbers of tiles that their tileset lacks */
    PmVec shift;               /* from Tiled's coordinates to the maze's */
    gboolean infinite;
    gsize budget;
    PmProgress *progress;
} PmReader;

/* files.c. Results are borrowed from the reader. */
void pm_reader_init(PmReader *reader, GFile *folder, PmProgress *progress);
void pm_reader_clear(PmReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmReader, pm_reader_clear)
/* `kind` is the name that its root must have. */
const PmSourceFile *pm_reader_open(PmReader *reader, GFile *folder, const char *path,
                                   const char *kind, GError **error);
PmImage *pm_reader_load_image(PmReader *reader, GFile *folder, const PmElement *image,
                              GError **error);

/* tilesets.c */
void pm_tileset_free(PmTileset *tileset);
/* Appends to `uses` the tilesets that a map or template names. */
void pm_list_tilesets(const PmElement *owner, GFile *folder, GArray *uses);

typedef struct {
    guint32 cell; /* as in the scenery, with its flips; 0 for a stray, which is left out */
    const PmTileset *tileset;
    const PmElement *node; /* may be NULL */
} PmFoundTile;

gboolean pm_reader_find_tile(PmReader *reader, GArray *uses, guint32 gid, PmFoundTile *found,
                             GError **error);
void pm_reader_warn_of_strays(PmReader *reader);
/* Returns the cell value of a tile that is all of a picture. */
guint32 pm_reader_add_picture(PmReader *reader, PmImage *image);
gboolean pm_element_says_solid(const PmElement *node, gboolean fallback);

/* cells.c */
/* The box, in cells, around a layer's chunks when it is moved by so many. Empty without chunks. */
PmBox pm_find_chunk_bounds(const PmElement *layer, PmVec moved);
gboolean pm_reader_read_cells(PmReader *reader, const PmElement *node, PmSceneryLayer *layer,
                              GError **error);

/* labels.c */
/* Gives the stamp, which is placed as the object is, the text as its tile, if any of it shows. */
gboolean pm_reader_draw_text(PmReader *reader, const PmElement *text, PmVec size, PmStamp *stamp,
                             GError **error);

/* objects.c */
gboolean pm_reader_read_objects(PmReader *reader, const PmElement *group, PmSceneryLayer *layer,
                                PmLayerBody *body, GError **error);

/* An object with what it inherits: itself, its template's object and its tile; any may be NULL. */
enum { PM_N_LINEAGE = 3 };
/* The first of them that has the key, or NULL. */
const PmElement *pm_lineage_find(const PmElement *const lineage[PM_N_LINEAGE], const char *key);

/* roles.c */
/* Whether its class makes it the start, a goal or a thing. */
gboolean pm_object_has_role(const PmElement *const lineage[PM_N_LINEAGE]);
/* Where an object lies in the maze. */
typedef struct {
    PmSegment course; /* the ends of its line, or twice its middle */
    PmSegment axis; /* the same for a line; for a shape, through the middle along its longer side */
    double radius;  /* half of its shorter side */
} PmFootprint;

/* Makes it that. */
gboolean pm_reader_take_role(PmReader *reader, const PmElement *const lineage[PM_N_LINEAGE],
                             PmFootprint footprint, guint32 tile, GError **error);
const char *pm_lineage_class(const PmElement *const lineage[PM_N_LINEAGE]);
/* Whether some word of the name begins with one of these, letter case aside. */
gboolean pm_name_has_word(const char *name, const char *const *words);
extern const char *const pm_solid_words[];
