// In Z-order, the cells to the west and north come first, and a point mostly resembles theirs.
#include "formats/codec/floor_codec.h"

#include "base/limits.h"
#include "formats/codec/context_model.h"
#include "formats/codec/rounded.h"
#include "formats/codec/sort_by_first.h"

namespace playheat {
namespace {

/// Walks to a cell's higher storeys are listed one by one, which bounds the search.
constexpr uint32_t kStoreysSearched = 32;
constexpr uint64_t kMostWalksPerPoint = 16;

using Walk = std::array<uint32_t, 2>;

/// The cell after this one in Z-order.
GridCell next_in_z_order(GridCell cell) {
  for (int32_t bit = 1; bit < GridCell::kFarthest / 2; bit *= 2) {
    cell.x ^= bit;
    if ((cell.x & bit) != 0) break;
    cell.z ^= bit;
    if ((cell.z & bit) != 0) break;
  }
  return cell;
}

class RoundedFloor {
 public:
  RoundedFloor(const FloorPlan& floor, int height_exponent, int cell_bits) {
    const double least = std::ldexp(1.0, -cell_bits);
    std::vector<float> heights, offsets, shares;
    for (uint32_t point = 0; point < floor.size(); ++point) {
      const GridCell cell = cells_.emplace_back(grid_cell(floor, point));
      const double width = floor.cell_width(point);
      const Vec3 p = floor.points[point];
      heights.push_back(p.y);
      for (const double offset : {p.x / width - cell.x - 0.5, p.z / width - cell.z - 0.5}) {
        offsets.push_back(static_cast<float>(std::clamp(offset, least - 0.5, 0.5 - least)));
      }
      shares.push_back(static_cast<float>(std::clamp(floor.areas[point] / (width * width), least, 16.0)));
    }
    spacing_ = floor.spacing;
    heights_ = {heights, height_exponent};
    offsets_ = {offsets, -cell_bits};
    shares_ = {shares, -cell_bits};
    for (size_t i = 0; i < floor.walks.size(); i += 2) walks_.push_back({floor.walks[i + 1], floor.walks[i]});
    walks_ = distinct_by_first(walks_, floor.size());
  }

  FloorPlan floor() const {
    FloorPlan floor{.spacing = spacing_};
    for (uint32_t point = 0; point < cells_.size(); ++point) {
      const GridCell cell = cells_[point];
      floor.coarseness.push_back(static_cast<uint8_t>(cell.coarseness));
      const double width = floor.cell_width(point), dx = offsets_[2 * point], dz = offsets_[2 * point + 1];
      if (std::max(std::abs(dx), std::abs(dz)) >= 0.5) fail_damaged("a floor point is outside its cell");
      floor.points.push_back({static_cast<float>((cell.x + 0.5 + dx) * width), heights_[point],
                              static_cast<float>((cell.z + 0.5 + dz) * width)});
      floor.areas.push_back(static_cast<float>(shares_[point] * width * width));
    }
    std::vector<Walk> walks;
    walks.reserve(walks_.size());
    for (const auto& [later, earlier] : walks_) walks.push_back({earlier, later});
    floor.walks.reserve(2 * walks.size());
    for (const Walk& walk : distinct_by_first(walks, cells_.size())) {
      for (const uint32_t end : walk) floor.walks.push_back(end);
    }
    return floor;
  }

 protected:
  float spacing_ = 0;
  std::vector<GridCell> cells_;
  Rounded heights_, offsets_, shares_;
  std::vector<Walk> walks_;  ///< The later point first.
};

class FloorCoder : public RoundedFloor {
 public:
  FloorCoder(RangeCoder& coder, const FloorPlan& floor, int height_exponent, int cell_bits)
      : RoundedFloor(floor, height_exponent, cell_bits),
        coder_(coder),
        count_(coder.code_size(floor.size(), limits::kFloorPoints, "floor points")) {}

  void code() {
    spacing_ = std::bit_cast<float>(coder_.code_bits(std::bit_cast<uint32_t>(spacing_), 32));
    if (!(spacing_ > 1e-4F && spacing_ < 1e6F)) fail_damaged("its floor's spacing is out of range");
    cells_.resize(count_);
    heights_.code_header(coder_, count_);
    offsets_.code_header(coder_, 2 * size_t{count_});
    shares_.code_header(coder_, count_);
    steps_per_cell_ = static_cast<int64_t>(std::min(std::ldexp(double{spacing_}, -heights_.exponent), 1e9)) + 1;
    for (uint32_t point = 0; point < count_; ++point) {
      code_cell(point);
      code_height(point);
      table_.add(cells_[point], point);
    }
    for (uint32_t point = 0; point < count_; ++point) code_place_in_cell(point);
    code_walks();
  }

 private:
  uint32_t storeys(GridCell cell) const { return std::min(table_.at(cell).size(), 4U); }

  /// Steps through the cells in Z-order, asking of each whether it has another point, or else jumps.
  void code_cell(uint32_t point) {
    constexpr int kCellsStepped = 48;
    const GridCell wanted = cells_[point];
    GridCell cell = point == 0 ? GridCell{} : cells_[point - 1];
    const GridCell last = cell;
    for (int stepped = 0; stepped < kCellsStepped; ++stepped, cell = next_in_z_order(cell)) {
      const uint32_t own = storeys(cell), west = storeys(cell.beside(-1, 0)), north = storeys(cell.beside(0, -1));
      const uint32_t near = context(own, west, north);
      const uint32_t corners =
          context(near, storeys(cell.beside(-1, -1)), storeys(cell.beside(1, -1)), cell.x & 1, cell.z & 1);
      const uint32_t far = context(corners, storeys(cell.beside(-2, 0)), storeys(cell.beside(0, -2)));
      if (occupied_.flag(cell == wanted, {context(near, magnitude(stepped)), corners, far})) {
        cells_[point] = cell;
        return;
      }
    }
    const int64_t coarseness = jumps_.number(wanted.coarseness, {context(0, last.coarseness)});
    if (coarseness < 0 || coarseness > GridCell::kCoarsest) fail_damaged("a cell's width is out of range");
    const auto jump = [&](int32_t to, int32_t from, int axis) {
      const int64_t start = (int64_t{from} << last.coarseness) >> coarseness;
      const int64_t end = start + jumps_.number(to - start, {context(axis), context(axis, from & 7)});
      if (std::abs(end) >= GridCell::kFarthest / 2) fail_damaged("a cell is out of range");
      return static_cast<int32_t>(end);
    };
    cells_[point] = {jump(wanted.x, last.x, 1), jump(wanted.z, last.z, 2), static_cast<int32_t>(coarseness)};
  }

  /// The cell's point that is closest to `height` and above `floor`, or kNoPoint.
  uint32_t closest_in(GridCell cell, int64_t height, int64_t floor = Rounded::kMissing) const {
    const CellTable::Stack stack = table_.at(cell);
    uint32_t best = kNoPoint;
    for (uint32_t point = stack.begin; point < std::min(stack.end, stack.begin + kStoreysSearched); ++point) {
      const int64_t y = heights_.steps[point];
      if (y > floor && (best == kNoPoint || std::abs(y - height) < std::abs(heights_.steps[best] - height)))
        best = point;
    }
    return best;
  }

  void code_height(uint32_t point) {
    const GridCell cell = cells_[point];
    const bool stacked = point > 0 && cells_[point - 1] == cell;
    const int64_t previous = point == 0 ? 0 : heights_.steps[point - 1];
    const int64_t floor = stacked ? previous + steps_per_cell_ : Rounded::kMissing;
    const auto height_in = [&](int32_t dx, int32_t dz, int64_t near, int64_t otherwise) {
      const uint32_t other = closest_in(cell.beside(dx, dz), near, floor);
      return other == kNoPoint ? otherwise : heights_.steps[other];
    };
    const int64_t west = height_in(-1, 0, floor, height_in(0, -1, floor, previous));
    const int64_t north = height_in(0, -1, west, west), corner = height_in(-1, -1, west, west);
    const int64_t plane = west + north - corner;
    const std::array<int64_t, 6> guesses{plane,
                                         west,
                                         north,
                                         2 * west - height_in(-2, 0, west, west),
                                         2 * north - height_in(0, -2, north, north),
                                         height_in(1, -1, floor, previous)};
    const uint32_t shape =
        context(stacked, west == north, west == corner, north == corner, west == guesses[3], north == guesses[4]);
    const uint32_t stacks = context(stacked, storeys(cell.beside(-1, 0)), storeys(cell.beside(0, -1)));
    const int64_t actual = heights_.steps[point];
    const size_t choice = ContextModel::guess(actual, guesses, [&](bool right, size_t i) {
      return height_guesses_.flag(right, {context(i, shape, last_choice_), context(i, shape, stacks),
                                          context(guesses[i], west), context(i, last_miss_, last_choice_)});
    });
    int64_t miss = 0;
    if (choice == guesses.size()) {
      miss =
          height_misses_.number(actual - plane, {context(shape, stacks), context(last_miss_, stacked), context(plane),
                                                 context(magnitude(west - north), magnitude(west - guesses[3]))});
      last_miss_ = magnitude(miss);
    }
    heights_.steps[point] = Rounded::checked(choice < guesses.size() ? guesses[choice] : plane + miss);
    last_choice_ = choice;
  }

  /// A wall or an edge is what pushes a point aside and trims its area, and it shows as a missing neighbour.
  void code_place_in_cell(uint32_t point) {
    std::array<uint32_t, 9> around{};
    uint32_t present = 0;
    for (int32_t i = 0; i < 9; ++i) {
      const uint32_t other = closest_in(cells_[point].beside(i % 3 - 1, i / 3 - 1), heights_.steps[point]);
      const bool level = other != kNoPoint && std::abs(rise_between(point, other)) < steps_per_cell_;
      present = 2 * present + level;
      around[i] = level && other < point ? other : kNoPoint;
    }
    const uint32_t north = around[1], west = around[3];
    const auto offset_of = [&](uint32_t other, int axis) {
      return other == kNoPoint ? 999 : offsets_.steps[2 * other + axis];
    };
    int32_t across = 0;
    for (int axis = 0; axis < 2; ++axis) {
      int32_t& offset = offsets_.steps[2 * point + axis];
      const int32_t beside = offset_of(axis == 0 ? north : west, axis),
                    behind = offset_of(axis == 0 ? west : north, axis);
      const uint32_t line = context(axis, axis == 0 ? cells_[point].x : cells_[point].z);
      offset = Rounded::checked(offset_model_.number(
          offset, {context(axis, present, sign_of(across)), context(axis, beside, sign_of(behind), across != 0),
                   context(line, present), context(axis, present, beside, behind), context(axis, present, across)}));
      across = offset;
    }
    const auto share_of = [&](uint32_t other) { return other == kNoPoint ? 0 : shares_.steps[other]; };
    const int32_t whole = shares_.exponent > -20 && shares_.exponent <= 0 ? 1 << -shares_.exponent : 0;
    const int32_t dx = offsets_.steps[2 * point], dz = offsets_.steps[2 * point + 1];
    shares_.steps[point] = Rounded::checked(
        whole - share_model_.number(int64_t{whole} - shares_.steps[point],
                                    {context(present, dx != 0, dz != 0), context(std::abs(dx), std::abs(dz)),
                                     context(share_of(north), dx == offset_of(north, 0), present),
                                     context(share_of(west), dz == offset_of(west, 1), present),
                                     context(share_of(north), share_of(west), dx, dz)}));
  }

  int64_t rise_between(uint32_t a, uint32_t b) const { return int64_t{heights_.steps[a]} - heights_.steps[b]; }

  /// Asks of each earlier point in a touching cell whether a walk joins it, then lists any other walks.
  void code_walks() {
    const uint64_t most = kMostWalksPerPoint * cells_.size();
    std::vector<Walk> found;
    auto next = walks_.begin();
    for (uint32_t point = 0; point < cells_.size(); ++point) {
      const auto first = next;
      while (next != walks_.end() && (*next)[0] == point) ++next;
      const GridCell own = cells_[point];
      const uint32_t pushed = context(sign_of(offsets_.steps[2 * point]), sign_of(offsets_.steps[2 * point + 1]));
      uint32_t answers = 1;
      table_.visit_around(own, [&](GridCell cell, CellTable::Stack stack) {
        const uint32_t way = cell.coarseness == own.coarseness ? context(cell.x - own.x, cell.z - own.z) : 0;
        for (uint32_t other = stack.begin; other < std::min({point, stack.end, stack.begin + kStoreysSearched});
             ++other) {
          const int64_t rise = (8 * std::abs(rise_between(point, other)) / steps_per_cell_) >> own.coarseness;
          if (rise > 32) continue;
          const int32_t dx = offsets_.steps[2 * other], dz = offsets_.steps[2 * other + 1];
          const bool joined =
              walk_model_.flag(std::find(first, next, Walk{point, other}) != next,
                               {context(rise, way), context(way, pushed, sign_of(dx), sign_of(dz), magnitude(rise)),
                                context(way, answers, magnitude(rise), pushed), context(rise_between(point, other)),
                                context(way, offsets_.steps[2 * point] - dx, offsets_.steps[2 * point + 1] - dz)});
          answers = 2 * answers + joined;
          if (joined) found.push_back({point, other});
        }
      });
      if (found.size() > most) fail_damaged("its floor has too many walks");
    }
    std::vector<Walk> others;
    if (!coder_.reading())
      std::ranges::set_difference(walks_, distinct_by_first(found, count_), std::back_inserter(others));
    others.resize(coder_.code_size(others.size(), most - found.size(), "further walks"));
    int64_t last = 0;
    for (auto& [later, earlier] : others) {
      last += jumps_.number(later - last, {3});
      const int64_t back = jumps_.number(int64_t{later} - earlier, {4});
      if (last >= std::ssize(cells_) || back <= 0 || back > last) fail_damaged("a walk is out of range");
      found.push_back({static_cast<uint32_t>(last), static_cast<uint32_t>(last - back)});
    }
    walks_ = std::move(found);
  }

  RangeCoder& coder_;
  uint32_t count_;
  ContextModel occupied_{coder_, count_}, jumps_{coder_, count_}, height_guesses_{coder_, 2 * count_},
      height_misses_{coder_, 4 * count_}, offset_model_{coder_, 8 * count_}, share_model_{coder_, 8 * count_},
      walk_model_{coder_, 2 * count_};
  CellTable table_;
  int64_t steps_per_cell_ = 1;
  size_t last_choice_ = 0;
  int last_miss_ = 0;
};

}  // namespace

FloorPlan code_floor(RangeCoder& coder, const FloorPlan& floor, int height_exponent, int cell_bits) {
  FloorCoder floor_coder(coder, floor, height_exponent, cell_bits);
  floor_coder.code();
  return floor_coder.floor();
}

FloorPlan rounded_floor(const FloorPlan& floor, int height_exponent, int cell_bits) {
  return RoundedFloor(floor, height_exponent, cell_bits).floor();
}

}  // namespace playheat
