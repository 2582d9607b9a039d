#include "routes/effort.h"

#include <utility>

namespace playheat {
namespace {

constexpr float kTicksPerCell = 12;
/// A power of two, and more than any step costs.
constexpr uint32_t kBuckets = 4096;
constexpr float kBorderCost = 0.5F;
constexpr float kJumpSeconds = 0.5F;
constexpr float kDropSeconds = 0.2F;

/// A wider neighbour stands for more than one.
bool is_on_border(const Site& site, const Graph& graph, uint32_t point) {
  const std::vector<uint8_t>& coarseness = site.floor.coarseness;
  int halves = 0;
  for (const Edge& edge : graph.from(point))
    halves += edge.move != Move::walk ? 0 : coarseness[edge.to] > coarseness[point] ? 3 : 2;
  return halves < 14;
}

/// Rows with room for `counts` steps, all of which stay put.
Steps empty_rows(const Site& site, std::span<const uint32_t> counts) {
  Steps steps{.first = {0}, .coarseness = site.floor.coarseness};
  for (const uint32_t count : counts)
    steps.first.push_back(steps.first.back() + (count + Steps::kBatch - 1) / Steps::kBatch * Steps::kBatch);
  steps.all.reserve(steps.first.back());
  for (uint32_t point = 0; point < counts.size(); ++point) steps.all.resize(steps.first[point + 1], {point});
  return steps;
}

}  // namespace

const std::array<float, 64> EffortField::kStepWeights = [] {
  std::array<float, 64> weights{};
  weights[0] = 1;
  for (size_t waste = 1; waste + 1 < weights.size(); ++waste) weights[waste] = 0.8F * weights[waste - 1];
  return weights;
}();

float seconds_per_tick(const Site& site) { return site.floor.spacing / site.player.speed / kTicksPerCell; }

EffortGraph::EffortGraph(const Site& site)
    : EffortGraph(*recall(site.memo, [&] { return EffortGraph(site, site.graph); })) {
  memo_ = site.memo;
}

EffortGraph::EffortGraph(const Site& site, const Graph& graph) {
  const float tick = seconds_per_tick(site);
  std::vector<uint8_t> border(graph.size());
  std::vector<uint32_t> out(graph.size()), in(graph.size());
  for (uint32_t point = 0; point < graph.size(); ++point) {
    border[point] = is_on_border(site, graph, point) ? 1 : 0;
    out[point] = static_cast<uint32_t>(graph.from(point).size());
    for (const Edge& edge : graph.from(point)) ++in[edge.to];
  }
  Steps forward = empty_rows(site, out), backward = empty_rows(site, in);
  out = forward.first;
  in = backward.first;
  for (uint32_t point = 0; point < graph.size(); ++point) {
    for (const Edge& edge : graph.from(point)) {
      float effort = edge.seconds;
      if (edge.move == Move::walk) effort *= 1 + kBorderCost * static_cast<float>(border[point] + border[edge.to]) / 2;
      if (edge.move == Move::jump) effort += kJumpSeconds;
      if (edge.move == Move::drop) effort += kDropSeconds;
      const float time = std::min(edge.seconds / tick, edge.move == Move::walk ? kBuckets - 1.0F : 3 * kTicksPerCell);
      Step step{edge.to, static_cast<uint16_t>(std::clamp(effort / tick + 0.47F, 1.0F, kBuckets - 1.0F)),
                static_cast<uint16_t>(time * Step::kTimePerTick)};
      forward.all[out[point]++] = step;
      step.to = point;
      backward.all[in[edge.to]++] = step;
    }
  }
  forward_ = std::make_shared<const Steps>(std::move(forward));
  backward_ = std::make_shared<const Steps>(std::move(backward));
}

EffortField EffortGraph::field_to(std::span<const uint32_t> ends, std::span<const Step> beside) const {
  return *recall(memo_, [&] { return EffortField(ends, beside, *backward_, forward_); }, ends, beside);
}

EffortField EffortGraph::field_from(std::span<const uint32_t> ends, std::span<const Step> beside) const {
  return *recall(memo_, [&] { return EffortField(ends, beside, *forward_, backward_); }, ends, beside);
}

EffortField::EffortField(std::span<const uint32_t> ends, std::span<const Step> beside, const Steps& outwards,
                         std::shared_ptr<const Steps> inwards)
    : inwards_(std::move(inwards)) {
  const auto values = std::make_shared<std::pair<std::vector<int32_t>, std::vector<uint32_t>>>();
  auto& [efforts, reached] = *values;
  efforts.resize(outwards.first.size() - 1, kNever);
  reached.reserve(efforts.size());
  // Each bucket is a linked list through `queued`, which is read in step with time and wraps round.
  struct Queued {
    uint32_t point, next;
  };
  struct Offer {
    uint32_t point;
    int32_t time;
  };
  std::vector<Queued> queued(efforts.size() + ends.size() + beside.size());
  uint32_t used = 0;
  std::vector<uint32_t> buckets(kBuckets, kNoPoint);
  std::vector<Offer> offers;
  int32_t* const best = efforts.data();
  const auto enqueue = [&](uint32_t point, uint32_t time) {
    queued[used] = {point, std::exchange(buckets[time % kBuckets], used)};
    ++used;
    __builtin_prefetch(outwards.from(point).data());
  };
  for (const uint32_t end : ends) {
    if (std::exchange(best[end], 0) != 0) enqueue(end, 0);
  }
  for (const Step step : beside) {
    // It must still have a step down that is worth taking. A shut lock or a crawl takes that away.
    const auto to_an_end = [&](const Step& back) {
      return best[back.to] == 0 && back.ticks < step.ticks + kStepWeights.size() / 2;
    };
    if (step.ticks < best[step.to] && std::ranges::any_of(inwards_->from(step.to), to_an_end))
      enqueue(step.to, best[step.to] = step.ticks);
  }
  for (uint32_t now = 0, taken = 0; taken < used; ++now) {
    size_t count = 0;
    for (uint32_t at = std::exchange(buckets[now % kBuckets], kNoPoint); at != kNoPoint;
         at = queued[at].next, ++taken) {
      const uint32_t point = queued[at].point;
      if (best[point] != static_cast<int32_t>(now)) continue;
      reached.push_back(point);
      const std::span<const Step> steps = outwards.from(point);
      if (count + steps.size() > offers.size()) offers.resize(count + steps.size());
      // Without a branch, since which steps are easier is unpredictable.
      for (size_t first = 0; first < steps.size(); first += Steps::kBatch) {
        for (const Step step : steps.subspan(first).first<Steps::kBatch>()) {
          const int32_t time = static_cast<int32_t>(now) + step.ticks, known = best[step.to];
          offers[count] = {step.to, time};
          count += static_cast<size_t>(time < known);
          best[step.to] = std::min(known, time);
        }
      }
    }
    if (used + count > queued.size()) queued.resize(2 * (used + count));
    for (const Offer offer : std::span(offers).first(count)) enqueue(offer.point, offer.time);
  }
  ticks = efforts;
  order = reached;
  values_ = values;
}

}  // namespace playheat
