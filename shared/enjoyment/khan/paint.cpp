// Khan 2021, section 4.4.
#include "base/lists.h"
#include "base/parallel.h"
#include "enjoyment/khan/encoding.h"
#include "enjoyment/khan/khan.h"

namespace playheat {
namespace {

/// Bounds the memory that paths and their geometry take.
constexpr uint32_t kSamplesAtOnce = 100'000;

/// Where the player is at each sample. One who is stuck stays put.
void sample_path(const Path& path, float period, std::span<uint32_t> points) {
  size_t at = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    while (at + 1 < path.points.size() && path.times[at + 1] <= static_cast<float>(i) * period) ++at;
    points[i] = path.points[at];
  }
}

std::vector<double> score_paths(const KhanModel& model, const Site& site, std::span<const Path> paths) {
  const size_t width = model.settings.moment_window;
  std::vector<uint32_t> places(paths.size() * width);
  for (size_t i = 0; i < paths.size(); ++i) {
    sample_path(paths[i], model.settings.period, std::span(places).subspan(i * width, width));
  }
  const std::vector<uint32_t> points = distinct(places);
  for (uint32_t& place : places)
    place = static_cast<uint32_t>(std::ranges::lower_bound(points, place) - points.begin());

  const Matrix geometry = encode_geometry(site, points, model.settings);
  Matrix means = Matrix::zeros(paths.size(), geometry.columns);
  for (size_t i = 0; i < paths.size(); ++i) {
    mean_geometry(geometry, std::span(places).subspan(i * width, width), means.row(i));
  }
  return geometry_stars(model, means);
}

}  // namespace

std::vector<float> paint_khan(const KhanModel& model, const Site& site, const PathSampler& sampler, uint32_t paths,
                              uint64_t seed, const Progress& progress) {
  const float seconds = model.settings.period * static_cast<float>(model.settings.moment_window - 1);
  const uint32_t at_once = kSamplesAtOnce / model.settings.moment_window;
  // For each point, the weighted sum of scores and then the weight.
  std::vector<float> sums(2 * site.floor.size());
  for (uint32_t first = 0; first < paths; first += at_once) {
    progress("Scoring paths", static_cast<double>(first) / paths);
    std::vector<Path> batch(std::min(at_once, paths - first));
    parallel_for(batch.size(), [&](size_t i) {
      Random random(seed, first + i);
      batch[i] = sampler(random, seconds);
    });
    const std::vector<double> stars = score_paths(model, site, batch);
    for (size_t i = 0; i < batch.size(); ++i) {
      for (const uint32_t point : batch[i].points) {
        // A wider cell catches more paths without being any busier.
        const float weight = site.floor.spacing / site.floor.cell_width(point);
        sums[2 * point] += weight * static_cast<float>(stars[i] - model.mean_stars);
        sums[2 * point + 1] += weight;
      }
    }
  }
  // With this deviation, a score reaches about two player heights.
  sums = blur_of(site, 1)(std::move(sums), 2);
  // The faintest edge of one path's blur fades to 0, rather than ending in a line.
  constexpr float kFaintWeight = 0.002F;
  std::vector<float> heat(site.floor.size());
  for (size_t point = 0; point < heat.size(); ++point)
    heat[point] = sums[2 * point] / (sums[2 * point + 1] + kFaintWeight);
  progress("Scoring paths", 1);
  return heat;
}

}  // namespace playheat
