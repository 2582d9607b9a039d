#include "telemetry/axes.h"

#include "table/cells.h"
#include "table/table.h"

namespace playheat {
namespace {

constexpr std::string_view kAxisNames = "xyz";

bool read_term(std::string_view term, int axis, Axes& axes) {
  const size_t letter = term.find_first_of(kAxisNames);
  if (letter == std::string_view::npos) return false;
  const std::string_view before = term.substr(0, letter), after = term.substr(letter + 1);
  const bool bare = before.empty() || before == "+" || before == "-";
  const auto factor = parse_number(text(before, bare ? "1" : ""));
  const auto offset = after.empty() ? 0.0 : after.find_first_of("+-") == 0 ? parse_number(after) : std::nullopt;
  if (!factor || !offset || *factor == 0 || std::abs(*factor) > 1e9 || std::abs(*offset) > 1e12) return false;
  axes.source[axis] = static_cast<int>(kAxisNames.find(term[letter]));
  axes.factor[axis] = *factor;
  axes.offset[axis] = *offset;
  return true;
}

}  // namespace

Axes Axes::then(const Axes& next) const {
  Axes both{.offset = next(offset)};
  for (int axis = 0; axis < 3; ++axis) {
    both.source[axis] = source[next.source[axis]];
    both.factor[axis] = next.factor[axis] * factor[next.source[axis]];
  }
  return both;
}

Axes parse_axes(std::string_view setting) {
  std::string plain = lower_case(setting);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '*'; });
  RowReader terms(plain, ',');
  Axes axes;
  bool sound = terms.next() && terms.cells().size() == 3;
  for (int axis = 0; sound && axis < 3; ++axis) sound = read_term(terms.cells()[axis], axis, axes);
  if (!sound || !std::ranges::is_permutation(axes.source, Axes{}.source)) {
    fail(Fault::bad_input, "the telemetry axes are ", quoted_cell(setting),
         R"(, but must name x, y and z once each, as in "-x,z,y". Each may have a scale and an offset, as in )"
         R"("0.01x,0.01z-0.9,0.01y".)");
  }
  return axes;
}

std::string format_axes(const Axes& axes) {
  std::vector<std::string> terms;
  for (int axis = 0; axis < 3; ++axis) {
    const std::string size = shortest(std::abs(axes.factor[axis]));
    const double offset = axes.offset[axis];
    terms.push_back(text(axes.factor[axis] < 0 ? "-" : "", size == "1" ? "" : size, kAxisNames[axes.source[axis]],
                         offset > 0 ? "+" : "",
                         offset == 0              ? ""
                         : std::abs(offset) < 1e4 ? shortest(offset)
                                                  : fixed(offset, 2)));
  }
  return joined(terms, ",");
}

}  // namespace playheat
