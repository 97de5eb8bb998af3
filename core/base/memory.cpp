#include "core/base/memory.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gynseg {

void reuseFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

void returnFreedImages()
{
#ifdef __GLIBC__
    // Left to itself, glibc raises this until whole images come from heaps that never shrink.
    mallopt(M_MMAP_THRESHOLD, 5 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

} // namespace gynseg
