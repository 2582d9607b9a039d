#include "formats/heat_csv.h"

#include "base/text.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// As `fixed` does, but ten times as fast: a large level has millions of numbers.
void add_fixed(std::string& csv, double value, int decimals) {
  double scale = 1;
  for (int i = 0; i < decimals; ++i) scale *= 10;
  const double whole = std::rint(std::abs(value) * scale);
  if (whole > 1e15) {
    csv += fixed(value, decimals);
    return;
  }
  std::array<char, 24> digits{};
  size_t first = digits.size();
  auto left = static_cast<uint64_t>(whole);
  for (int place = 0; left > 0 || place <= decimals; ++place, left /= 10) {
    if (place == decimals && place > 0) digits[--first] = '.';
    digits[--first] = static_cast<char>('0' + left % 10);
  }
  if (value < 0 && whole > 0) digits[--first] = '-';
  csv.append(&digits[first], digits.size() - first);
}

/// To six significant digits, with no exponent unless it is tiny or huge.
void add_short(std::string& csv, double value) {
  const double size = std::abs(value);
  if (size != 0 && (size < 1e-4 || size >= 1e5)) {
    csv += shortest(value);
    return;
  }
  constexpr std::array kTens{1e-3, 1e-2, 1e-1, 1.0, 1e1, 1e2, 1e3, 1e4};
  add_fixed(csv, value, 9 - static_cast<int>(std::ranges::upper_bound(kTens, size) - kTens.begin()));
  while (csv.back() == '0') csv.pop_back();
  if (csv.back() == '.') csv.pop_back();
}

}  // namespace

std::string heat_csv(const Evaluation& evaluation) {
  const FloorPlan& floor = evaluation.floor;
  // Enough to place a point within a thousandth of a cell, whatever the unit.
  const int decimals = static_cast<int>(
      std::clamp(std::ceil(std::log10(1000 * evaluation.frame.metres_per_unit / floor.spacing)), 0.0, 15.0));

  std::string csv = "x,y,z,area";
  for (const Layer& layer : evaluation.layers) csv += ',' + text_cell(layer.id);
  csv += '\n';
  for (size_t point = 0; point < floor.size(); ++point) {
    const Vec3d at = evaluation.frame.to_file(floor.points[point]);
    for (int axis = 0; axis < 3; ++axis) {
      add_fixed(csv, at[axis], decimals);
      csv += ',';
    }
    add_short(csv, floor.areas[point]);
    for (const Layer& layer : evaluation.layers) {
      csv += ',';
      if (std::isfinite(layer.values[point])) add_short(csv, layer.values[point]);
    }
    csv += '\n';
  }
  return csv;
}

}  // namespace playheat
