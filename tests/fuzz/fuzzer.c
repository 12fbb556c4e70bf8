/* libFuzzer's way in. build-aux/fuzz builds it, and runs it in the source root with the target's
 * name in $PENTAMAZE_FUZZ. Without that it lists the targets. */
#include "scratch.h"
#include "targets.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(guint8 *data, size_t size, size_t room);

static const PmFuzzTarget *target;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const char *name = g_getenv("PENTAMAZE_FUZZ");
    for (target = pm_fuzz_targets; target->name; target++) {
        if (!name) {
            g_print("%s\n", target->name);
        } else if (g_str_equal(name, target->name)) {
            pm_scratch_open(".");
            return 0;
        }
    }
    if (name)
        g_printerr("There is no target called %s\n", name);
    exit(name ? 2 : 0);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    target->run(input);
    return 0;
}

/* Changing bytes seldom makes a number that is both well formed and awkward, so half of all changes
 * swap a whole number for one that is. */
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed)
{
    static const char *const numbers[] = {
        "0",         "1",          "2",           "-1",         "0.5",
        "0.001",     "0.0000001",  "1e-300",      "1e300",      "255",
        "4096",      "8193",       "65536",       "9999999",    "10000000",
        "-10000000", "2147483647", "-2147483648", "4294967295", "18446744073709551615",
    };
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    size_t start = size ? g_rand_int(chance) % size : 0;
    while (start < size && !g_ascii_isdigit(data[start]))
        start++;
    while (start > 0 && g_ascii_isdigit(data[start - 1]))
        start--;
    size_t end = start;
    while (end < size && (g_ascii_isdigit(data[end]) || data[end] == '.'))
        end++;
    const char *number = numbers[g_rand_int(chance) % G_N_ELEMENTS(numbers)];
    size_t length = strlen(number);
    size_t new_size = size - (end - start) + length;
    if (start == end || new_size > room || g_rand_boolean(chance))
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = (guint8)number[i];
    return new_size;
}
