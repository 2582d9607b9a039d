#pragma once

#include "study/read/read_study.h"

namespace playheat::cli {

/// On white.
RgbImage decode_picture(std::span<const uint8_t> png);

}  // namespace playheat::cli
