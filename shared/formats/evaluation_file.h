// The .playheat file, which is also what a link carries. docs/formats.md describes it.
#pragma once

#include "base/archive.h"
#include "base/envelope.h"
#include "compare/comparison.h"

namespace playheat {

inline constexpr Format kEvaluationFormat{"PHEV", "evaluation", 5, 256'000'000};

/// All that a file or a link can hold.
struct EvaluationFile {
  Evaluation evaluation;
  std::optional<Evaluation> earlier;     ///< The version that it is compared with.
  std::optional<Comparison> comparison;  ///< Of the two. It needs `earlier`.
  PLAYHEAT_FIELDS(evaluation, earlier, comparison)
};

/// The evaluation, with any difference as its last layer and in place of an older one.
Evaluation with_difference(const EvaluationFile& file);

/// As below, for both versions. With `for_link`, they share the room of one link.
Bytes encode_file(const EvaluationFile& file, bool for_link = false);
EvaluationFile decode_file(std::span<const uint8_t> bytes);

/// Rounds positions and values, so decoding gives back nearly the same; encoding that again gives the same bytes.
Bytes encode_evaluation(const Evaluation& evaluation);
/// The same if its payload fits in `room` bytes. If not, it rounds more coarsely, then thins the floor and simplifies
/// the mesh, and adds a notice of what was lost.
Bytes encode_to_fit(const Evaluation& evaluation, size_t room);
/// Fits in a link of 200,000 characters.
Bytes encode_for_link(const Evaluation& evaluation);
/// Of a comparison, gives the new version `with_difference`. Every index and size in the result is sound. Throws
/// cut_off, damaged, newer_version, too_large or bad_input.
Evaluation decode_evaluation(std::span<const uint8_t> bytes);

}  // namespace playheat
