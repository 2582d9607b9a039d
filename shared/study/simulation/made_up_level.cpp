#include "study/simulation/made_up_level.h"

namespace playheat {
namespace {

constexpr int kPlotsAcross = 4;
constexpr double kPlot = 11, kWall = 0.4, kStorey = 3;

enum class Plot : uint8_t { plaza, warren, colonnade, terrace };

/// Builds from a corner that moves from plot to plot.
struct Mason {
  Scene& scene;
  Vec3d corner;

  /// A box whose top may slope: it is `near_top` high at the low z, and `high.y` at the other end.
  void wedge(Vec3d low, Vec3d high, double near_top) {
    const auto first = static_cast<uint32_t>(scene.vertices.size());
    for (unsigned i = 0; i < 8; ++i) {
      const bool far = (i & 4U) != 0;
      const double top = far ? high.y : near_top;
      scene.vertices.push_back(
          corner + Vec3d{(i & 1U) != 0 ? high.x : low.x, (i & 2U) != 0 ? top : low.y, far ? high.z : low.z});
    }
    constexpr std::array<std::array<uint32_t, 4>, 6> kFaces{
        {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}}};
    for (const auto& face : kFaces) {
      for (const size_t i : {0, 1, 2, 0, 2, 3}) scene.indices.push_back(first + face[i]);
    }
  }

  void block(Vec3d low, Vec3d high) { wedge(low, high, high.y); }

  /// A wall each way, `at` from the corner, running from `from` to `to`.
  void walls(double at, double from, double to, double height) {
    block({from, 0, at - kWall / 2}, {to, height, at + kWall / 2});
    block({at - kWall / 2, 0, from}, {at + kWall / 2, height, to});
  }
};

/// Builds the plot, and gives a place on it for a marker.
Vec3d build_plot(Plot plot, Mason& mason, Random& random) {
  switch (plot) {
    case Plot::warren:
      for (const double at : {kWall / 2, kPlot / 2, kPlot - kWall / 2}) {
        for (const auto& [from, to] : {std::pair{0.0, 1.8}, {3.8, 7.2}, {9.2, kPlot}})
          mason.walls(at, from, to, kStorey);
      }
      mason.block({0, kStorey, 0}, {kPlot, kStorey + kWall, kPlot});
      return {random.below(2) == 0 ? 2.8 : 8.2, 0, random.below(2) == 0 ? 2.8 : 8.2};
    case Plot::colonnade:
      for (const double x : {2.0, 7.5}) {
        for (const double z : {2.0, 7.5}) mason.block({x, 0, z}, {x + 1.5, kStorey + 1, z + 1.5});
      }
      return {kPlot / 2, 0, kPlot / 2};
    case Plot::terrace:
      mason.block({3, 0, 5.5}, {8, 1.5, 9});
      mason.wedge({4, -0.1, 2}, {7, 1.5, 5.5}, 0);
      return {kPlot / 2, 1.5, 7};
    case Plot::plaza:
      break;
  }
  return {3.0 + random.below(6), 0, 3.0 + random.below(6)};
}

}  // namespace

MadeUpLevel make_up_level(Random& random) {
  constexpr double kSide = kPlotsAcross * kPlot;
  MadeUpLevel level;
  // Off centre, so that a mirrored copy of the telemetry can be told from the true one.
  const Vec3d origin{-15, 0, -10};
  Mason mason{level.scene, origin};
  mason.block({-kWall, -kWall, -kWall}, {kSide + kWall, 0, kSide + kWall});
  for (const double at : {-kWall / 2, kSide + kWall / 2}) mason.walls(at, -kWall, kSide + kWall, 2 * kStorey);

  std::vector<Plot> plots(6, Plot::warren);
  plots.insert(plots.end(), {Plot::colonnade, Plot::colonnade, Plot::terrace});
  plots.resize(size_t{kPlotsAcross} * kPlotsAcross, Plot::plaza);
  random.shuffle(plots);
  std::vector<Vec3d> places;
  for (int row = 0; row < kPlotsAcross; ++row) {
    for (int column = 0; column < kPlotsAcross; ++column) {
      mason.corner = origin + Vec3d{kPlot * column, 0, kPlot * row};
      places.push_back(mason.corner + build_plot(plots[places.size()], mason, random));
    }
  }
  for (size_t i = 0; i < 2; ++i) {
    level.markers.push_back({MarkerKind::spawn, places[i * (kPlotsAcross - 1)], {}, "", "red"});
    level.markers.push_back({MarkerKind::spawn, places[places.size() - 1 - i * (kPlotsAcross - 1)], {}, "", "blue"});
  }
  std::erase_if(places, [&](Vec3d place) { return std::ranges::count(level.markers, place, &Marker::at) > 0; });
  random.shuffle(places);
  for (size_t i = 0; i < places.size(); ++i) {
    level.markers.push_back({i < 2 ? MarkerKind::objective : MarkerKind::item,
                             places[i],
                             {},
                             i < 2        ? "hill"
                             : i % 2 == 0 ? "health"
                                          : "ammo"});
  }
  return level;
}

}  // namespace playheat
