#include "compare/comparison.h"

#include "base/archive.h"
#include "base/error.h"
#include "compare/floor_match.h"
#include "display/floor_cells.h"
#include "floor/blur.h"
#include "floor/patches.h"

namespace playheat {
namespace {

/// Of the legend's range. The thesis's methods average sampled paths, so their heat differs from seed to seed.
constexpr float kLeastChange = 0.03F, kSamplingNoise = 0.07F;
/// On a floor of this many points, average traffic brings enough paths for that.
constexpr float kWellSampledPoints = 5000;
/// In squares of the player's height.
constexpr float kLeastChangedArea = 2, kLeastNewArea = 0.5F;
constexpr double kLeastFigureChange = 0.03;

/// How many times larger a change must be. Moving the grid nudges routes and decides marginal jumps: on real maps, half
/// a cell moves a third of the floor by one threshold. Versions that look the same can differ only in clip.
constexpr float kCautionOnAnotherGrid = 5, kCautionIfSame = 4;

enum Channel : uint8_t { kDifference, kBeyondGrid, kKnown, kChannels };

/// Each new point's difference, and what is left of that if the old value may be read anywhere within half a cell,
/// which is all that two grids that don't line up can agree on. Both are blurred along the floor.
std::vector<float> blurred_differences(const Evaluation& before, const Evaluation& after, const Layer& old_layer,
                                       const Layer& new_layer, const FloorMatch& match) {
  const FloorBlender blender(before.floor);
  std::vector<float> channels(after.floor.size() * kChannels);
  for (size_t point = 0; point < after.floor.size(); ++point) {
    const uint32_t old_point = match.old_points[point];
    const float now = new_layer.values[point];
    if (old_point == kNoPoint || std::isnan(now) || std::isnan(old_layer.values[old_point])) continue;
    float then = old_layer.values[old_point], low = then, high = then;
    const Vec3 place = match.aligned.to_level(after.frame.to_file(after.floor.points[point]));
    const Vec3 offset = place - before.floor.points[old_point];
    // Past the edge of the old floor there is nothing to compare with.
    if (std::max(std::abs(offset.x), std::abs(offset.z)) > 0.55F * before.floor.cell_width(old_point)) continue;
    if (ground_distance(offset, {}) > 0.05F * before.floor.spacing) {
      const Blend blend = blender.at(place, old_point);
      const float between = blended(blend.points.data(), blend.weights.data(), old_layer.values);
      if (!std::isnan(between)) then = between;
      for (const uint32_t other : blend.points) {
        low = std::fmin(low, old_layer.values[other]);
        high = std::fmax(high, old_layer.values[other]);
      }
    }
    channels[point * kChannels + kDifference] = now - then;
    channels[point * kChannels + kBeyondGrid] = now - std::clamp(now, low, high);
    channels[point * kChannels + kKnown] = 1;
  }
  channels = FloorBlur(after.floor, 0.6F * after.player.height)(std::move(channels), kChannels);
  for (size_t at = 0; at < channels.size(); at += kChannels) {
    const float known = std::max(channels[at + kKnown], 0.25F);
    channels[at + kDifference] /= known;
    channels[at + kBeyondGrid] /= known;
  }
  return channels;
}

std::string square_metres(float area) {
  return text(area < 10 ? fixed(area, 1) : grouped(static_cast<uint64_t>(std::llround(area))), " m²");
}

/// To two significant digits.
std::string amount(double value, const std::string& unit, bool signed_too = false) {
  const int decimals = value == 0 ? 0 : std::clamp(1 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 6);
  return text(signed_too && value > 0 ? "+" : "", fixed(value, decimals), unit.empty() ? "" : " ", unit);
}

/// A prediction is never held against a measurement of the same name.
const Layer& counterpart(const Evaluation& before, const Layer& layer) {
  const bool measured = layer.group == LayerGroup::measured;
  const std::string_view prefix = "predicted_", id = layer.id;
  const Layer* predicted =
      measured ? nullptr : before.predicted(id.starts_with(prefix) ? id.substr(prefix.size()) : id);
  const Layer& found = predicted != nullptr ? *predicted : shown_layer(before, id);
  if (measured && found.group != layer.group)
    fail(Fault::bad_input, before.name, " has no measured ", id, ". Compare predicted_", id, '.');
  return found;
}

class Comparer {
 public:
  Comparer(const Evaluation& before, const Evaluation& after, FloorMatch match, std::string_view layer)
      : before_(before),
        after_(after),
        new_layer_(shown_layer(after, layer)),
        old_layer_(counterpart(before, new_layer_)),
        match_(std::move(match)),
        unit_area_(after.player.height * after.player.height) {}

  Comparison run() {
    const float range = new_layer_.high - new_layer_.low;
    sampled_ = new_layer_.group == LayerGroup::prediction &&
               (before_.card.method != Method::additive || after_.card.method != Method::additive);
    const bool trusted = old_layer_.scale != Scale::neutral && new_layer_.scale != Scale::neutral;
    result_.aligned = match_.aligned;
    const bool same_inputs = before_.player == after_.player && to_bytes(before_.card) == to_bytes(after_.card) &&
                             new_layer_.group != LayerGroup::measured &&
                             looks_the_same(before_, after_, match_.aligned);
    caution_ = !match_.same_grid ? kCautionOnAnotherGrid : same_inputs ? kCautionIfSame : 1;
    result_.threshold = range * (caution_ * kLeastChange + (sampled_ ? kSamplingNoise : 0));
    result_.layer = new_layer_.id;
    result_.difference = {.id = new_layer_.id == "difference" ? "difference_2" : "difference",
                          .title = text("Change in ", lower_case(new_layer_.title.substr(0, 1)),
                                        new_layer_.title.substr(std::min<size_t>(1, new_layer_.title.size()))),
                          .unit = new_layer_.unit,
                          .description = "The new version minus the old. What could be noise is shown as no change.",
                          .group = new_layer_.group,
                          .scale = trusted ? Scale::diverging : Scale::neutral,
                          .low = -range / 3,
                          .high = range / 3,
                          .low_means = word_for(ChangeKind::fell),
                          .zero_means = "No change",
                          .high_means = word_for(ChangeKind::rose),
                          .values = std::vector<float>(after_.floor.size())};
    // With the same level on another grid, the grid is all that differs.
    if (match_.same_grid || !same_inputs) find_changes(trusted);
    result_.changed = !result_.regions.empty() || !result_.figures.empty();
    summarise(trusted, same_inputs);
    result_.legend = legend_of(result_.difference, after_.card);
    return std::move(result_);
  }

 private:
  void find_changes(bool trusted) {
    if (trusted) {
      const auto channels = blurred_differences(before_, after_, old_layer_, new_layer_, match_);
      result_.area_rose = find_shifts(channels, ChangeKind::rose);
      result_.area_fell = find_shifts(channels, ChangeKind::fell);
    }
    result_.area_gained = find_unmatched(ChangeKind::gained);
    result_.area_lost = find_unmatched(ChangeKind::lost);
    std::ranges::stable_sort(result_.regions, {}, [](const ChangedRegion& region) {
      return std::pair(region.kind, -region.area * (region.change == 0 ? 1 : std::abs(region.change)));
    });
    find_figures();
  }

  std::string word_for(ChangeKind kind) const {
    const bool rose = kind == ChangeKind::rose;
    if (new_layer_.id == "enjoyment") return rose ? "Better" : "Worse";
    return rose ? "Higher" : "Lower";
  }

  /// A mean of sampled paths is the noisier the fewer of them pass, by the square root.
  float sureness(uint32_t point) const {
    const Layer *then = before_.predicted("traffic"), *now = after_.predicted("traffic");
    if (!sampled_ || then == nullptr || now == nullptr) return 1;
    if (match_.old_points[point] == kNoPoint) return 0;
    const float traffic = std::min(then->values[match_.old_points[point]], now->values[point]);
    return std::sqrt(std::clamp(traffic * kWellSampledPoints / static_cast<float>(after_.floor.size()), 0.0F, 1.0F));
  }

  /// A region takes in all around its peak that has changed by half the threshold.
  float find_shifts(const std::vector<float>& channels, ChangeKind kind) {
    const FloorPlan& floor = after_.floor;
    const float sign = kind == ChangeKind::rose ? 1 : -1;
    const auto has_shifted = [&](uint32_t point) {
      return sign * channels[point * kChannels + kDifference] > result_.threshold / 2;
    };
    float total = 0;
    for (const auto& group : walkable_groups(floor, has_shifted)) {
      const Patch patch = patch_of(group, floor.points, floor.areas);
      float peak = 0, sum = 0;
      for (const uint32_t point : group) {
        peak = std::max(peak, sign * channels[point * kChannels + kBeyondGrid] * sureness(point));
        sum += floor.areas[point] * channels[point * kChannels + kDifference];
      }
      if (peak < result_.threshold || patch.area < kLeastChangedArea * unit_area_) continue;
      for (const uint32_t point : group) result_.difference.values[point] = channels[point * kChannels + kDifference];
      const float change = sum / patch.area;
      result_.regions.push_back(
          {kind, patch.centre, patch.area, change,
           text(word_for(kind), " over ", square_metres(patch.area), ": ", amount(change, new_layer_.unit, true))});
      total += patch.area;
    }
    return total;
  }

  float find_unmatched(ChangeKind kind) {
    const bool gained = kind == ChangeKind::gained;
    const FloorPlan& floor = gained ? after_.floor : before_.floor;
    const std::vector<uint32_t>& matches = gained ? match_.old_points : match_.new_points;
    float total = 0;
    for (const auto& group : walkable_groups(floor, [&](uint32_t point) { return matches[point] == kNoPoint; })) {
      Patch patch = patch_of(group, floor.points, floor.areas);
      if (patch.area < caution_ * kLeastNewArea * unit_area_) continue;
      if (gained) {
        for (const uint32_t point : group) result_.difference.values[point] = std::numeric_limits<float>::quiet_NaN();
      } else {
        patch.centre = after_.frame.to_level(match_.aligned.to_file(patch.centre));
      }
      result_.regions.push_back({kind, patch.centre, patch.area, 0,
                                 text(square_metres(patch.area), gained ? " of new floor" : " of floor lost")});
      total += patch.area;
    }
    return total;
  }

  void find_figures() {
    const auto value_in = [](const Evaluation& evaluation, const Figure& figure) {
      const auto found = std::ranges::find(evaluation.figures, figure.id, &Figure::id);
      return found == evaluation.figures.end() ? std::nullopt : std::optional(found->value);
    };
    for (const Figure& figure : after_.figures) {
      const std::optional<double> then = value_in(before_, figure);
      // Scores and balances run from 0 to 1, and near 0 a small share of one, or of an area, is only noise.
      const double least = figure.unit == "m²" ? 50 * unit_area_ : 1;
      const double scale = std::max({least, std::abs(figure.value), std::abs(then.value_or(0))});
      if (then && std::abs(figure.value - *then) <= caution_ * kLeastFigureChange * scale) continue;
      result_.figures.push_back({figure.id, figure.title, figure.unit, then, figure.value});
    }
    for (const Figure& figure : before_.figures) {
      if (!value_in(after_, figure))
        result_.figures.push_back({figure.id, figure.title, figure.unit, figure.value, {}});
    }
  }

  void summarise(bool trusted, bool same_inputs) {
    std::vector<std::string>& lines = result_.summary;
    if (!result_.changed) lines.emplace_back("No difference beyond noise.");
    for (const auto& [kind, area] :
         {std::pair(ChangeKind::rose, result_.area_rose), std::pair(ChangeKind::fell, result_.area_fell)}) {
      if (area == 0) continue;
      double sum = 0;
      for (const ChangedRegion& region : result_.regions) sum += region.kind == kind ? region.area * region.change : 0;
      lines.push_back(text(word_for(kind), " on ", square_metres(area), " in ",
                           counted(std::ranges::count(result_.regions, kind, &ChangedRegion::kind), "region"), ": ",
                           amount(sum / area, new_layer_.unit, true), " on average."));
    }
    if (result_.area_gained > 0)
      lines.push_back(text("Players can reach ", square_metres(result_.area_gained), " of new floor."));
    if (result_.area_lost > 0)
      lines.push_back(text(square_metres(result_.area_lost), " of floor is gone or out of reach."));
    for (const ChangedFigure& figure : result_.figures) {
      const auto shown = [&](std::optional<double> value) { return value ? amount(*value, figure.unit) : "none"; };
      lines.push_back(text(figure.title, " went from ", shown(figure.before), " to ", shown(figure.after), "."));
    }
    if (match_.moved)
      lines.emplace_back("The whole level has moved or turned, so the versions were matched by their walls.");
    if (trusted && !match_.same_grid && !same_inputs) {
      lines.push_back(text("The floor's grid moved between the versions, which adds noise, so changes below ",
                           amount(result_.threshold, new_layer_.unit), " are not shown."));
    }
    if (!trusted) {
      lines.emplace_back("Predictions were not compared, because the model did no better than chance.");
    } else if (to_bytes(before_.card) != to_bytes(after_.card)) {
      lines.emplace_back("The versions were evaluated with different models, which may itself explain a difference.");
    }
    if (before_.player != after_.player)
      lines.emplace_back("The player's size or movement differs between the versions.");
  }

  const Evaluation &before_, &after_;
  const Layer &new_layer_, &old_layer_;
  FloorMatch match_;
  float unit_area_;
  float caution_ = 1;
  bool sampled_ = false;
  Comparison result_;
};

}  // namespace

Comparison compare(const Evaluation& before, const Evaluation& after, std::string_view layer, const Regrid& regrid) {
  FloorMatch match = match_floors(before, after);
  const std::optional<Frame> frame = regrid ? frame_to_share(before, after, match) : std::nullopt;
  const std::optional<Evaluation> regridded = frame ? regrid(*frame) : std::nullopt;
  if (!regridded) return Comparer(before, after, std::move(match), layer).run();

  Comparison comparison = Comparer(before, *regridded, match_floors(before, *regridded), layer).run();
  std::vector<float> values;
  for (const uint32_t point : match_floors(*regridded, after).old_points) {
    values.push_back(point == kNoPoint ? 0 : comparison.difference.values[point]);
  }
  comparison.difference.values = std::move(values);
  for (ChangedRegion& region : comparison.regions) {
    region.centre = after.frame.to_level(regridded->frame.to_file(region.centre));
  }
  return comparison;
}

}  // namespace playheat
