// Grows each surface outward through its open edges, after Gumhold and Strasser's cut-border machine (1998), but for
// any soup of triangles. A new vertex mostly repeats its neighbours' coordinates or completes a parallelogram.
#include "formats/codec/mesh_codec.h"

#include <utility>

#include "base/limits.h"
#include "formats/codec/context_model.h"

namespace playheat {
namespace {

constexpr uint32_t kNoIndex = ~0U;
/// How many of a vertex's latest edges are searched, which bounds the work at the hub of a fan.
constexpr int kEdgesSearched = 12;

class MeshCoder {
 public:
  /// A reader's `source` is empty.
  MeshCoder(RangeCoder& coder, RankedMesh source) : coder_(coder), source_(std::move(source)) { source_.index_edges(); }

  Mesh code() {
    for (Rounded& axis : source_.axes) code_axis(axis);
    for (size_t next = 0; mesh_.triangle_count() < count_;) {
      next < gates_.size() ? cross(next++) : start_surface();
    }
    return std::move(mesh_);
  }

 private:
  struct Vertex {
    Ranks ranks;
    uint32_t in_source;
    uint32_t latest_out = kNoIndex, latest_in = kNoIndex;
  };
  /// An edge of a known triangle that may have an unknown one beyond it.
  struct Gate {
    uint32_t from, to, opposite;
    uint32_t earlier_out, earlier_in;
    uint8_t origin;  ///< How its triangle was found, and which side this is.
    bool open = true;
  };

  void code_axis(Rounded& axis) {
    axis.code_header(coder_, coder_.code_size(axis.steps.size(), 3 * uint64_t{count_}, "coordinates on an axis"));
    if (count_ > 0 && axis.steps.empty()) fail_damaged("its mesh has no coordinates");
    int64_t last = 0, gap = 0;
    for (int32_t& step : axis.steps) {
      gap = gaps_.number(step - last, {0, context(magnitude(gap)), context(gap)});
      if (gap <= 0 && &step != axis.steps.data()) fail_damaged("its coordinates are out of order");
      last = step = Rounded::checked(last + gap);
    }
  }

  int64_t steps_of(const Ranks& ranks, int axis) const { return source_.axes[axis].steps[ranks[axis]]; }

  /// The first rank at or above `steps`, or the last. The search widens from `start`, which is usually close.
  int32_t rank_near(int axis, int64_t steps, int64_t start) const {
    const std::vector<int32_t>& all = source_.axes[axis].steps;
    const int64_t last = std::ssize(all) - 1;
    int64_t low = start, high = start;
    for (int64_t reach = 1; low > 0 && all[low - 1] >= steps; reach *= 2) {
      high = low - 1;
      low = std::max<int64_t>(low - reach, 0);
    }
    for (int64_t reach = 1; high < last && all[high] < steps; reach *= 2) {
      low = high + 1;
      high = std::min(high + reach, last);
    }
    return static_cast<int32_t>(std::lower_bound(all.begin() + low, all.begin() + high, steps) - all.begin());
  }

  static uint32_t shared_axes(const Ranks& a, const Ranks& b) {
    return (a[0] == b[0]) + 2U * (a[1] == b[1]) + 4U * (a[2] == b[2]);
  }
  static uint32_t shape_of(const Ranks& a, const Ranks& b, const Ranks& c) {
    return shared_axes(a, b) + 8 * shared_axes(a, c) + 64 * shared_axes(b, c);
  }

  /// Whether the corner is acute, right or obtuse.
  int angle_at(const Ranks& corner, const Ranks& a, const Ranks& b) const {
    int64_t sum = 0;
    for (int axis = 0; axis < 3; ++axis) {
      sum += (steps_of(a, axis) - steps_of(corner, axis)) * (steps_of(b, axis) - steps_of(corner, axis));
    }
    return sign_of(sum);
  }

  /// The vertex beyond the edge from `a` to `b` of a triangle whose third corner is `o`.
  uint32_t code_vertex(uint32_t in_source, const Ranks a, const Ranks b, const Ranks o, uint32_t origin) {
    Ranks ranks = coder_.reading() ? Ranks{} : source_.vertices[in_source];
    const uint32_t shape = shape_of(a, b, o), angles = context(angle_at(o, a, b), angle_at(a, o, b), angle_at(b, o, a));
    uint32_t choices = 0, known = 0;
    int last_miss = 0;
    for (const int axis : {0, 2, 1}) {
      const int64_t sa = steps_of(a, axis), sb = steps_of(b, axis), so = steps_of(o, axis);
      const int32_t across = rank_near(axis, sa + sb - so, a[axis]);
      std::array<int32_t, 2>& remembered = memories_[context(axis, known) % memories_.size()];
      const std::array guesses{a[axis],
                               b[axis],
                               o[axis],
                               across,
                               rank_near(axis, 2 * sa - so, a[axis]),
                               rank_near(axis, 2 * sb - so, b[axis]),
                               remembered[0],
                               remembered[1]};
      const uint32_t here = context(axis, choices);
      const size_t choice = ContextModel::guess(ranks[axis], guesses, [&](bool right, size_t i) {
        const int64_t reach = guesses[i] - a[axis];
        return guesses_.flag(right, {context(i, here, shape), context(i, here, origin, angles),
                                     context(i, here, shape, origin, angles, last_choices_),
                                     context(i, axis, magnitude(reach), sign_of(sa - sb), sa == so, sb == so),
                                     context(axis, a[axis], guesses[i]), context(axis, known, guesses[i])});
      });
      int64_t rank = choice < guesses.size() ? guesses[choice] : 0;
      if (choice == guesses.size()) {
        const int32_t expected = sa != sb ? across : a[axis];
        const int span = magnitude(std::max(std::abs(a[axis] - b[axis]), std::abs(a[axis] - o[axis])));
        const int64_t miss = misses_.number(
            ranks[axis] - expected, {context(axis, origin < 3 ? origin : 3), context(here, shape, sign_of(sa - so)),
                                     context(axis, span, sign_of(sa + sb - 2 * so), last_miss), context(axis, expected),
                                     context(axis, last_misses_[axis], last_miss)});
        last_misses_[axis] = last_miss = magnitude(miss);
        rank = expected + miss;
      }
      if (rank < 0 || rank >= std::ssize(source_.axes[axis].steps)) fail_damaged("a vertex is out of range");
      ranks[axis] = static_cast<int32_t>(rank);
      if (remembered[0] != rank) remembered = {ranks[axis], remembered[0]};
      choices = 16 * choices + static_cast<uint32_t>(choice) + 1;
      known = context(known, rank);
    }
    last_choices_ = choices;

    uint32_t& vertex = slot_of(ranks);
    if (vertex != kNoIndex) return vertex;
    vertex = static_cast<uint32_t>(vertices_.size());
    vertices_.push_back({ranks, in_source});
    mesh_.vertices.push_back(source_.place_of(ranks));
    if (2 * vertices_.size() > by_ranks_.size()) {
      by_ranks_.assign(4 * by_ranks_.size(), kNoIndex);
      for (uint32_t i = 0; i < vertices_.size(); ++i) slot_of(vertices_[i].ranks) = i;
    }
    return static_cast<uint32_t>(vertices_.size() - 1);
  }

  /// Where `by_ranks_` has that vertex, or would.
  uint32_t& slot_of(const Ranks& ranks) {
    for (size_t slot = uint64_t{context(ranks[0], ranks[1], ranks[2])} * by_ranks_.size() >> 32U;; ++slot) {
      uint32_t& vertex = by_ranks_[slot & (by_ranks_.size() - 1)];
      if (vertex == kNoIndex || vertices_[vertex].ranks == ranks) return vertex;
    }
  }

  void start_surface() {
    const auto corners = coder_.reading() ? std::array<uint32_t, 3>{} : source_.take_first();
    const uint32_t a = code_vertex(corners[0], last_start_, last_start_, last_start_, 0);
    last_start_ = vertices_[a].ranks;
    const uint32_t b = code_vertex(corners[1], last_start_, last_start_, last_start_, 1);
    const uint32_t c = code_vertex(corners[2], last_start_, vertices_[b].ranks, last_start_, 2);
    mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
    add_edge(a, b, c, 3);
    add_edge(b, c, a, 4);
    add_edge(c, a, b, 5);
  }

  /// Calls `visit(gate)` on the vertex's latest open gates, outward or inward, until it returns true.
  bool search_gates(uint32_t vertex, bool outward, auto&& visit) {
    uint32_t at = outward ? vertices_[vertex].latest_out : vertices_[vertex].latest_in;
    for (int searched = 0; at != kNoIndex && searched < kEdgesSearched; ++searched) {
      if (gates_[at].open && visit(gates_[at])) return true;
      at = outward ? gates_[at].earlier_out : gates_[at].earlier_in;
    }
    return false;
  }

  void add_edge(uint32_t from, uint32_t to, uint32_t opposite, int origin) {
    const bool closes = search_gates(to, true, [&](Gate& gate) {
      if (gate.to == from) gate.open = false;
      return !gate.open;
    });
    if (closes) return;
    gates_.push_back(
        {from, to, opposite, vertices_[from].latest_out, vertices_[to].latest_in, static_cast<uint8_t>(origin)});
    vertices_[from].latest_out = vertices_[to].latest_in = static_cast<uint32_t>(gates_.size() - 1);
  }

  void cross(size_t index) {
    if (!std::exchange(gates_[index].open, false)) return;
    const Gate gate = gates_[index];
    const Ranks a = vertices_[gate.from].ranks, b = vertices_[gate.to].ranks, o = vertices_[gate.opposite].ranks;
    const std::optional<uint32_t> beyond =
        coder_.reading() ? std::nullopt
                         : source_.take_beyond(vertices_[gate.to].in_source, vertices_[gate.from].in_source);
    const uint32_t shape = shape_of(a, b, o);
    const bool found = crossings_.flag(
        beyond.has_value(), {context(shape, gate.origin), context(gate.origin, angle_at(o, a, b), history_ & 15U),
                             context(shape, history_ & 3U, a[1], b[1]), context(gate.from), context(gate.to)});
    history_ = 2 * history_ + found;
    if (!found) return;

    uint32_t third = kNoIndex;
    int way = 0, tried = 0;
    for (; way < 2; ++way) {
      const bool joins = search_gates(way == 0 ? gate.from : gate.to, way == 1, [&](const Gate& side) {
        third = way == 0 ? side.from : side.to;
        const Ranks c = vertices_[third].ranks;
        const uint32_t angles = context(way, angle_at(a, b, c), angle_at(b, a, c), angle_at(c, a, b));
        const uint32_t facts = context(third == gate.opposite, tried++, gate.origin);
        return joins_.flag(beyond == vertices_[third].in_source,
                           {context(angles, facts), context(way, shape_of(a, b, c), shape),
                            context(angles, facts, shape_of(a, b, c), side.origin),
                            context(angles, shared_axes(c, o), angle_at(o, a, b), shape)});
      });
      if (joins) break;
    }
    if (way == 2) third = code_vertex(beyond.value_or(0), a, b, o, gate.origin);
    mesh_.indices.insert(mesh_.indices.end(), {gate.to, gate.from, third});
    add_edge(gate.from, third, gate.to, 6 + 2 * way);
    add_edge(third, gate.to, gate.from, 7 + 2 * way);
  }

  RangeCoder& coder_;
  RankedMesh source_;
  uint32_t count_ = coder_.code_size(source_.triangle_count(), limits::kTriangles, "triangles");
  ContextModel gaps_{coder_, count_}, crossings_{coder_, 8 * count_}, joins_{coder_, 2 * count_},
      guesses_{coder_, 32 * count_}, misses_{coder_, 16 * count_};
  Mesh mesh_;
  std::vector<Vertex> vertices_;
  std::vector<uint32_t> by_ranks_ = std::vector<uint32_t>(1024, kNoIndex);
  std::vector<Gate> gates_;
  /// The last two values of a coordinate, by a hash of the vertex's other coordinates so far.
  std::vector<std::array<int32_t, 2>> memories_ =
      std::vector<std::array<int32_t, 2>>(std::min(4 * count_, 1U << 20U) + 1);
  Ranks last_start_{};
  std::array<int, 3> last_misses_{};
  uint32_t last_choices_ = 0, history_ = 0;
};

}  // namespace

void write_mesh(RangeCoder& coder, RankedMesh mesh) { MeshCoder(coder, std::move(mesh)).code(); }

Mesh read_mesh(RangeCoder& coder) { return MeshCoder(coder, {}).code(); }

}  // namespace playheat
