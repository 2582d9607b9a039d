#include "base/memo.h"

namespace playheat {

Memo::Entry& Memo::entry_of(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[key];
  entry.used = true;
  return entry;
}

void Memo::forget_unused() {
  std::erase_if(entries_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, entry] : entries_) entry.used = false;
}

}  // namespace playheat
