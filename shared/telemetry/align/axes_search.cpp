#include "telemetry/align/axes_search.h"

#include <numeric>

#include "base/parallel.h"
#include "base/statistics.h"
#include "telemetry/align/shift_search.h"
#include "telemetry/trail.h"

namespace playheat {
namespace {

/// Readings are screened on this many positions, and the best few are then tried on all.
constexpr size_t kScreened = 300, kFinalists = 8;
constexpr double kCostOfHeight = 0.06;

struct Guess {
  Reading reading;
  double cost = 0;  ///< The share of positions by which it has to beat a plainer reading.
  double share = 0;

  double merit() const { return share - cost; }
};

/// How far above or below a floor point someone who stands there may be, on stairs or a slope.
float height_tolerance(const Site& site) { return 0.25F * site.player.height; }

bool stands(const Site& site, Vec3d file) {
  const float tolerance = height_tolerance(site);
  return site.index.nearest(site.level.frame.to_level(file), {standing_radius(site), tolerance, tolerance}) != kNoPoint;
}

void for_each_screened(std::span<const PositionSample> levels, auto&& visit) {
  for (const PositionSample& level : levels) {
    const size_t count = std::min(level.sample().size(), 1 + kScreened / levels.size());
    for (const SampledPosition& position : std::span(level.sample()).first(count))
      visit(level.site(), position.position);
  }
}

double share_screened(std::span<const PositionSample> levels, auto&& passes) {
  double passed = 0, all = 0;
  for_each_screened(levels, [&](const Site& site, Vec3d position) {
    passed += passes(site, position);
    ++all;
  });
  return passed / all;
}

double share_standing(std::span<const PositionSample> levels, const Reading& reading) {
  return share_screened(levels,
                        [&](const Site& site, Vec3d at) { return stands(site, reading.axes(site.level.frame)(at)); });
}

/// The commonest height above the floor, from a head above to a body below.
float commonest_height(std::span<const PositionSample> levels, const Reading& reading) {
  std::vector<float> heights;
  for_each_screened(levels, [&](const Site& site, Vec3d position) {
    const Vec3 place = site.level.frame.to_level(reading.axes(site.level.frame)(position));
    const float height = site.player.height;
    const uint32_t point = site.index.nearest(place, {site.floor.spacing, 1.5F * height, height});
    if (point != kNoPoint) heights.push_back(place.y - site.floor.points[point].y);
  });
  std::ranges::sort(heights);
  const float window = height_tolerance(levels[0].site()) / 2;
  size_t best_first = 0, best_count = 0;
  for (size_t first = 0, end = 0; first < heights.size(); ++first) {
    while (end < heights.size() && heights[end] <= heights[first] + window) ++end;
    if (end - first > best_count) std::tie(best_first, best_count) = std::pair(first, end - first);
  }
  return best_count == 0 ? 0 : std::round(100 * heights[best_first + best_count / 2]) / 100;
}

/// All 48 flips and swaps.
std::vector<Guess> turn_guesses(double scale, double cost) {
  std::vector<Guess> guesses;
  Axes turn;
  do {
    for (unsigned flips = 0; flips < 8; ++flips) {
      double changes = 0;
      for (int axis = 0; axis < 3; ++axis) {
        turn.factor[axis] = (flips >> axis & 1U) != 0 ? -1 : 1;
        changes += (turn.factor[axis] < 0) + (turn.source[axis] != axis);
      }
      guesses.push_back({{turn, scale}, cost + 0.002 * changes});
    }
  } while (std::ranges::next_permutation(turn.source).found);
  return guesses;
}

double spread_along(const Coordinates& along) {
  return std::hypot(standard_deviation(along[0]), standard_deviation(along[1]), standard_deviation(along[2]));
}

/// Scales with their costs: ratios of common units, then a ladder around the one that makes the extents agree.
std::vector<std::pair<double, double>> scale_guesses(std::span<const PositionSample> levels) {
  const PositionSample& level = fullest_of(levels);
  const double metres_per_unit = level.site().level.frame.metres_per_unit;
  const double floor_spread = spread_along(coordinates_of(level.site().floor.points, std::identity()));
  const double own_spread = metres_per_unit * spread_of(level);
  std::vector<std::pair<double, double>> scales{{1, 0}};
  if (own_spread == 0) return scales;
  const double matching = floor_spread / own_spread;
  const auto add = [&](double scale, double cost) {
    if (std::ranges::any_of(scales, [&](auto other) { return std::abs(other.first / scale - 1) < 1e-6; })) return;
    // Shrinking keeps rows inside the walls and flattens jumps, so too small a scale scores better than the true one.
    scales.emplace_back(scale, cost + std::clamp(0.4 * std::log(0.8 * matching / scale), 0.0, 0.3));
  };
  for (const double unit : {1.0, 0.1, 0.01, 0.001, 0.0254, 0.3048, 0.01905, 1.0 / 32, 0.5}) {
    for (const double scale : {unit, 1 / unit, unit / metres_per_unit}) add(scale, 0.04);
  }
  for (int rung = -24; rung <= 12; ++rung) add(matching * std::pow(1.02, rung), 0.16);
  return scales;
}

/// Shrunk far enough, any telemetry fits on one spot of floor. The players' speed gives that away.
std::vector<std::pair<double, double>> likely_scales(std::span<const PositionSample> levels) {
  const double speed = relative_speed(levels);
  const auto oddness = [&](double scale) { return speed > 0 ? std::min(std::abs(std::log(scale * speed)), 4.0) : 0; };
  std::vector<std::pair<double, double>> scales;
  for (const auto& [scale, cost] : scale_guesses(levels)) {
    if (scale == 1 || (speed > 0 && oddness(scale) <= std::log(8)))
      scales.emplace_back(scale, cost + 0.1 * (oddness(scale) - oddness(1)));
  }
  return scales;
}

Standing best_of(std::span<const PositionSample> levels, std::vector<Guess> guesses) {
  std::ranges::stable_sort(guesses, std::greater(), &Guess::merit);
  guesses.resize(std::min(guesses.size(), kFinalists));
  parallel_for(guesses.size(), [&](size_t i) { guesses[i].share = standing_under(levels, guesses[i].reading).share; });
  const Guess best = std::ranges::max(guesses, {}, &Guess::merit);
  Standing standing = standing_under(levels, best.reading);
  standing.merit = best.merit();
  return standing;
}

}  // namespace

Axes Reading::axes(const Frame& frame) const {
  Axes axes = turn;
  axes.factor = turn.factor * scale;
  axes.offset[frame.up == Up::y ? 1 : 2] = -height / frame.metres_per_unit;
  axes.offset = axes.offset + shift;
  return axes;
}

const PositionSample& fullest_of(std::span<const PositionSample> levels) {
  return *std::ranges::max_element(levels, {}, [](const PositionSample& one) { return one.sample().size(); });
}

double spread_of(const PositionSample& level) {
  return spread_along(coordinates_of(level.sample(), &SampledPosition::position));
}

Standing standing_under(std::span<const PositionSample> levels, const Reading& reading) {
  Standing standing{reading};
  for (const PositionSample& level : levels) {
    const Axes axes = reading.axes(level.site().level.frame);
    for (const SampledPosition& position : level.sample())
      standing.on_floor.push_back(stands(level.site(), axes(position.position)));
  }
  standing.share = std::accumulate(standing.on_floor.begin(), standing.on_floor.end(), 0.0) /
                   static_cast<double>(std::max<size_t>(standing.on_floor.size(), 1));
  return standing;
}

std::vector<Reading> rivals_of(std::span<const PositionSample> levels, const Standing& best) {
  const int up = levels[0].site().level.frame.up == Up::y ? 1 : 2;
  const Axes& chosen = best.reading.turn;
  std::vector<Reading> rivals;
  for (const Guess& guess : turn_guesses(best.reading.scale, 0)) {
    Reading reading{guess.reading.turn, best.reading.scale, best.reading.height};
    const bool upright = reading.turn.source[up] == chosen.source[up] && reading.turn.factor[up] == chosen.factor[up];
    const bool same = reading.turn.source == chosen.source && reading.turn.factor == chosen.factor;
    if (!upright || same) continue;
    if (best.reading.shift != Vec3d{})
      reading = finely_shifted(fullest_of(levels), roughly_shifted(fullest_of(levels), reading));
    if (standing_under(levels, reading).share > best.share - 0.015) rivals.push_back(reading);
  }
  return rivals;
}

double share_on_surfaces(std::span<const PositionSample> levels) {
  return share_screened(levels, [](const Site& site, Vec3d position) {
    const float tolerance = height_tolerance(site);
    const Vec3 feet = site.level.frame.to_level(position);
    return is_finite(feet) && site.sight.blocked(raised(feet, tolerance), raised(feet, -tolerance));
  });
}

double relative_speed(std::span<const PositionSample> levels) {
  std::vector<double> speeds;
  for (const PositionSample& level : levels) {
    const double unit = level.site().level.frame.metres_per_unit / level.site().player.speed;
    for (const SampledPosition& position : level.sample()) {
      if (position.seconds > 0) speeds.push_back(unit * position.distance / position.seconds);
    }
  }
  return speeds.empty() ? 0 : quantile(std::move(speeds), 0.75);
}

Standing best_turn(std::span<const PositionSample> levels) {
  std::vector<Guess> guesses = turn_guesses(1, 0);
  parallel_for(guesses.size(), [&](size_t i) { guesses[i].share = share_standing(levels, guesses[i].reading); });
  return best_of(levels, std::move(guesses));
}

Standing best_reading(std::span<const PositionSample> levels) {
  std::vector<Guess> guesses;
  for (const auto& [scale, cost] : likely_scales(levels)) {
    const std::vector<Guess> turns = turn_guesses(scale, cost);
    guesses.insert(guesses.end(), turns.begin(), turns.end());
  }
  const size_t on_feet = guesses.size();
  guesses.resize(2 * on_feet);
  parallel_for(on_feet, [&](size_t i) {
    Guess &plain = guesses[i], &lifted = guesses[on_feet + i];
    lifted = {plain.reading, plain.cost + kCostOfHeight};
    lifted.reading.height = commonest_height(levels, plain.reading);
    plain.share = share_standing(levels, plain.reading);
    if (lifted.reading.height != 0) lifted.share = share_standing(levels, lifted.reading);
  });
  return best_of(levels, std::move(guesses));
}

Standing best_shift(std::span<const PositionSample> levels, bool alone) {
  constexpr size_t kScales = 3, kRefined = 4;
  const PositionSample& level = fullest_of(levels);
  const int up = level.site().level.frame.up == Up::y ? 1 : 2;
  std::vector<Guess> guesses(alone ? 1 : 0);
  if (!alone) {
    auto scales = likely_scales(levels);
    std::ranges::stable_sort(scales.begin() + 1, scales.end(), {}, &std::pair<double, double>::second);
    for (const auto& [scale, cost] : std::span(scales).first(std::min(scales.size(), kScales))) {
      std::ranges::copy_if(turn_guesses(scale, cost), std::back_inserter(guesses), [&](const Guess& guess) {
        return guess.reading.turn.source[up] != 0 && guess.reading.turn.factor[up] > 0;
      });
    }
  }
  const auto improve = [&](auto* shifted) {
    parallel_for(guesses.size(), [&](size_t i) {
      guesses[i].reading = shifted(level, guesses[i].reading);
      guesses[i].share = share_standing(levels, guesses[i].reading);
    });
  };
  improve(roughly_shifted);
  // A rough shift may do badly, so the plainest reading is always refined.
  std::ranges::stable_sort(guesses.begin() + 1, guesses.end(), std::greater(), &Guess::merit);
  guesses.resize(std::min(guesses.size(), 1 + kRefined));
  improve(finely_shifted);
  // With a shift to help, almost any scale fits somewhere.
  for (Guess& guess : guesses)
    guess.cost += (guess.reading.scale == 1 ? 0.03 : 0.08) + (guess.reading.shift[up] == 0 ? 0 : kCostOfHeight);
  return best_of(levels, std::move(guesses));
}

}  // namespace playheat
