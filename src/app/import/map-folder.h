/* Asks for the folder of a Tiled map whose tilesets or pictures can't be seen. In a sandbox that is
 * every map, because only the file that the user chose is visible. */
#pragma once

#include "formats/import.h"

/* `problem` names the missing file. If the map can be read from the folder that the user chooses,
 * `func` takes it over. */
void pm_map_folder_ask(void *widget, GFile *map, const char *problem,
                       void (*func)(void *widget, PmImport *import));
