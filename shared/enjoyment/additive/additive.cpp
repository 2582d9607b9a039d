#include "enjoyment/additive/additive.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/error.h"
#include "study/player_types.h"

namespace playheat {

void check(const AdditiveModel& model) {
  // Small enough that no product of them overflows.
  const auto sound = [](std::span<const float> values, size_t size) {
    return values.size() == size && std::ranges::all_of(values, [](float value) { return std::abs(value) < 1e6F; });
  };
  const auto sound_rows = [&](const Matrix& matrix, size_t columns) {
    return matrix.rows >= 1 && matrix.rows <= 1024 && matrix.columns == columns &&
           sound(matrix.values, matrix.rows * columns);
  };
  const size_t features = model.features.size(), terms = features * kTermsPerCurve;
  const bool fits =
      features > 0 && std::set(model.features.begin(), model.features.end()).size() == features &&
      sound(model.scale.centres, features) && sound(model.scale.factors, features) &&
      sound(model.scale.term_means, terms) && sound(model.weights, terms) && sound_rows(model.errors, terms) &&
      sound_rows(model.familiar_places, features) && sound({&model.familiar_reach, 1}, 1) &&
      model.types.size() <= kMostTypes &&
      std::ranges::all_of(model.types, [&](const TypeCurves& type) { return sound(type.weights, terms); });
  if (!fits) fail(Fault::damaged, "this model is damaged: its curves do not fit its features.");
}

AdditiveModel in_catalogue_order(AdditiveModel model) {
  std::vector<size_t> places;
  for (const std::string& name : std::exchange(model.features, feature_names())) {
    if (places.emplace_back(feature_index(name)) < kFeatureCount) continue;
    fail(Fault::newer_version,
         "this model uses a feature from a newer version of Playheat. Update Playheat to open it.");
  }
  // Each row of `values` has `width` numbers for each feature.
  const auto rearrange = [&](std::vector<float>& values, size_t width) {
    const std::vector<float> stored =
        std::exchange(values, std::vector<float>(values.size() / places.size() * kFeatureCount));
    for (size_t i = 0; i < stored.size() / width; ++i) {
      std::copy_n(&stored[i * width], width,
                  &values[(i / places.size() * kFeatureCount + places[i % places.size()]) * width]);
    }
  };
  for (auto* values : {&model.scale.centres, &model.scale.factors, &model.familiar_places.values})
    rearrange(*values, 1);
  for (auto* values : {&model.scale.term_means, &model.weights, &model.errors.values})
    rearrange(*values, kTermsPerCurve);
  for (TypeCurves& type : model.types) rearrange(type.weights, kTermsPerCurve);
  model.familiar_places.columns = kFeatureCount;
  model.errors.columns = kTermCount;
  return model;
}

std::vector<std::string> feature_names() {
  std::vector<std::string> names(kFeatureCount);
  for (size_t i = 0; i < kFeatureCount; ++i) names[i] = feature_at(i).name;
  return names;
}

}  // namespace playheat
