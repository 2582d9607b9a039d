#pragma once

#include "formats/codec/ranked_mesh.h"

namespace playheat {

void write_mesh(RangeCoder& coder, RankedMesh mesh);
Mesh read_mesh(RangeCoder& coder);

}  // namespace playheat
