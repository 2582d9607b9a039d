#include "base/archive.h"
#include "base/random.h"
#include "floor/nearest_points.h"
#include "measure.h"
#include "telemetry/trail.h"

namespace playheat::bench {

void searches(const Arguments& arguments) {
  const fs::path folder = arguments.at(0);
  const Site site = find_site(from_bytes<Level>(cli::read_bytes(folder / "level")),
                              from_bytes<Player>(cli::read_bytes(folder / "player")));
  // Like rows of telemetry: on the floor, and each near the one before.
  Random random(1);
  std::vector<Vec3> places;
  for (size_t point = 0; places.size() < 300'000; point += random.below(8)) {
    const auto aside = [&] { return static_cast<float>(random.uniform(-0.5, 0.5)) * site.floor.spacing; };
    places.push_back(site.floor.points[point % site.floor.size()] + Vec3{aside(), 0, aside()});
  }
  const Reach reach{standing_radius(site), site.floor.spacing, site.player.step_height + site.floor.spacing};
  const auto time_of = [&](const auto& index) {
    return time_ms([&] {
      for (const Vec3 place : places) index.nearest(place, reach);
    });
  };
  report("grid_ms", time_of(site.index));
  report("tree_ms", time_of(NearestPoints(site.floor)));
}

}  // namespace playheat::bench
