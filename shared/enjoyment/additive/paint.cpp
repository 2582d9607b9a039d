#include "enjoyment/additive/paint.h"

#include <numeric>

#include "base/parallel.h"
#include "floor/blur.h"
#include "learn/k_means.h"
#include "learn/product.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kWindow = 1.2F;

/// Every linear function of the terms that painting needs, a column each: themes, then types, then the ensemble.
Matrix weight_columns(const AdditiveModel& model) {
  Matrix columns = Matrix::zeros(kTermCount, kThemeCount + model.types.size() + model.errors.rows);
  for (size_t term = 0; term < kTermCount; ++term) {
    columns(term, static_cast<size_t>(feature_at(term / kTermsPerCurve).theme)) = model.weights[term];
    size_t column = kThemeCount;
    for (const TypeCurves& type : model.types) columns(term, column++) = type.weights[term];
    for (size_t member = 0; member < model.errors.rows; ++member) columns(term, column++) = model.errors(member, term);
  }
  return columns;
}

}  // namespace

std::vector<float> strangeness(const Matrix& standard, const Matrix& familiar) {
  const std::vector<uint32_t> nearest = nearest_centres(standard, familiar);
  std::vector<float> distances;
  distances.reserve(standard.rows);
  for (size_t row = 0; row < standard.rows; ++row)
    distances.push_back(std::sqrt(squared_distance(standard.row(row), familiar.row(nearest[row]))));
  return distances;
}

AdditiveHeat paint_additive(const AdditiveModel& model, const Site& site, std::span<const float> features) {
  const size_t count = site.floor.size();
  const Matrix columns = weight_columns(model);
  const RightFactor weights(view(columns));
  const size_t width = columns.columns;
  std::vector<float> sums(count * width), distances(count);
  AdditiveHeat heat{.theme_levels = std::vector<float>(count * kThemeCount)};
  parallel_ranges(count, 512, [&](size_t begin, size_t end) {
    Matrix standard = Matrix::zeros(end - begin, kFeatureCount), terms = Matrix::zeros(end - begin, kTermCount);
    for (size_t row = 0; row < standard.rows; ++row) {
      model.scale.standardise(features.subspan((begin + row) * kFeatureCount, kFeatureCount), standard.row(row));
      model.scale.expand(standard.row(row), terms.row(row));
      for (size_t theme = 0; theme < kThemeCount; ++theme)
        heat.theme_levels[(begin + row) * kThemeCount + theme] = standard(row, kWordings[theme].judged_by);
    }
    weights.add_product(view(terms), std::span(sums).subspan(begin * width, terms.rows * width));
    std::ranges::copy(strangeness(standard, model.familiar_places), distances.begin() + begin);
  });
  const FloorBlur blur = blur_of(site, kWindow);
  side_by_side({[&] { sums = blur(std::move(sums), width); }, [&] { distances = blur(std::move(distances)); }});

  // An error that the whole level shares changes no comparison within it.
  std::vector<float> shared_errors(model.errors.rows);
  const auto area = static_cast<float>(std::accumulate(site.floor.areas.begin(), site.floor.areas.end(), 0.0));
  for (size_t point = 0; point < count; ++point) {
    add_scaled(shared_errors, std::span(sums).subspan(point * width, width).last(model.errors.rows),
               site.floor.areas[point] / area);
  }
  heat.type_effects.assign(model.types.size(), std::vector<float>(count));
  heat.theme_effects.resize(count * kThemeCount);
  for (std::vector<float>* values : {&heat.effect, &heat.uncertainty, &heat.unfamiliar}) values->resize(count);
  parallel_ranges(count, 1024, [&](size_t begin, size_t end) {
    for (size_t point = begin; point < end; ++point) {
      const float* value = &sums[point * width];
      float effect = 0, squares = 0;
      for (size_t theme = 0; theme < kThemeCount; ++theme)
        effect += heat.theme_effects[point * kThemeCount + theme] = *value++;
      for (std::vector<float>& effects : heat.type_effects) effects[point] = *value++;
      for (size_t member = 0; member < model.errors.rows; ++member)
        squares += std::pow(value[member] - shared_errors[member], 2.0F);
      heat.effect[point] = effect;
      heat.uncertainty[point] = std::sqrt(squares / static_cast<float>(model.errors.rows));
      heat.unfamiliar[point] = distances[point] > model.familiar_reach ? 1 : 0;
    }
  });
  return heat;
}

}  // namespace playheat
