#pragma once

#include "base/error.h"
#include "base/limits.h"

namespace playheat {

[[noreturn]] void fail_damaged(const auto&... cause) {
  fail(Fault::damaged, "the file is damaged: ", cause..., ". Export it again.");
}

[[noreturn]] void fail_cut_off(const auto&... cause) {
  fail(Fault::cut_off, "the file is cut off: ", cause..., ". Copy or export it again.");
}

inline void check_limit(uint64_t count, uint64_t limit, std::string_view things) {
  if (count > limit) fail(Fault::too_large, "the level has more than the limit of ", grouped(limit), ' ', things, '.');
}

}  // namespace playheat
