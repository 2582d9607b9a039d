#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>

#include "base/progress.h"

namespace playheat {

/// 0, the default, uses every core, or in WebAssembly one thread.
void set_thread_count(unsigned count);
unsigned thread_count();

/// Calls `task(i)` for each i below `count`. A task writes only to what its index owns, so the result is the same at
/// any thread count. If tasks throw, the exception of the lowest index is rethrown. Calls may nest.
void parallel_for(size_t count, const std::function<void(size_t)>& task);

/// The same over consecutive ranges of `chunk` indices, for tasks too small to hand out singly.
void parallel_ranges(size_t count, size_t chunk, const std::function<void(size_t begin, size_t end)>& task);

/// The same, stopping now and then to report on a stage of long work.
void parallel_stage(std::string_view stage, const Progress& progress, size_t count, size_t chunk,
                    const std::function<void(size_t begin, size_t end)>& task);

/// The same for a few unlike tasks. List the longest first.
void side_by_side(std::initializer_list<std::function<void()>> tasks);

}  // namespace playheat
