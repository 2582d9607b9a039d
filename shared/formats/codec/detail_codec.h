// The smaller parts of an evaluation. A reader passes them empty.
#pragma once

#include "evaluation/evaluation.h"
#include "formats/codec/floor_scan.h"
#include "formats/codec/range_coder.h"

namespace playheat {

/// Names, markers, notes and the like, as base/archive.h lays them out.
void code_description(RangeCoder& coder, Bytes& bytes);
void code_reasons(RangeCoder& coder, const FloorScan& scan, std::vector<uint8_t>& codes);
void code_paths(RangeCoder& coder, const FloorScan& scan, std::vector<std::vector<uint32_t>>& paths);

}  // namespace playheat
