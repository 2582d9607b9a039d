#include "level/natural_frame.h"

#include <numbers>
#include <optional>
#include <tuple>

namespace playheat {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;
/// Metres. A longer edge counts no more, so that a ground plane or a stray shape can't outvote the level.
constexpr double kLongestVote = 8;
constexpr size_t kMostVotingTriangles = 60'000;
constexpr size_t kMostEquals = 32;
constexpr double kSnapsPerMetre = 1024;

struct PlanEdge {
  Vec3d middle;
  double angle;
  double weight;
};

struct Vote {
  double value;
  double weight;
  size_t order;
};

std::vector<PlanEdge> plan_edges(std::span<const Vec3d> vertices, std::span<const uint32_t> indices,
                                 const Frame& frame) {
  std::vector<PlanEdge> edges;
  const size_t stride = 3 * (indices.size() / 3 / kMostVotingTriangles + 1);
  for (size_t first = 0; first + 2 < indices.size(); first += stride) {
    for (size_t corner = 0; corner < 3; ++corner) {
      const Vec3d a = frame.upright(vertices[indices[first + corner]]);
      const Vec3d b = frame.upright(vertices[indices[first + (corner + 1) % 3]]);
      const double span = ground_distance(a, b);
      if (span > 0.01) edges.push_back({(a + b) / 2, std::atan2(b.z - a.z, b.x - a.x), std::min(span, kLongestVote)});
    }
  }
  return edges;
}

/// Of votes sorted by value.
double weighted_median(std::span<const Vote> votes) {
  double left = 0;
  for (const Vote& vote : votes) left += vote.weight / 2;
  for (const Vote& vote : votes) {
    left -= vote.weight;
    if (left <= 0) return vote.value;
  }
  return votes.back().value;
}

/// How far to the positive side of `value` the votes around it lie.
double lean_from(std::span<const Vote> votes, double value) {
  constexpr double kAround = 100;
  double sum = 0, weight = 1e-30;
  for (const Vote& vote : votes) {
    if (std::abs(vote.value - value) > kAround) continue;
    sum += vote.weight * (vote.value - value);
    weight += vote.weight;
  }
  return sum / weight;
}

/// The value with the most weight within `width`. Of equals it takes the outermost, and in a symmetric level the first
/// in the file: turning the level changes neither. Sorts `votes`.
double most_voted(std::vector<Vote>& votes, double width) {
  std::ranges::sort(votes, {}, &Vote::value);
  struct Group {
    std::span<const Vote> members;
    double weight = 0;
    size_t order = ~size_t{0};
  };
  std::vector<Group> groups;
  double heaviest = 0;
  for (size_t begin = 0, end = 0; begin < votes.size(); begin = end) {
    Group group;
    // A gap ends a group, so the groups are the same from either end; the bound is for terrain, which has no gaps.
    for (; end < votes.size() && (end == begin || votes[end].value - votes[end - 1].value < width) &&
           votes[end].value - votes[begin].value < 20 * width;
         ++end) {
      group.weight += votes[end].weight;
      group.order = std::min(group.order, votes[end].order);
    }
    group.members = std::span(votes).subspan(begin, end - begin);
    heaviest = std::max(heaviest, group.weight);
    groups.push_back(group);
  }
  std::erase_if(groups, [&](const Group& group) { return group.weight < 0.999 * heaviest; });
  std::ranges::sort(groups, {}, &Group::order);
  groups.resize(std::min(groups.size(), kMostEquals));
  double chosen = 0, furthest = -1;
  for (const Group& group : groups) {
    const double value = weighted_median(group.members), lean = std::abs(lean_from(votes, value));
    if (lean > furthest + 5 * width) std::tie(chosen, furthest) = std::pair(value, lean);
  }
  return chosen;
}

double main_direction(std::span<const PlanEdge> edges) {
  std::vector<Vote> votes;
  // Angles wrap at an odd value, where no common direction is split in two.
  constexpr double kWrap = 0.2071;
  votes.reserve(edges.size());
  for (size_t i = 0; i < edges.size(); ++i) {
    votes.push_back({std::remainder(edges[i].angle - kWrap, kQuarterTurn) + kWrap, edges[i].weight, i / 3});
  }
  return most_voted(votes, 2e-4);
}

struct Anchor {
  double offset;
  bool level_lies_ahead;
};

/// The value about which most of the weight of `votes`, which are sorted, has a mirror image. Most is enough, so that
/// an edit to one half doesn't move the grid.
std::optional<double> mirror_line(std::span<const Vote> votes) {
  constexpr double kMirrored = 0.55, kSame = 0.005;
  constexpr size_t kCandidates = 6;
  std::vector<Vote> lines;
  double total = 0;
  for (const Vote& vote : votes) {
    if (lines.empty() || vote.value - lines.back().value > kSame) lines.push_back({vote.value, 0, vote.order});
    lines.back().weight += vote.weight;
    total += vote.weight;
  }
  std::vector<Vote> heaviest(std::min(kCandidates, lines.size()));
  std::ranges::partial_sort_copy(lines, heaviest, std::greater{}, &Vote::weight, &Vote::weight);
  std::vector<Vote> middles;
  for (size_t a = 0; a < heaviest.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      Vote& middle = middles.emplace_back(Vote{(heaviest[a].value + heaviest[b].value) / 2});
      for (const Vote& line : lines) {
        const double image = 2 * middle.value - line.value;
        const auto found = std::ranges::lower_bound(lines, image - kSame, {}, &Vote::value);
        if (found != lines.end() && found->value < image + kSame) middle.weight += std::min(line.weight, found->weight);
      }
    }
  }
  if (middles.empty()) return std::nullopt;
  const Vote best = std::ranges::max(middles, {}, &Vote::weight);
  const auto rivals = [&](const Vote& other) {
    return std::abs(other.value - best.value) > kSame && other.weight > 0.95 * best.weight;
  };
  return best.weight < kMirrored * total || std::ranges::any_of(middles, rivals) ? std::nullopt
                                                                                 : std::optional(best.value);
}

/// The line that the level is mirrored in, so that its two halves get the same cells; or else the strongest line of
/// edges across `axis`. And on which side of it most of the level lies.
Anchor anchor_along(std::span<const PlanEdge> edges, Vec3d axis) {
  std::vector<Vote> votes;
  for (size_t i = 0; i < edges.size(); ++i) {
    const double slant = std::cos(edges[i].angle) * axis.x + std::sin(edges[i].angle) * axis.z;
    votes.push_back({dot(edges[i].middle, axis), edges[i].weight * (std::abs(slant) < 0.01 ? 1 : 0.01), i / 3});
  }
  const double offset = most_voted(votes, 0.002);
  return {axis.y == 0 ? mirror_line(votes).value_or(offset) : offset, lean_from(votes, offset) >= 0};
}

}  // namespace

Frame natural_frame(std::span<const Vec3d> vertices, std::span<const uint32_t> indices, Up up, double metres_per_unit) {
  Frame frame{up, metres_per_unit};
  const std::vector<PlanEdge> edges = plan_edges(vertices, indices, frame);
  if (edges.empty()) return frame;

  const double direction = main_direction(edges);
  const Vec3d forward{std::cos(direction), 0, std::sin(direction)}, side{-forward.z, 0, forward.x};
  const Anchor along = anchor_along(edges, forward), across = anchor_along(edges, side);
  frame.origin = forward * along.offset + side * across.offset + Vec3d{0, anchor_along(edges, {0, 1, 0}).offset, 0};

  // One of the four quarter turns puts the bulk of the level at positive x and z.
  const int turns = along.level_lies_ahead ? (across.level_lies_ahead ? 0 : 3) : (across.level_lies_ahead ? 1 : 2);
  frame.heading = direction + turns * kQuarterTurn;
  return frame;
}

Vec3 snapped_to_level(const Frame& frame, Vec3d file) {
  const Vec3 p = frame.to_level(file);
  const auto snap = [](float value) { return static_cast<float>(std::round(value * kSnapsPerMetre) / kSnapsPerMetre); };
  return {snap(p.x), snap(p.y), snap(p.z)};
}

}  // namespace playheat
