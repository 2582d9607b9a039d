#pragma once

#include "validation/findings.h"

namespace playheat {

/// The findings in sentences, for a model's card.
HeldOut verdict_of(const Findings& findings);

/// Such as "40 ratings, 120 marked moments and 3 paintings".
std::string opinions_counted(uint32_t ratings, uint32_t pairs, uint32_t marks, uint32_t paintings);

/// 0.123 as "12.3%".
std::string percentage(double share);

}  // namespace playheat
