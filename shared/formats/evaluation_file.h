// The .playheat file, which is also what a link carries. docs/formats.md describes it.
#pragma once

#include "base/archive.h"
#include "base/envelope.h"
#include "evaluation/evaluation.h"

namespace playheat {

inline constexpr Format kEvaluationFormat{"PHEV", "evaluation", 3, 256'000'000};

/// Rounds positions and values, so decoding gives back nearly the same; encoding that again gives the same bytes.
Bytes encode_evaluation(const Evaluation& evaluation);
/// The same if its payload fits in `room` bytes. If not, it rounds more coarsely, then thins the floor and simplifies
/// the mesh, and adds a notice of what was lost.
Bytes encode_to_fit(const Evaluation& evaluation, size_t room);
/// Fits in a link of 200,000 characters.
Bytes encode_for_link(const Evaluation& evaluation);
/// Every index and size in the result is sound. Throws cut_off, damaged, newer_version, too_large or bad_input.
Evaluation decode_evaluation(std::span<const uint8_t> bytes);

}  // namespace playheat
