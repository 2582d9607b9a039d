#include "enjoyment/khan/multiple_instance.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "learn/k_means.h"

namespace playheat {
namespace {

constexpr uint32_t kMostInstanceTypes = 1024;
constexpr size_t kPopulation = 12;
constexpr double kMutationChance = 0.9;
constexpr size_t kGenerationsPerNewcomer = 200;

float histogram_distance(std::span<const float> a, std::span<const float> b) {
  float shared = 0;
  for (size_t i = 0; i < a.size(); ++i) shared += std::min(a[i], b[i]);
  return std::max(0.0F, 1 - shared);
}

struct Selection {
  std::vector<uint32_t> genes;   ///< A position in each bag.
  std::vector<uint32_t> counts;  ///< Of each type among them.
  double cost = 0;
};

class Breeder {
 public:
  Breeder(std::span<const std::vector<uint32_t>> bags, const SelectionCost& cost, Random& random)
      : bags_(bags), cost_(cost), random_(random) {}

  Selection newcomer() {
    Selection selection{.counts = std::vector<uint32_t>(cost_.type_count())};
    for (const std::vector<uint32_t>& bag : bags_) {
      selection.genes.push_back(random_.below(bag.size()));
      ++selection.counts[bag[selection.genes.back()]];
    }
    selection.cost = cost_(selection.counts);
    return selection;
  }

  /// The first half of one parent and the second half of the other, perhaps with one gene changed.
  Selection child(const Selection& first, const Selection& second) {
    Selection child = first;
    for (size_t bag = bags_.size() / 2; bag < bags_.size(); ++bag) {
      if (child.genes[bag] != second.genes[bag]) set_gene(child, bag, second.genes[bag]);
    }
    if (random_.uniform() < kMutationChance) {
      const uint32_t bag = random_.below(bags_.size());
      set_gene(child, bag, random_.below(bags_[bag].size()));
    }
    if (child.counts != first.counts) child.cost = cost_(child.counts);
    return child;
  }

 private:
  void set_gene(Selection& selection, size_t bag, uint32_t position) const {
    --selection.counts[bags_[bag][selection.genes[bag]]];
    ++selection.counts[bags_[bag][position]];
    selection.genes[bag] = position;
  }

  std::span<const std::vector<uint32_t>> bags_;
  const SelectionCost& cost_;
  Random& random_;
};

/// Keeps the population in order of cost.
void admit(std::vector<Selection>& population, Selection selection) {
  const auto place = std::ranges::upper_bound(population, selection.cost, {}, &Selection::cost);
  population.insert(place, std::move(selection));
}

}  // namespace

InstanceTypes instance_types(std::span<const Matrix> bags) {
  InstanceTypes types{Matrix::zeros(0, bags.front().columns)};
  std::map<std::vector<float>, uint32_t> known;
  for (const Matrix& bag : bags) {
    std::vector<uint32_t>& own = types.bags.emplace_back();
    for (size_t i = 0; i < bag.rows; ++i) {
      const auto [entry, fresh] = known.try_emplace({bag.row(i).begin(), bag.row(i).end()}, types.histograms.rows);
      own.push_back(entry->second);
      if (!fresh) continue;
      types.histograms.values.insert(types.histograms.values.end(), entry->first.begin(), entry->first.end());
      ++types.histograms.rows;
    }
  }
  if (types.histograms.rows > kMostInstanceTypes) {
    Clustering merged = k_means(types.histograms, {.clusters = kMostInstanceTypes, .most_rounds = 5});
    for (std::vector<uint32_t>& bag : types.bags) {
      for (uint32_t& type : bag) type = merged.labels[type];
    }
    types.histograms = std::move(merged.centres);
  }
  return types;
}

SelectionCost::SelectionCost(const Matrix& histograms, std::span<const uint32_t> negatives, double neighbour_share)
    : neighbour_share_(neighbour_share), likeness_to_negatives_(histograms.rows) {
  const size_t negative_count = std::accumulate(negatives.begin(), negatives.end(), size_t{0});
  for (uint32_t type = 0; type < histograms.rows; ++type) {
    for (uint32_t other = 0; other < histograms.rows; ++other) {
      neighbours_.push_back({other, histogram_distance(histograms.row(type), histograms.row(other))});
    }
    std::ranges::stable_sort(std::span(neighbours_).last(histograms.rows), {}, &Neighbour::distance);
    likeness_to_negatives_[type] = 1 - mean_distance(type, negatives, negative_count, 0);
  }
}

double SelectionCost::mean_distance(uint32_t type, std::span<const uint32_t> counts, size_t size, uint32_t own) const {
  if (size == 0) return 0;
  const auto wanted = static_cast<uint32_t>(std::max(1.0, neighbour_share_ * static_cast<double>(size)));
  uint32_t left = wanted;
  double sum = 0;
  for (const Neighbour* neighbour = &neighbours_[type * type_count()]; left > 0; ++neighbour) {
    const uint32_t taken = std::min(left, counts[neighbour->type] - (neighbour->type == type ? own : 0));
    sum += taken * double{neighbour->distance};
    left -= taken;
  }
  return sum / wanted;
}

double SelectionCost::operator()(std::span<const uint32_t> chosen) const {
  const size_t count = std::accumulate(chosen.begin(), chosen.end(), size_t{0});
  double cost = 0;
  for (uint32_t type = 0; type < chosen.size(); ++type) {
    if (chosen[type] > 0)
      cost += chosen[type] * (mean_distance(type, chosen, count - 1, 1) + likeness_to_negatives_[type]);
  }
  return cost;
}

std::vector<uint32_t> select_instances(std::span<const std::vector<uint32_t>> bags, const SelectionCost& cost,
                                       size_t generations, Random& random) {
  if (bags.empty()) return {};
  Breeder breeder(bags, cost, random);
  std::vector<Selection> population;
  while (population.size() < kPopulation) admit(population, breeder.newcomer());
  for (size_t generation = 1; generation <= generations; ++generation) {
    Selection first = breeder.child(population[0], population[1]), second = breeder.child(population[1], population[0]);
    admit(population, std::move(first));
    admit(population, std::move(second));
    if (generation % kGenerationsPerNewcomer == 0) admit(population, breeder.newcomer());
    population.resize(kPopulation);
  }
  return std::move(population.front().genes);
}

}  // namespace playheat
