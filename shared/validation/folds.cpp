#include "validation/folds.h"

#include <map>

#include "base/lists.h"
#include "base/text.h"

namespace playheat {
namespace {

/// Numbers the distinct keys from 0, in order of first appearance. Returns how many there are.
size_t renumber(std::vector<uint32_t>& keys) {
  std::map<uint32_t, uint32_t> numbers;
  for (uint32_t& key : keys) key = numbers.try_emplace(key, numbers.size()).first->second;
  return numbers.size();
}

/// For each row, a number for its match; or for its tester, if `by_tester`.
std::vector<uint32_t> unit_keys(const Study& study, const Opinions& opinions, size_t rows, bool by_tester) {
  std::vector<uint32_t> keys(rows);
  for (size_t row = 0; row < rows; ++row) {
    const uint32_t i = opinions.playthrough_of(row);
    // A painter's number must not be that of a match.
    keys[row] = i == kNoPoint
                    ? opinions.spots[row - opinions.size()].tester + (by_tester ? 0 : study.playthroughs.size())
                : by_tester ? tester_of(study, study.playthroughs[i])
                            : study.playthroughs[i].match;
  }
  return keys;
}

/// Whether rows go together by tester, as they do where no match has two of them.
bool goes_by_tester(const Study& study, const Opinions& opinions) {
  const auto count = [&](bool by_tester) {
    return distinct(unit_keys(study, opinions, opinions.size(), by_tester)).size();
  };
  const auto is_named = [&](uint32_t i) { return study.playthroughs[i].player.has_value(); };
  // A handful of testers would leave nothing to resample.
  return count(false) == opinions.size() &&
         (!opinions.spots.empty() || (std::ranges::all_of(opinions.playthroughs, is_named) && count(true) >= 20));
}

}  // namespace

Folds make_folds(const Study& study, const Opinions& opinions, std::optional<size_t> most) {
  const bool by_tester = goes_by_tester(study, opinions);
  Folds folds{.of_row = opinions.maps, .units = unit_keys(study, opinions, opinions.row_count(), by_tester)};
  const size_t unit_count = renumber(folds.units), map_count = renumber(folds.of_row);
  folds.by_map = map_count > 1;
  if (!folds.by_map) folds.of_row = folds.units;
  folds.count = folds.by_map ? std::min(map_count, most.value_or(map_count > kMostMapsSingly ? kUsualFolds : map_count))
                             : std::min({unit_count, kUsualFolds, most.value_or(kUsualFolds)});
  for (uint32_t& fold : folds.of_row) fold %= folds.count;
  folds.scheme = folds.count == map_count ? text("leaving out each of ", map_count, " maps in turn")
                 : folds.by_map
                     ? text("leaving out each of ", folds.count, " groups of its ", map_count, " maps in turn")
                     : text("leaving out each of ", folds.count, " groups of ", by_tester ? "testers" : "matches",
                            " on its only map in turn");
  return folds;
}

}  // namespace playheat
