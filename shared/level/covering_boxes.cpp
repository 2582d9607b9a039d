// The piece is cut along lines of constant z, which gives its exact extent on each. Rows that agree become one box.
#include "level/covering_boxes.h"

namespace playheat {
namespace {

constexpr float kFinestRow = 0.125F, kMostRows = 4000, kMostCuts = 2e6F, kSkin = 0.05F;

/// Where the triangle meets the line, in parts that each rise at most `rise`.
void add_cut(const Triangle& triangle, float z, float rise, std::vector<Box>& cuts) {
  std::vector<Vec3> ends;
  for (size_t i = 0; i < 3; ++i) {
    const Vec3 a = triangle[i], b = triangle[(i + 1) % 3];
    if ((a.z <= z) != (b.z <= z)) ends.push_back(a + (b - a) * ((z - a.z) / (b.z - a.z)));
  }
  if (ends.size() < 2) return;
  const Vec3 span = ends[1] - ends[0];
  const int parts = static_cast<int>(std::clamp(std::min(std::abs(span.x), std::abs(span.y)) / rise, 1.0F, 32.0F));
  for (int i = 0; i < parts; ++i) {
    Box& cut = cuts.emplace_back();
    for (const int end : {i, i + 1}) cut.add(ends[0] + span * (static_cast<float>(end) / static_cast<float>(parts)));
  }
}

/// Joins the cuts that lie over one another, as a volume's top and bottom do, or side by side at about one height.
std::vector<Box> runs_of(std::vector<Box> cuts, float slack) {
  constexpr float kTouch = 0.01F;
  std::ranges::sort(cuts, {}, [](const Box& cut) { return std::pair(cut.low.x, cut.low.y); });
  std::vector<Box> runs;
  float thickness = 0;
  for (const Box& cut : cuts) {
    Box both = runs.empty() ? Box{} : runs.back();
    const float gap = cut.low.x - both.high.x;
    both.add(cut);
    if (gap > kTouch ||
        (gap > -kTouch && both.size().y > thickness + slack && std::min(cut.size().x, runs.back().size().x) > kTouch)) {
      runs.push_back(cut);
      thickness = cut.size().y;
    } else {
      runs.back() = both;
      if (gap <= -kTouch) thickness = both.size().y;
    }
  }
  return runs;
}

/// The lowest of some places on the bed below a sheet.
float bed_below(const Box& sheet, const RayCaster& bed) {
  constexpr float kDeepest = 100, kDepthWithoutBed = 3;
  const int across = static_cast<int>(std::clamp(2 * sheet.size().x, 1.0F, 24.0F)),
            along = static_cast<int>(std::clamp(2 * sheet.size().z, 1.0F, 24.0F));
  float depth = 0;
  for (int i = 0; i < across * along; ++i) {
    const int column = i % across, row = i / across;
    const Vec3 place =
        sheet.low + Vec3{sheet.size().x * (column + 0.51F) / across, 0, sheet.size().z * (row + 0.48F) / along};
    const Hit hit = bed.cast(place, {0, -1, 0}, kDeepest);
    depth = std::max(depth, hit ? hit.distance : kDepthWithoutBed);
  }
  return sheet.low.y - depth;
}

}  // namespace

std::vector<Box> covering_boxes(const Piece& piece, const RayCaster* bed) {
  const Vec3 size = piece.box.size();
  if (size.z <= 0) return {};
  float crossings = 0;
  for (const Triangle& triangle : piece.triangles) crossings += bounds(triangle).size().z / size.z;
  const float count = std::ceil(std::min({size.z / kFinestRow, kMostRows, kMostCuts / crossings}));
  const float width = size.z / count;
  // How far a box may reach past the shape, which bounds the number of boxes along a slanted edge.
  const float slack = std::max(0.3F, std::max(size.x, size.z) / 1000);

  std::vector<std::vector<Box>> rows(static_cast<size_t>(count));
  const auto edge = [&](float row) { return piece.box.low.z + row * width; };
  for (const Triangle& triangle : piece.triangles) {
    const Box box = bounds(triangle);
    for (auto row = static_cast<size_t>((box.low.z - edge(0)) / width); row < rows.size() && edge(row) <= box.high.z;
         ++row) {
      add_cut(triangle, edge(row + 0.5F), slack, rows[row]);
    }
  }

  struct Growing {
    Box first, all;
  };
  std::vector<Box> boxes;
  std::vector<Growing> open;
  for (size_t row = 0; row <= rows.size(); ++row) {
    std::vector<Growing> still_open;
    auto before = open.begin();
    for (Box run : row < rows.size() ? runs_of(std::move(rows[row]), slack) : std::vector<Box>{}) {
      if (run.size().x <= 0) continue;
      std::tie(run.low.z, run.high.z) = std::pair(edge(row), edge(row + 1));
      while (before != open.end() && before->first.low.x < run.low.x - slack) boxes.push_back(before++->all);
      const auto agrees = [&](Vec3 a, Vec3 b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= slack; };
      const bool goes_on =
          before != open.end() && agrees(before->first.low, run.low) && agrees(before->first.high, run.high);
      still_open.push_back(goes_on ? *before++ : Growing{run, run});
      still_open.back().all.add(run);
    }
    while (before != open.end()) boxes.push_back(before++->all);
    open = std::move(still_open);
  }
  for (Box& box : boxes) {
    box.low.y = (bed && box.size().y < 2 * slack ? bed_below(box, *bed) : box.low.y) - kSkin;
    box.high.y += kSkin;
  }
  return boxes;
}

}  // namespace playheat
