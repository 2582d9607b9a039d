#include "study/visits.h"

namespace playheat {
namespace {

/// Points are in Z-order, so even steps through them spread the sample over the level.
std::vector<Visit> thinned(const std::vector<Visit>& visits, size_t most) {
  double total = 0;
  for (const Visit& visit : visits) total += visit.seconds;
  const double step = total / static_cast<double>(most);
  std::vector<Visit> sample;
  sample.reserve(most);
  double passed = Random(visits.front().point, visits.size()).uniform(0.01, 0.99);
  for (const Visit& visit : visits) {
    passed += visit.seconds / step;
    const double draws = std::floor(passed);
    if (draws > 0) sample.push_back({visit.point, static_cast<float>(draws * step)});
    passed -= draws;
  }
  return sample;
}

}  // namespace

std::vector<Visit> visits_of(const Trail& trail, size_t most) {
  std::vector<std::pair<uint32_t, float>> rows;
  for (size_t row = 0; row < trail.size(); ++row) {
    if (trail.points[row] != kNoPoint && trail.seconds[row] > 0)
      rows.emplace_back(trail.points[row], trail.seconds[row]);
  }
  std::ranges::sort(rows);
  std::vector<Visit> visits;
  for (const auto& [point, seconds] : rows) {
    if (visits.empty() || visits.back().point != point) visits.push_back({point, 0});
    visits.back().seconds += seconds;
  }
  if (visits.size() > most) return thinned(visits, most);
  visits.shrink_to_fit();
  return visits;
}

std::vector<MarkedMoment> marks_of(const Track& track, const Trail& trail, std::span<const Feeling> feelings) {
  // People press the key after what they mean, and one who has just died means where they last lived.
  constexpr double kLateSeconds = 2.5, kLongestDead = 10, kRepeatSeconds = 1;
  std::vector<MarkedMoment> marks;
  const Feeling* kept = nullptr;
  for (const Feeling& feeling : feelings) {
    if (kept && (kept->value > 0) == (feeling.value > 0) && feeling.time - kept->time < kRepeatSeconds) continue;
    const double time = track.time_at(feeling.time);
    MarkedMoment mark{feeling.value, {}, feeling.note};
    std::optional<double> end;
    const size_t after = std::ranges::upper_bound(trail.times, time) - trail.times.begin();
    for (size_t count = std::min(after + 1, trail.size()); count > 0; --count) {
      const size_t row = count - 1;
      if (trail.times[row] <= time - kLongestDead) break;
      const double from = trail.times[row] - trail.seconds[row] / 2.0, to = from + trail.seconds[row];
      if (trail.points[row] == kNoPoint || to == from || from > time) continue;
      if (!end) end = std::min(time, to);
      const double seconds = std::min(to, *end) - std::max(from, *end - kLateSeconds);
      if (seconds > 0) mark.visits.push_back({trail.points[row], static_cast<float>(seconds)});
    }
    if (mark.visits.empty()) continue;
    marks.push_back(std::move(mark));
    kept = &feeling;
  }
  return marks;
}

}  // namespace playheat
