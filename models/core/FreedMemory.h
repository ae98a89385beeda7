#pragma once

namespace twinscope {

/// Call it after large work. glibc keeps what each thread has freed for that thread, so the work of several
/// would add up although they follow each other.
void returnFreedMemory();

} // namespace twinscope
