#include "learn/pairwise/network.h"

#include <algorithm>

#include "base/algebra.h"
#include "base/lists.h"

namespace playheat::pairwise {

size_t Network::weight_count() const {
  size_t count = 0, before = inputs;
  for (const uint32_t width : hidden) {
    count += (before + 1) * width;
    before = width;
  }
  return count + before + 1;
}

double Network::score(std::span<const double> features) const {
  std::vector<double> outputs;
  return score(features, outputs);
}

double Network::score(std::span<const double> features, std::vector<double>& outputs) const {
  size_t neurons = 0;
  for (const uint32_t width : hidden) neurons += width;
  outputs.resize(neurons);
  std::span<const double> left = weights, before = features;
  const auto next_neuron = [&] {
    const double sum = dot(before, left) + left[before.size()];
    left = left.subspan(before.size() + 1);
    return sum;
  };
  std::span<double> unwritten = outputs;
  for (const uint32_t width : hidden) {
    for (double& output : unwritten.first(width)) output = logistic(next_neuron());
    before = unwritten.first(width);
    unwritten = unwritten.subspan(width);
  }
  return next_neuron();
}

double dot(std::span<const double> a, std::span<const double> b) {
  return as_vector(a).dot(as_vector(b.first(a.size())));
}

void add_scaled(std::span<double> sum, double factor, std::span<const double> values) {
  as_vector(sum.first(values.size())) += factor * as_vector(values);
}

std::vector<uint32_t> renumber(std::vector<Pair>& pairs) {
  std::vector<uint32_t> objects;
  for (const auto [preferred, other] : pairs) objects.insert(objects.end(), {preferred, other});
  objects = distinct(std::move(objects));
  const auto place = [&](uint32_t old) {
    return static_cast<uint32_t>(std::ranges::lower_bound(objects, old) - objects.begin());
  };
  for (Pair& pair : pairs) pair = {place(pair.preferred), place(pair.other)};
  return objects;
}

}  // namespace playheat::pairwise
