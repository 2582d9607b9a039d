#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

namespace playheat {

/// Results of pure functions, kept from one round of work for the next. Safe to share between threads.
class Memo {
 public:
  /// What `make()` gave when it was last called from this line with the same `keys`, which are lists of plain values.
  template <class Make>
  auto recall(Make make, const auto&... keys) {
    using Result = const decltype(make());
    // Each lambda has a type, and so a variable, of its own.
    static char line = 0;
    std::string key;
    const auto add = [&key](const auto* first, size_t count) {
      key.append(reinterpret_cast<const char*>(first), count * sizeof *first);
    };
    const std::array<size_t, 1 + sizeof...(keys)> head{reinterpret_cast<size_t>(&line), std::size(keys)...};
    add(head.data(), head.size());
    (add(std::data(keys), std::size(keys)), ...);
    Entry& entry = entry_of(key);
    const std::scoped_lock lock(entry.mutex);
    if (!entry.result) entry.result = std::make_shared<Result>(make());
    return std::static_pointer_cast<Result>(entry.result);
  }

  /// Forgets what has not been recalled since the last call. Not while other threads recall.
  void forget_unused();

 private:
  struct Entry {
    std::mutex mutex;
    std::shared_ptr<const void> result;
    bool used = false;
  };

  Entry& entry_of(const std::string& key);

  std::mutex mutex_;
  std::unordered_map<std::string, Entry> entries_;
};

/// The same where there may be no memo.
template <class Make>
auto recall(const std::shared_ptr<Memo>& memo, Make make, const auto&... keys) {
  return memo ? memo->recall(make, keys...) : std::make_shared<const decltype(make())>(make());
}

}  // namespace playheat
