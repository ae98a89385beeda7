#include "core/FreedMemory.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace twinscope {

void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace twinscope
