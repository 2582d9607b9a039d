#include "exports/plan_view.h"

#include <numbers>

#include "base/parallel.h"
#include "floor/collision/polygon.h"

namespace playheat::cli {
namespace {

constexpr int kSamplesPerPixel = 2, kBorderPixels = 4;
constexpr uint32_t kWallColour = 0xb4bcca, kOtherStoreyColour = 0x2b303a;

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

PlanView::PlanView(const Evaluation& evaluation, const Layout& layout, const Layer& layer)
    : evaluation_(evaluation),
      layer_(layer),
      surface_(layout.surface),
      quarter_turns_(static_cast<int>(std::lround(evaluation.frame.heading / (std::numbers::pi / 2)) & 3)) {
  const auto [low, high] = layout.framed;
  for (const std::vector<Vec3>* places : {&surface_.mesh.vertices, &evaluation.floor.points}) {
    for (const Vec3 p : *places)
      bounds_.add(turned({std::clamp(p.x, low.x, high.x), 0, std::clamp(p.z, low.z, high.z)}));
  }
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

/// A line at the foot of each step, and a darker one under a ledge or a wall, show the lie of the floor.
float PlanView::light_at(const Samples& samples, int x, int y) const {
  float rise = 0;
  for (const auto& [dx, dy] : {std::pair(2, 0), {0, 2}}) {
    const Samples::Sample &before = samples.at(x - dx, y - dy), &after = samples.at(x + dx, y + dy);
    if (before.mark == Mark::wall || after.mark == Mark::wall) rise = kInfinity;
    rise = std::max(rise, before.height + after.height - 2 * samples.at(x, y).height);
  }
  return 1 - std::min(0.7F, 1.1F * rise / evaluation_.player.height + (rise > 0.03F ? 0.08F : 0));
}

void PlanView::draw(Picture& picture, Pixel corner, float pixels_per_metre, Storey storey, Vec3 background) const {
  const auto pixels = [&](float metres) { return static_cast<int>(metres * pixels_per_metre) + 2 * kBorderPixels; };
  const int width = pixels(extent().x), height = pixels(extent().y);
  const int left = static_cast<int>(corner.x) - kBorderPixels, top = static_cast<int>(corner.y) - kBorderPixels;
  Samples samples{width * kSamplesPerPixel, height * kSamplesPerPixel, pixels_per_metre * kSamplesPerPixel};
  lay_heat(samples, storey);
  lay_walls(samples);
  const std::array by_mark{background, colour_of(kOtherStoreyColour), Vec3{}, colour_of(kWallColour)};
  parallel_for(height, [&](size_t row) {
    for (int column = 0; column < width; ++column) {
      Vec3 sum;
      float light = 0, value = 0;
      for (int i = 0; i < kSamplesPerPixel * kSamplesPerPixel; ++i) {
        const int x = column * kSamplesPerPixel + i % kSamplesPerPixel;
        const int y = static_cast<int>(row) * kSamplesPerPixel + i / kSamplesPerPixel;
        const Samples::Sample& sample = samples.at(x, y);
        sum += by_mark[static_cast<size_t>(sample.mark)];
        if (sample.mark != Mark::heat) continue;
        light += light_at(samples, x, y);
        value = sample.value;
      }
      if (light > 0) sum += heat_colour(palettes().front(), layer_, value) * light;
      picture.set(left + column, top + static_cast<int>(row), sum / (kSamplesPerPixel * kSamplesPerPixel));
    }
  });
}

}  // namespace playheat::cli
