#include "learn/pairwise/evolution.h"

#include <algorithm>
#include <array>

#include "base/lists.h"
#include "base/parallel.h"
#include "base/random.h"

namespace playheat::pairwise {
namespace {

constexpr size_t kBrood = 64;

/// The better of two ranks drawn evenly: the chance falls in a straight line from the fittest to the least fit.
uint32_t draw_parent(std::span<const uint32_t> by_rank, Random& random) {
  const uint32_t first = random.below(by_rank.size());
  return by_rank[std::min(first, random.below(by_rank.size()))];
}

void cross(std::array<const float*, 2> parents, std::span<float> child, Random& random) {
  uint64_t coins = 0;
  for (size_t gene = 0; gene < child.size(); ++gene, coins >>= 1U) {
    if (gene % 64 == 0) coins = random.bits();
    child[gene] = parents[coins & 1U][gene];
  }
}

/// Skips ahead by geometric draws, which spares a draw for every gene.
void mutate(std::span<float> child, double log_unchanged, Random& random) {
  const auto skip = [&] { return static_cast<size_t>(std::log(1 - random.uniform()) / log_unchanged); };
  for (size_t gene = skip(); gene < child.size(); gene += 1 + skip())
    child[gene] += static_cast<float>(random.normal());
}

}  // namespace

std::vector<float> evolve(size_t genes, const Fitness& fitness, const EvolutionSettings& settings, uint64_t seed) {
  const size_t size = settings.population;
  const double log_unchanged = std::log1p(-settings.mutation_chance);
  std::vector<float> parents(size * genes), children(size * genes), scores(size);
  std::vector<uint32_t> by_rank;

  for (uint64_t generation = 0; generation < settings.generations; ++generation) {
    parallel_ranges(size, kBrood, [&](size_t begin, size_t end) {
      Random random(seed, generation * size + begin);
      for (size_t i = begin; i < end; ++i) {
        const std::span child = std::span(children).subspan(i * genes, genes);
        if (generation == 0) {
          for (float& gene : child) gene = static_cast<float>(random.uniform(-1, 1));
        } else if (i == 0) {
          // The fittest lives on unchanged, so the best never gets worse.
          std::copy_n(&parents[by_rank[0] * genes], genes, child.begin());
        } else {
          cross({&parents[draw_parent(by_rank, random) * genes], &parents[draw_parent(by_rank, random) * genes]}, child,
                random);
          mutate(child, log_unchanged, random);
        }
      }
      fitness(std::span(children).subspan(begin * genes, (end - begin) * genes),
              std::span(scores).subspan(begin, end - begin));
    });
    std::swap(parents, children);
    by_rank = order_of(scores, std::greater());
  }
  const float* fittest = &parents[by_rank[0] * genes];
  return {fittest, fittest + genes};
}

}  // namespace playheat::pairwise
