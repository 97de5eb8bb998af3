#pragma once

namespace gynseg {

/// Has the allocator keep some freed memory, which saves mapping fresh pages for each image. Call
/// it first in a program that goes through many.
void reuseFreedMemory();

/// For a window that stays open: whole images go back to the system when they are freed.
void returnFreedImages();

} // namespace gynseg
