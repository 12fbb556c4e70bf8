/* Only for builds with AddressSanitizer. GLib makes its table of quarks while it is
 * loaded, and drops it on purpose once it is full. That leak has no stack trace to suppress it by,
 * so what libraries allocate before the program's own code runs is left out of the count. */
#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

static void before_libraries(void)
{
    __lsan_disable();
}

__attribute__((used,
               section(".preinit_array"))) static void (*const first)(void) = before_libraries;

__attribute__((constructor)) static void after_libraries(void)
{
    __lsan_enable();
}

#endif
