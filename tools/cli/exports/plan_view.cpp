#include "exports/plan_view.h"

#include <numbers>

#include "base/parallel.h"
#include "floor/collision/polygon.h"

namespace playheat::cli {
namespace {

constexpr int kSamplesPerPixel = 2, kBorderPixels = 4;
constexpr uint32_t kWallColour = 0x8d96a6, kOtherStoreyColour = 0x2b303a;

enum class Mark : uint8_t { nothing, other_storey, heat, wall };

}  // namespace

/// What is seen at each of several places in a pixel.
struct PlanView::Samples {
  struct Sample {
    float height = -kInfinity, value = 0;
    Mark mark = Mark::nothing;
  };

  int width, height;
  float per_metre;
  std::vector<Sample> all = std::vector<Sample>(static_cast<size_t>(width) * height);

  size_t index(int x, int y) const {
    return static_cast<size_t>(std::clamp(y, 0, height - 1)) * width + std::clamp(x, 0, width - 1);
  }
  Sample& at(int x, int y) { return all[index(x, y)]; }
  const Sample& at(int x, int y) const { return all[index(x, y)]; }
  /// x and z in samples, and y still in metres.
  Vec3 place(const PlanView& view, Vec3 position) const {
    const Pixel p = view.place_of(position);
    return {p.x * per_metre + kBorderPixels * kSamplesPerPixel, position.y,
            p.y * per_metre + kBorderPixels * kSamplesPerPixel};
  }
};

PlanView::PlanView(const Evaluation& evaluation, const Layer& layer)
    : evaluation_(evaluation),
      layer_(layer),
      surface_(heat_surface(evaluation)),
      quarter_turns_(static_cast<int>(std::lround(evaluation.frame.heading / (std::numbers::pi / 2)) & 3)) {
  for (const Vec3 vertex : surface_.mesh.vertices) bounds_.add(turned(vertex));
  for (const Vec3 point : evaluation.floor.points) bounds_.add(turned(point));
  crop_plain();
}

void PlanView::crop_plain() {
  constexpr float kLeastTraffic = 0.05F, kMostShare = 0.1F, kMarginHeights = 5;
  const FloorPlan& floor = evaluation_.floor;
  const Layer* traffic = evaluation_.layer("traffic");
  if (traffic == nullptr) return;
  const float plain_height = floor.points[std::ranges::max_element(floor.areas) - floor.areas.begin()].y;
  Box used;
  double area = 0, detailed_area = 0;
  for (size_t point = 0; point < floor.size(); ++point) {
    const bool detailed = floor.coarseness[point] == 0;
    const bool off_the_plain = detailed && std::abs(floor.points[point].y - plain_height) > evaluation_.player.height;
    if (off_the_plain || traffic->values[point] > kLeastTraffic) used.add(turned(floor.points[point]));
    area += floor.areas[point];
    if (detailed) detailed_area += floor.areas[point];
  }
  if (used.empty() || used.size().x * used.size().z > kMostShare * area || detailed_area > area / 2) return;
  const Vec3 margin = Vec3{1, 0, 1} * (kMarginHeights * evaluation_.player.height);
  bounds_ = {used.low - margin, used.high + margin};
}

Vec3 PlanView::turned(Vec3 position) const {
  for (int turn = 0; turn < quarter_turns_; ++turn) position = {-position.z, position.y, position.x};
  return position;
}

Pixel PlanView::place_of(Vec3 position) const {
  const Vec3 offset = turned(position) - bounds_.low;
  return {offset.x, offset.z};
}

void PlanView::lay_heat(Samples& samples, Storey storey) const {
  for (size_t i = 0; i < surface_.mesh.indices.size(); i += 3) {
    Triangle t;
    Vec3 values;
    for (int k = 0; k < 3; ++k) {
      const uint32_t vertex = surface_.mesh.indices[i + k];
      t[k] = samples.place(*this, surface_.mesh.vertices[vertex]);
      values[k] = surface_.value_at(vertex, layer_.values);
    }
    const Box box = bounds(t);
    const float area = plan_turn(t[0], t[1], t[2]);
    const int last_x = std::min(static_cast<int>(box.high.x), samples.width - 1);
    const int last_y = std::min(static_cast<int>(box.high.z), samples.height - 1);
    for (int y = std::max(static_cast<int>(box.low.z), 0); y <= last_y && area != 0; ++y) {
      for (int x = std::max(static_cast<int>(box.low.x), 0); x <= last_x; ++x) {
        const Vec3 p{x + 0.5F, 0, y + 0.5F};
        const Vec3 shares = Vec3{plan_turn(p, t[1], t[2]), plan_turn(p, t[2], t[0]), plan_turn(p, t[0], t[1])} / area;
        if (std::min({shares.x, shares.y, shares.z}) < -1e-3F) continue;
        const float height = dot(shares, Vec3{t[0].y, t[1].y, t[2].y});
        Samples::Sample& sample = samples.at(x, y);
        if (storey.holds(height) && height > sample.height) {
          // Beside a vertex with no value, the nearest vertex decides.
          const float mixed = dot(shares, values);
          const int nearest = shares.x >= std::max(shares.y, shares.z) ? 0 : shares.y >= shares.z ? 1 : 2;
          sample = {height, std::isnan(mixed) ? values[nearest] : mixed, Mark::heat};
        } else if (sample.mark == Mark::nothing) {
          sample.mark = Mark::other_storey;
        }
      }
    }
  }
}

/// A wall is an upright triangle that passes the waist of someone on the floor beside it.
void PlanView::lay_walls(Samples& samples) const {
  constexpr int kReach = 2;
  const float waist = 0.45F * evaluation_.player.height;
  const Box whole{{}, {static_cast<float>(samples.width), 0, static_cast<float>(samples.height)}};
  for (size_t i = 0; i < evaluation_.mesh.triangle_count(); ++i) {
    Triangle t = evaluation_.mesh.triangle(i);
    if (const Vec3 normal = area_normal(t); std::abs(normal.y) >= 0.2F * length(normal)) continue;
    for (Vec3& corner : t) corner = samples.place(*this, corner);
    const Polygon face = Polygon(t).within_plan_of(whole);
    if (face.empty()) continue;
    Box box;
    for (int k = 0; k < face.size(); ++k) box.add(face[k]);
    const Vec3 along = box.size().x > box.size().z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    for (int step = static_cast<int>(dot(along, box.low)); step <= static_cast<int>(dot(along, box.high)); ++step) {
      const Polygon strip = face.cut(along, static_cast<float>(step + 1)).cut(-along, static_cast<float>(-step));
      if (strip.empty()) continue;
      const auto x = static_cast<int>(strip[0].x), y = static_cast<int>(strip[0].z);
      for (const auto& [dx, dy] : {std::pair(kReach, 0), {-kReach, 0}, {0, kReach}, {0, -kReach}}) {
        const float floor = samples.at(x + dx, y + dy).height;
        const float beyond = samples.at(x - dx, y - dy).height;
        if (floor == -kInfinity || beyond > floor + waist) continue;
        const Polygon section = strip.between_heights(floor + waist, floor + 1.01F * waist);
        if (section.empty()) continue;
        for (int k = 0; k < 9; ++k) {
          samples.at(static_cast<int>(section[0].x) + k % 3 - 1, static_cast<int>(section[0].z) + k / 3 - 1).mark =
              Mark::wall;
        }
      }
    }
  }
}

Vec3 PlanView::colour_at(const Samples& samples, int x, int y, Vec3 background) const {
  const Samples::Sample& sample = samples.at(x, y);
  if (sample.mark == Mark::nothing) return background;
  if (sample.mark != Mark::heat) return colour_of(sample.mark == Mark::wall ? kWallColour : kOtherStoreyColour);
  // A line at the foot of each step, and a darker one under a ledge or a wall, show the lie of the floor.
  float rise = 0;
  for (const auto& [dx, dy] : {std::pair(2, 0), {0, 2}}) {
    const Samples::Sample &before = samples.at(x - dx, y - dy), &after = samples.at(x + dx, y + dy);
    if (before.mark == Mark::wall || after.mark == Mark::wall) rise = kInfinity;
    rise = std::max(rise, before.height + after.height - 2 * sample.height);
  }
  const float shade = std::min(0.7F, 1.1F * rise / evaluation_.player.height + (rise > 0.03F ? 0.08F : 0));
  return heat_colour(palettes().front(), layer_, sample.value) * (1 - shade);
}

void PlanView::draw(Canvas& canvas, Pixel corner, float pixels_per_metre, Storey storey) const {
  const auto pixels = [&](float metres) { return static_cast<int>(metres * pixels_per_metre) + 2 * kBorderPixels; };
  const int width = pixels(extent().x), height = pixels(extent().y);
  Samples samples{width * kSamplesPerPixel, height * kSamplesPerPixel, pixels_per_metre * kSamplesPerPixel};
  lay_heat(samples, storey);
  lay_walls(samples);
  parallel_for(height, [&](size_t row) {
    const auto y = static_cast<int>(row);
    for (int x = 0; x < width; ++x) {
      Vec3& pixel =
          canvas.at(static_cast<int>(corner.x) - kBorderPixels + x, static_cast<int>(corner.y) - kBorderPixels + y);
      Vec3 sum;
      for (int i = 0; i < kSamplesPerPixel * kSamplesPerPixel; ++i) {
        sum += colour_at(samples, x * kSamplesPerPixel + i % kSamplesPerPixel,
                         y * kSamplesPerPixel + i / kSamplesPerPixel, pixel);
      }
      pixel = sum / (kSamplesPerPixel * kSamplesPerPixel);
    }
  });
}

}  // namespace playheat::cli
