/* A user's picture, made fit to be kept in a maze. */
#pragma once

#include "base/progress.h"
#include "maze/image.h"

#include <gio/gio.h>

/* Upright, no longer than `longest` pixels each way, and written anew, so that a photo takes little
 * room and its place and date don't travel with the maze. Slow. Errors name the file. */
PmImage *pm_own_picture_load(GFile *file, int longest, PmProgress *progress, GError **error);
