#include "validation/folds.h"

#include <map>

#include "base/text.h"

namespace playheat {
namespace {

constexpr size_t kMatchFolds = 5;

/// Numbers the distinct keys from 0, in order of first appearance. Returns how many there are.
size_t renumber(std::vector<uint32_t>& keys) {
  std::map<uint32_t, uint32_t> numbers;
  for (uint32_t& key : keys) key = numbers.try_emplace(key, numbers.size()).first->second;
  return numbers.size();
}

}  // namespace

Folds make_folds(const Study& study, const Opinions& opinions, size_t most) {
  Folds folds{.of_row = opinions.maps};
  for (const uint32_t i : opinions.playthroughs) folds.units.push_back(study.playthroughs[i].match);
  size_t unit_count = renumber(folds.units);
  const bool by_player = unit_count == opinions.size() && std::ranges::all_of(opinions.playthroughs, [&](uint32_t i) {
                           return study.playthroughs[i].player.has_value();
                         });
  if (by_player) {
    std::vector<uint32_t> players;
    players.reserve(opinions.playthroughs.size());
    for (const uint32_t i : opinions.playthroughs) players.push_back(*study.playthroughs[i].player);
    // A handful of testers would leave nothing to resample.
    if (const size_t count = renumber(players); count >= 20)
      std::tie(folds.units, unit_count) = std::pair(players, count);
  }

  const bool by_tester = !opinions.spots.empty() && (by_player || unit_count == opinions.size());
  if (!opinions.spots.empty()) {
    folds.units.clear();
    for (size_t row = 0; row < opinions.row_count(); ++row) {
      const uint32_t i = opinions.playthrough_of(row);
      // A painter's number must not be that of a match.
      folds.units.push_back(i == kNoPoint ? opinions.spots[row - opinions.size()].tester +
                                                (by_tester ? 0 : study.playthroughs.size())
                            : by_tester ? tester_of(study, study.playthroughs[i])
                                        : study.playthroughs[i].match);
    }
    unit_count = renumber(folds.units);
  }

  const size_t map_count = renumber(folds.of_row);
  folds.by_map = map_count > 1;
  if (!folds.by_map) folds.of_row = folds.units;
  folds.count = std::min(most, folds.by_map ? map_count : std::min(unit_count, kMatchFolds));
  for (uint32_t& fold : folds.of_row) fold %= folds.count;
  folds.scheme = folds.count == map_count ? text("leaving out each of ", map_count, " maps in turn")
                 : folds.by_map
                     ? text("leaving out each of ", folds.count, " groups of its ", map_count, " maps in turn")
                     : text("leaving out each of ", folds.count, " groups of ", by_tester ? "testers" : "matches",
                            " on its only map in turn");
  return folds;
}

}  // namespace playheat
