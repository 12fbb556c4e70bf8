#include "base/random.h"

double pm_random_range(PmRandom *random, double low, double high)
{
    return low + (high - low) * ((double)(pm_random_next(random) >> 11) * 0x1p-53);
}
