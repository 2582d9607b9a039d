#include "compare/comparison.h"
#include "convert.h"
#include "display/heat_surface.h"
#include "display/palette.h"
#include "formats/evaluation_file.h"
#include "formats/heat_csv.h"
#include "formats/heat_glb.h"

namespace playheat {
namespace {

Comparison compare_versions(const Evaluation& before, const Evaluation& after, std::string_view layer,
                            const std::optional<Evaluation>& regridded) {
  if (!regridded) return compare(before, after, layer);
  return carried_over(compare(before, *regridded, layer), *regridded, after);
}

}  // namespace

EMSCRIPTEN_BINDINGS(sharing) {
  js::expose<&encode_evaluation>("encodeEvaluation");
  js::expose<&encode_for_link>("encodeForLink");
  js::expose<&decode_evaluation>("decodeEvaluation");
  js::expose<&heat_csv>("heatCsv");
  js::expose<&heat_glb>("heatGlb");
  js::expose<&heat_surface>("heatSurface");
  js::expose<&palettes>("palettes");
  js::expose<&compare_versions>("compare");
}

}  // namespace playheat
