#include "telemetry/align/alignment.h"

#include "base/error.h"
#include "base/statistics.h"
#include "telemetry/align/axes_search.h"

namespace playheat {
namespace {

// Real players are in the air for up to a third of their rows, and on ledges that we miss for some more.
constexpr double kHealthyShare = 0.5, kLeastShare = 0.3;
constexpr size_t kEnoughPositions = 30;

std::string percent(double share) { return text(fixed(100 * share, 0), '%'); }

/// The positions that stand under one reading but not the other.
struct Disagreement {
  double gained = 0, lost = 0;

  Disagreement(const Standing& own, const Standing& other) {
    for (size_t i = 0; i < own.on_floor.size(); ++i) {
      gained += other.on_floor[i] > own.on_floor[i];
      lost += other.on_floor[i] < own.on_floor[i];
    }
  }
  /// McNemar's test at four standard deviations, as there are dozens of readings to pick from.
  bool significant() const { return gained - lost > 4 * std::sqrt(gained + lost); }
};

bool plainly_better(const Standing& own, const Standing& other) {
  return other.share >= 0.4 && other.share >= own.share + 0.2 &&
         (own.share < kLeastShare || Disagreement(own, other).significant());
}

/// On a nearly symmetric level, most of a mirrored track is on the floor, but it walks through the few things that
/// differ. The right reading mends those rows and breaks almost none.
bool subtly_better(const Standing& own, const Standing& other) {
  const Disagreement change(own, other);
  return other.share >= own.share + 0.02 && change.gained >= 3 * change.lost && change.significant();
}

std::string in_words(const Reading& reading) {
  std::vector<std::string> swapped, changes;
  const auto name = [](int axis) { return std::string(1, "xyz"[axis]); };
  for (int axis = 0; axis < 3; ++axis) {
    if (reading.turn.source[axis] != axis) swapped.push_back(name(axis));
  }
  if (swapped.size() == 2) changes.push_back(text(joined(swapped, " and "), " swapped"));
  if (swapped.size() == 3) changes.emplace_back("all three axes swapped round");
  for (int axis = 0; axis < 3; ++axis) {
    if (reading.turn.factor[axis] < 0)
      changes.push_back(text("its ", name(reading.turn.source[axis]), " flipped (mirrored)"));
  }
  if (reading.scale != 1) changes.push_back(text("a scale of ", reading.scale));
  if (reading.height > 0)
    changes.push_back(
        text(reading.height, " m taken off its height (it may record the camera or the body's centre, not the feet)"));
  if (reading.height < 0) changes.push_back(text(-reading.height, " m added to its height"));
  for (int axis = 0; axis < 3; ++axis) {
    if (reading.shift[axis] != 0)
      changes.push_back(text("a shift of ", reading.shift[axis], " along the level's ", name(axis)));
  }
  return joined(changes, " and ");
}

Misfit mended_by(const Standing& better, std::string_view trouble, std::span<const PositionSample> levels,
                 const std::optional<Axes>& setting) {
  const auto setting_for = [&](const Reading& reading) {
    return format_axes(setting.value_or(Axes{}).then(reading.axes(levels[0].site().level.frame)));
  };
  const std::string axes = setting_for(better.reading);
  std::vector<std::string> rivals;
  for (const Reading& rival : rivals_of(levels, better)) rivals.push_back(setting_for(rival));
  return {text(trouble, ", but with ", in_words(better.reading), ", ", percent(better.share),
               " of it stands on the floor. Set the telemetry axes to \"", axes, "\" (--telemetry-axes=", axes,
               ", or \"telemetry_axes\" in study.json).",
               rivals.empty() ? ""
                              : text(" The floor is symmetric, so \"", joined(rivals, R"(" or ")"),
                                     "\" would fit too: choose by your engine's axes.")),
          axes, rivals};
}

std::string extent_of(const Coordinates& along) {
  std::vector<std::string> ranges;
  for (const std::vector<double>& values : along)
    ranges.push_back(
        text("xyz"[ranges.size()], ' ', fixed(quantile(values, 0.01), 1), " to ", fixed(quantile(values, 0.99), 1)));
  return joined(ranges);
}

std::string beyond_mending(std::span<const PositionSample> levels, std::string_view trouble) {
  const PositionSample& level =
      *std::ranges::find_if(levels, [](const PositionSample& one) { return !one.sample().empty(); });
  const Site& site = level.site();
  return text(
      trouble, ", and no flip, swap, scale or shift fits it. On ", site.level.name, " it spans ",
      extent_of(coordinates_of(level.sample(), &SampledPosition::position)), "; the floor spans ",
      extent_of(coordinates_of(site.floor.points, [&](Vec3 point) { return site.level.frame.to_file(point); })),
      R"(. It may be of another level or version, or have another origin, which telemetry axes such as "x+100,y,z-20" would move. If players really are in the air so much, set the axes to "x,y,z".)");
}

double median_of(std::span<const PositionSample> levels, double SampledPosition::* member) {
  std::vector<double> values;
  for (const PositionSample& level : levels) {
    for (const SampledPosition& position : level.sample()) values.push_back(position.*member);
  }
  return quantile(std::move(values), 0.5);
}

/// Loggers write every so many ticks, and mostly a whole number of times a second.
double likely_tick_rate(double speed, double wait) {
  constexpr std::array kRates{10.0, 20.0, 30.0, 50.0, 60.0, 64.0, 100.0, 120.0, 128.0, 240.0, 1000.0};
  return std::ranges::min(kRates, {}, [&](double rate) {
    const bool even = std::fmod(rate, wait) == 0 || std::fmod(wait, rate) == 0;
    return std::abs(std::log(rate * speed / 0.65)) + (even ? 0 : 0.4);
  });
}

/// Whether times are in ticks or milliseconds, as their column's name or the players' crawling shows.
std::optional<Misfit> misfit_of_clock(std::span<const PositionSample> levels, double speed, bool on_floor) {
  const PositionSample& level = fullest_of(levels);
  const Clock clock = std::ranges::max(level.sample(), {}, &SampledPosition::clock).clock;
  const double wait = median_of(levels, &SampledPosition::seconds), spread = spread_of(level);
  if (clock != Clock::ticks && speed > 0 && speed < 0.003 && wait >= 4) {
    return Misfit{
        .message = text(
            "the telemetry's time does not seem to be in seconds: players would move at ", fixed(100 * speed, 2),
            R"(% of their speed. For milliseconds, put "time_unit": "ms" in study.json, or for ticks their "tick_rate".)"),
        .tick_rate = 1000};
  }
  // Rows that really are minutes apart are slow too, but show no path.
  const bool crawls = on_floor && level.sample().size() >= kEnoughPositions && speed > 0 &&
                      speed < (wait > 1 ? 0.125 : 0.055) && spread * level.site().level.frame.metres_per_unit > 2 &&
                      median_of({&level, 1}, &SampledPosition::distance) < 0.7 * spread;
  if (clock == Clock::seconds || (clock == Clock::whole_numbers && !crawls)) return std::nullopt;
  Misfit misfit{clock == Clock::ticks
                    ? "the telemetry's time is in ticks or frames"
                    : text("the telemetry's time seems to be in ticks or frames: as seconds, players would move at ",
                           fixed(100 * speed, 1), "% of their speed")};
  if (on_floor && speed > 0) misfit.tick_rate = likely_tick_rate(speed, wait);
  misfit.message +=
      text(R"(. Put your game's own rate in study.json, as in "tick_rate": )", misfit.tick_rate.value_or(60),
           misfit.tick_rate ? text(", at which players would run at ",
                                   fixed(*misfit.tick_rate * speed * level.site().player.speed, 1), " m/s.")
                            : ".",
           clock == Clock::ticks ? "" : R"( If it is in seconds, put "time_unit": "s".)");
  return misfit;
}

bool is_vouched_for(const std::optional<Axes>& setting) { return setting && format_axes(*setting) == format_axes({}); }

/// Where nothing fits better, the fault may be ours: players camp on ledges that we found no way to, and some fly.
bool is_excused(std::span<const PositionSample> levels, const Standing& own, const std::optional<Axes>& setting) {
  return is_vouched_for(setting) || (own.share >= 0.08 && share_on_surfaces(levels) >= kHealthyShare);
}

Standing with_any_shift(std::span<const PositionSample> levels, Standing unshifted) {
  if (fullest_of(levels).sample().size() < kEnoughPositions) return unshifted;
  Standing shifted = best_shift(levels, false);
  return shifted.merit > unshifted.merit ? shifted : unshifted;
}

std::optional<Misfit> misfit_of(std::span<const PositionSample> levels, const std::optional<Axes>& setting) {
  const Standing own = standing_under(levels, {});
  if (own.on_floor.empty()) return std::nullopt;
  const std::string where = levels.size() == 1 ? text(" of ", levels[0].site().level.name) : "";
  const std::string trouble =
      text("the telemetry does not lie on the floor", where, ". As it is, ", percent(own.share), " of it stands there");
  const double speed = relative_speed(levels);
  if (auto misfit = misfit_of_clock(levels, speed, own.share >= kHealthyShare)) return misfit;
  const bool shrunk = speed > 0 && speed < 1.0 / 12 && own.on_floor.size() >= kEnoughPositions && !setting;
  if (own.share < kHealthyShare || shrunk) {
    const Standing best = with_any_shift(levels, best_reading(levels));
    // Part of any level's play fits somewhere on another's floor.
    const bool credible = best.reading.shift == Vec3d{} || best.share >= 0.6;
    if (credible && plainly_better(own, best)) return mended_by(best, trouble, levels, setting);
    if (own.share < kLeastShare && !is_excused(levels, own, setting)) return Misfit{beyond_mending(levels, trouble)};
    if (shrunk && best.reading.scale > 8 && best.share >= std::max(kHealthyShare, own.share - 0.35)) {
      return mended_by(best, text("the telemetry huddles in one spot of the floor", where), levels, setting);
    }
  }
  if (own.share > 0.98) return std::nullopt;
  const auto improves = [&](const Standing& other) { return plainly_better(own, other) || subtly_better(own, other); };
  Standing better = best_turn(levels);
  if (!improves(better) && (own.on_floor.size() < kEnoughPositions || !improves(best_shift(levels, true))))
    return std::nullopt;
  better = with_any_shift(levels, better);
  const bool shifted = better.reading.shift != Vec3d{};
  if (shifted && better.share < 0.6) return std::nullopt;
  if (plainly_better(own, better)) return mended_by(better, trouble, levels, setting);
  // Someone who has given a flip or a scale has not yet said that the origin is right.
  const bool settled = setting && (!shifted || setting->offset != Vec3d{} || is_vouched_for(setting));
  if (settled || !subtly_better(own, better)) return std::nullopt;
  Misfit misfit = mended_by(better, trouble, levels, setting);
  misfit.message += setting ? " If you are sure that it is right as it is, give them any small offset, such as +0.01."
                            : R"( If you are sure that it is right as it is, set them to "x,y,z".)";
  return misfit;
}

}  // namespace

std::optional<Misfit> find_misfit(std::span<const PositionSample> levels, const std::optional<Axes>& setting) {
  // Together first: one logger wrote them all, so the other levels show up a fault that a symmetric one hides.
  if (auto misfit = misfit_of(levels, setting)) return misfit;
  for (const PositionSample& level : levels) {
    if (levels.size() == 1 || level.sample().size() < kEnoughPositions) continue;
    if (auto misfit = misfit_of({&level, 1}, setting)) {
      misfit->message += " The other maps may fit as they are: then export this one as they were, or leave it out.";
      return misfit;
    }
  }
  return std::nullopt;
}

void check_alignment(std::span<const PositionSample> levels, const std::optional<Axes>& setting) {
  if (const auto misfit = find_misfit(levels, setting)) fail(Fault::telemetry_off_floor, misfit->message);
}

}  // namespace playheat
