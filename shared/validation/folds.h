#pragma once

#include "enjoyment/opinions.h"

namespace playheat {

/// How a study's rows are held out in turn. No fold splits a rated match.
struct Folds {
  std::vector<uint32_t> of_row;
  size_t count = 0;  ///< Below 2, nothing can be held out.
  bool by_map = false;
  /// For each row, its match, or its player where there are no matches. Rows of one are not independent.
  std::vector<uint32_t> units;
  std::string scheme;  ///< Such as "leaving out each of 9 maps in turn".
};

/// Each fold fits nearly the whole study, so a fold for every map would cost the square of their number.
inline constexpr size_t kMostMapsSingly = 12, kUsualFolds = 5;

/// By map, several to a fold if there are more than `most`; by match or tester if there is only one map. Without
/// `most`, a study of more than kMostMapsSingly maps gets kUsualFolds.
Folds make_folds(const Study& study, const Opinions& opinions, std::optional<size_t> most = {});

}  // namespace playheat
