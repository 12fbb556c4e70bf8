/* Shared by the benchmarks. Times are this thread's processor time, in milliseconds. */
#pragma once

#include "base/random.h"
#include "maze/maze.h"

double bench_now(void);
/* Sorts the samples (double) and returns the one at that share of them. */
double bench_quantile(GArray *samples, double share);
void bench_add_sample(GArray *samples, double since);
GArray *bench_samples(void);

/* A depth-first maze of square cells; it has about half as many walls as cells. */
PmMaze *bench_maze(guint side);
PmVec bench_place(PmRandom *random, const PmMaze *maze);

void bench_sweep(void);
void bench_play(void);
void bench_first_person(void);
void bench_zoom(void);
void bench_adventure(void);
void bench_verdict(void);
void bench_edit(void);
void bench_photo(void);
void bench_hint(void);
