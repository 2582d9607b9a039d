// A row's values are floats. A word is kept among them as a NaN that carries its number in the column's list of words.
#pragma once

#include <bit>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace playheat {

inline constexpr uint32_t kQuietNaN = 0x7FC00000;

inline float word_value(uint32_t word) { return std::bit_cast<float>(kQuietNaN + 1 + word); }

inline std::optional<uint32_t> word_in(float value) {
  const uint32_t word = std::bit_cast<uint32_t>(value) - kQuietNaN - 1;
  return word < 0x10000 ? std::optional(word) : std::nullopt;
}

/// The words of each extra column, in the order that they were met.
class WordLists {
 public:
  static constexpr size_t kMostWords = 500, kLongestWord = 200;

  explicit WordLists(size_t columns) : lists_(columns) {}

  /// Safe to call from several threads. Empty once the column has turned out to hold free text or ids.
  std::optional<uint32_t> number_of(size_t column, std::string_view word) {
    const std::scoped_lock lock(mutex_);
    auto& list = lists_[column].words;
    if (!list) return std::nullopt;
    for (uint32_t i = 0; i < list->size(); ++i) {
      if ((*list)[i] == word) return i;
    }
    if (list->size() == kMostWords || word.size() > kLongestWord) {
      list.reset();
      return std::nullopt;
    }
    list->emplace_back(word);
    return list->size() - 1;
  }

  /// Absent for such a column.
  const std::optional<std::vector<std::string>>& of(size_t column) const { return lists_[column].words; }

 private:
  struct List {
    std::optional<std::vector<std::string>> words{std::in_place};
  };

  std::mutex mutex_;
  std::vector<List> lists_;
};

}  // namespace playheat
