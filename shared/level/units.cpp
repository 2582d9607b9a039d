#include "level/units.h"

#include "base/error.h"
#include "base/statistics.h"
#include "level/shape_cues.h"

namespace playheat {
namespace {

/// Evidence for z over y, roughly in log odds. Only below the first is y taken in silence; above the last, z is taken.
constexpr double kHintOfY = -0.3, kHintOfZ = 0.3, kDoubtOfY = 1.2, kSureOfZ = 2.2;

constexpr double kFoot = 0.3048;
/// Ordinary rooms are lower than this many metres, and none is lower than this many feet.
constexpr double kRoomInNeitherUnit = 7;

double log_ratio(double a, double b, double floor, double bound) {
  return floor > 0 ? std::clamp(std::log((a + floor) / (b + floor)), -bound, bound) : 0;
}

/// No one cue is enough to overturn y, since any can mislead: a canyon is flat if its walls are floors.
double evidence_for_z(const ShapeCues& y, const ShapeCues& z) {
  const double small = std::max(y.width, z.width) / 100;
  const auto flat = [](const ShapeCues& cues) { return std::clamp(std::log(cues.flatness), 0.0, 1.5); };
  double evidence = 1.4 * (flat(z) - flat(y));
  evidence += std::clamp(4 * (z.slanted_share - y.slanted_share), -1.0, 1.0);
  evidence += 1.2 * log_ratio(static_cast<double>(z.treads), static_cast<double>(y.treads), 5, 2);
  evidence += std::clamp(10 * (z.one_sided_share - y.one_sided_share), -1.0, 1.0);
  if (y.headroom && z.headroom) evidence += 0.7 * log_ratio(*y.headroom, *z.headroom, small, 1.5);
  if (y.spawn_drop && z.spawn_drop) evidence += 0.7 * log_ratio(*y.spawn_drop, *z.spawn_drop, 2 * small, 2);
  // Walls may face any way, but floors are level.
  if (std::min(y.level_share, z.level_share) < 0.03) evidence += log_ratio(z.level_share, y.level_share, 0.03, 2.5);
  // However the rest falls, a level far taller than it is deep deserves a word.
  return flat(z) > 0.9 ? std::max(evidence, kHintOfZ) : evidence;
}

/// The unit that would give the level everyday sizes. It is good to a factor of about two.
double fitting_unit(const ShapeCues& cues) {
  constexpr double kWidth = 60, kRiser = 0.25, kLowWall = 1.5, kHeadroom = 4.5;
  std::vector<double> logs{std::log(kWidth / cues.width)};
  if (cues.riser) logs.push_back(std::log(kRiser / *cues.riser));
  if (cues.low_wall) logs.push_back(std::log(kLowWall / *cues.low_wall));
  if (cues.headroom) logs.push_back(std::log(kHeadroom / *cues.headroom));
  return std::exp(quantile(std::move(logs), 0.5));
}

enum class Fit : uint8_t { good, doubtful, absurd };

Fit fit_of(const ShapeCues& cues, double unit) {
  const double ratio = fitting_unit(cues) / unit, width = cues.width * unit;
  const double wall = cues.low_wall.value_or(0) * unit, headroom = cues.headroom.value_or(0) * unit;
  if (ratio > 10) return Fit::doubtful;
  // Open ground may be of any size, and says nothing of its unit.
  if (!cues.low_wall && !cues.riser) return width < 5000 ? Fit::good : Fit::doubtful;
  if (width < 150) return Fit::good;
  if (ratio > 0.3) return width > 300 && wall >= 3.5 && cues.binary_share > 0.3 ? Fit::doubtful : Fit::good;
  const bool giant_stairs = cues.riser.value_or(0) * unit >= 1.5 && ratio < 0.2;
  if (giant_stairs || wall >= 40 || (wall >= 6 && headroom >= 30)) return Fit::absurd;
  return wall >= 3.5 ? Fit::doubtful : Fit::good;
}

/// Stairs or ceilings whose size suits metres and no other unit. A level's width and walls could suit feet as well.
bool vouches_for_metres(const ShapeCues& cues) {
  if (cues.riser) return *cues.riser >= 0.1 && *cues.riser <= 0.45;
  return cues.ceiling && *cues.ceiling >= 2 && *cues.ceiling < kRoomInNeitherUnit;
}

/// Stairs of 6 to 11 inches, which the player couldn't climb if they were in metres, in rooms of everyday height.
bool vouches_for_feet(const ShapeCues& cues, const Player& player) {
  const double riser = cues.riser.value_or(0), headroom = cues.headroom.value_or(0);
  return riser > std::max<double>(0.52, player.step_height) && riser < 0.95 && headroom >= kRoomInNeitherUnit &&
         headroom <= 30;
}

std::string rounded(double value) {
  const double step = std::pow(10, std::floor(std::log10(value)) - 1);
  return shortest(std::round(value / step) * step);
}

std::string unit_name(double metres) {
  for (const auto& [size, name] :
       {std::pair{1.0, "metres"}, {0.01, "centimetres"}, {0.001, "millimetres"}, {0.0254, "inches"}, {kFoot, "feet"}}) {
    if (std::abs(metres / size - 1) < 1e-4) return name;
  }
  return text("units of ", metres, " m");
}

std::string sizes_in(const ShapeCues& cues, double unit) {
  std::string sizes = text("about ", rounded(cues.whole_width * unit), " m across");
  if (cues.riser) return text(sizes, ", with steps ", rounded(*cues.riser * unit), " m high");
  return cues.low_wall ? text(sizes, ", with walls from ", rounded(*cues.low_wall * unit), " m high") : sizes;
}

/// A unit in common use, if the level's sizes and its grid leave only one.
std::optional<double> common_unit(const ShapeCues& cues) {
  const double fitting = fitting_unit(cues);
  const auto between = [&](double low, double high) { return fitting >= low && fitting <= high; };
  if (cues.binary_share > 0.3) {
    // Cube 2 and others use such a grid too, with a smaller player.
    const bool quake =
        cues.riser.value_or(8) >= 6 && cues.low_wall.value_or(0) >= 14 && cues.headroom.value_or(96) >= 96;
    return quake && between(0.01, 0.06) ? std::optional(0.0254) : std::nullopt;
  }
  if (between(0.004, cues.decimal_share > 0.3 ? 0.022 : 0.015)) return 0.01;
  return between(0.0004, 0.002) ? std::optional(0.001) : std::nullopt;
}

std::string unit_advice(const ShapeCues& cues) {
  const std::optional<double> common = common_unit(cues);
  if (common) return text(*common, " would give it everyday sizes");
  return text("roughly ", rounded(fitting_unit(cues)), " would give it everyday sizes");
}

Up infer_up(double evidence, std::optional<Up> usual, std::vector<std::string>& notices) {
  if (usual == Up::z && evidence > -kSureOfZ) return Up::z;
  if (evidence >= kSureOfZ || usual == Up::z) {
    const Up up = evidence > 0 ? Up::z : Up::y;
    notices.push_back(text("The file declares no up axis. Assumed ", name_of(up),
                           ", from the way its floors lie. If that is wrong, set the up axis."));
    return up;
  }
  if (evidence >= kDoubtOfY && !usual) {
    fail(Fault::unclear_units,
         "the file declares no up axis, and its shape could have either y or z up. Set the up axis.");
  }
  if (evidence >= (usual ? kHintOfZ : kHintOfY))
    notices.emplace_back("The file declares no up axis. Assumed y; if it is z, set the up axis.");
  return Up::y;
}

double infer_unit(const ShapeCues& cues, const Player& player, std::vector<std::string>& notices) {
  const auto assumed = [&](double unit, const std::string& advice = "") {
    notices.push_back(text("The file declares no unit. Assumed ", unit_name(unit), ", which makes the level ",
                           sizes_in(cues, unit), ". If that is wrong, set the metres per unit", advice, "."));
    return unit;
  };
  if (vouches_for_feet(cues, player)) return assumed(kFoot);
  const Fit fit = fit_of(cues, 1);
  if (fit == Fit::good) return vouches_for_metres(cues) ? 1 : assumed(1, text(", such as ", kFoot, " for feet"));
  if (fit == Fit::doubtful) return assumed(1, ": " + unit_advice(cues));
  if (const std::optional<double> unit = common_unit(cues)) return assumed(*unit);
  fail(Fault::unclear_units, "the file declares no unit, and in metres the level would be ", sizes_in(cues, 1),
       ". Set the metres per unit: ", unit_advice(cues), ".");
}

/// Plumber brings Hammer's maps into Blender at a centimetre to the inch, so their walls are multiples of 8 cm.
bool is_on_centimetre_brush_grid(const Scene& scene, std::span<const uint32_t> indices, const Units& units) {
  const int axis = units.up == Up::y ? 1 : 2;
  size_t walls = 0, on_grid = 0;
  for (size_t i = 0; i < indices.size(); i += 3 * (indices.size() / 30'000 + 1)) {
    const auto [low, high] = std::minmax(
        {scene.vertices[indices[i]][axis], scene.vertices[indices[i + 1]][axis], scene.vertices[indices[i + 2]][axis]});
    const double centimetres = 100 * (high - low) * units.metres_per_unit;
    walls += centimetres > 4 ? 1 : 0;
    on_grid += is_brush_size(centimetres) ? 1 : 0;
  }
  return walls >= 8 && 5 * on_grid > walls;
}

Vec3d size_of(const Scene& scene, std::span<const uint32_t> indices) {
  Vec3d low = scene.vertices[indices[0]], high = low;
  for (const uint32_t index : indices) {
    for (int axis = 0; axis < 3; ++axis) {
      low[axis] = std::min(low[axis], scene.vertices[index][axis]);
      high[axis] = std::max(high[axis], scene.vertices[index][axis]);
    }
  }
  return high - low;
}

}  // namespace

Units settle_units(const Scene& scene, std::span<const uint32_t> indices, std::span<const Vec3d> spawns,
                   const Game& game) {
  const std::optional<Up> up = game.up ? game.up : scene.declared_up;
  const std::optional<double> claimed =
      scene.declared_metres_per_unit ? scene.declared_metres_per_unit : game.usual_metres_per_unit;
  const std::optional<double> unit = game.metres_per_unit ? game.metres_per_unit : claimed;
  Units units{up.value_or(Up::y), unit.value_or(1)};
  check_metres_per_unit(units.metres_per_unit);

  const Vec3d size = size_of(scene, indices) * units.metres_per_unit;
  const double longest = std::max({size.x, size.y, size.z});
  const std::string source = scene.declared_metres_per_unit ? "that the file declares"
                             : claimed                      ? "of the preset"
                                                            : "assumed";
  const Player player = game.player.value_or(Player{});
  if (!game.metres_per_unit && longest < 1.2 * player.height) {
    const ShapeCues cues = ShapeSample(scene.vertices, indices).cues(units.up, spawns);
    fail(Fault::unclear_units, "in the ", unit_name(units.metres_per_unit), ' ', source, ", the whole level is ",
         rounded(longest),
         " m across, which is too small to walk in. If that is the wrong unit, set the metres per unit",
         cues.width > 0 ? ": " + unit_advice(cues) : "", '.');
  }

  // Most files that declare their units are settled by their bounds, without the cost of casting rays.
  const bool known_game = !scene.game.empty();
  const bool check_up = !game.up && (!up || (up == Up::y && size.y > 1.5 * size.z));
  const bool check_unit = !game.metres_per_unit && !known_game && (!unit || longest < 12 || longest > 150);
  const bool check_plumber = !game.metres_per_unit && !known_game && is_on_centimetre_brush_grid(scene, indices, units);
  if (!check_up && !check_unit && !check_plumber) return units;
  const ShapeSample sample(scene.vertices, indices);
  const std::array both{sample.cues(Up::y, spawns), sample.cues(Up::z, spawns)};
  const double evidence = evidence_for_z(both[0], both[1]);
  if (!up) units.up = infer_up(evidence, game.usual_up, units.notices);
  if (up && check_up && evidence >= kSureOfZ) {
    units.notices.emplace_back(
        "The file declares that y is up, but its floors lie as if z were. If so, set the up axis.");
  }

  const ShapeCues& cues = both[static_cast<size_t>(units.up)];
  const double room = cues.headroom.value_or(0) * units.metres_per_unit;
  if (check_plumber && (cues.riser ? *cues.riser * units.metres_per_unit < 0.13 : room < 2.7)) {
    units.notices.push_back(
        text("The level's sizes are those of a Hammer map imported at 0.01 m a unit, as Plumber does, which leaves it "
             "2.54 times too small. If so, set the metres per unit to ",
             2.54 * units.metres_per_unit, '.'));
    return units;
  }
  if (!check_unit || cues.width <= 0) return units;
  if (!unit) {
    units.metres_per_unit = infer_unit(cues, player, units.notices);
  } else if (fit_of(cues, *unit) == Fit::absurd || fitting_unit(cues) > 10 * *unit) {
    units.notices.push_back(text("In the ", unit_name(*unit), ' ', source, ", the level is ", sizes_in(cues, *unit),
                                 ". If that is wrong, set the metres per unit: ", unit_advice(cues), "."));
  }
  return units;
}

}  // namespace playheat
