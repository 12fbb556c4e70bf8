/* The library as a GListModel of PmCatalogItem: the mazes of one level, or those of all levels that
 * a search finds, the user's own first. It is empty until pm_catalog_start(), and then reads the
 * library in the background.
 *
 * Properties:
 *   level    "easy", "moderate" or "hard"; read only
 *   search   what the user typed
 * Signals:
 *   listed   the library has been read
 *   reveal   the open maze has come into the list, or is another one; gives its position */
#pragma once

#include "session/catalog-item.h"
#include "store/pack.h"

#define PM_TYPE_CATALOG (pm_catalog_get_type())
G_DECLARE_FINAL_TYPE(PmCatalog, pm_catalog, PM, CATALOG, GObject)

PmCatalog *pm_catalog_new(PmLibrary *library);
void pm_catalog_start(PmCatalog *self);
/* Reads the library again, once it is started. */
void pm_catalog_reload(PmCatalog *self);

PmDifficulty pm_catalog_get_level(PmCatalog *self);
void pm_catalog_set_level(PmCatalog *self, PmDifficulty level);
void pm_catalog_set_search(PmCatalog *self, const char *text);
gboolean pm_catalog_is_searching(PmCatalog *self);

/* Both also hold for mazes that are listed only later. `ids` is of char *. */
void pm_catalog_mark_open(PmCatalog *self, const char *id);
void pm_catalog_mark_new(PmCatalog *self, const GList *ids);

/* The calls below see all entries (PmEntry) as last read, whatever the list shows. What they return
 * is borrowed until the next reading, and may be NULL. */
GPtrArray *pm_catalog_get_entries(PmCatalog *self);
PmCatalogItem *pm_catalog_get_item(PmCatalog *self, const char *id);
const PmEntry *pm_catalog_find(PmCatalog *self, const char *id);
/* The journey's worlds, which are known from the start, and then the user's packs (PmPack). */
const GPtrArray *pm_catalog_get_packs(PmCatalog *self);
/* Why packs could not be read (char *). */
const GPtrArray *pm_catalog_get_pack_problems(PmCatalog *self);
const PmEntry *pm_catalog_get_daily(PmCatalog *self);
/* The level's first maze that can be opened. */
const PmEntry *pm_catalog_first(PmCatalog *self);
/* The maze after that one, going on to the next level after the last. */
const PmEntry *pm_catalog_next(PmCatalog *self, const char *id);
