#include "compare/comparison.h"
#include "display/heat_surface.h"
#include "display/palette.h"
#include "expose.h"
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
  /// A .playheat file.
  js::expose<&encode_evaluation>("encodeEvaluation", "evaluation");
  /// A .playheat file, with the mesh simplified if a link would be too long otherwise.
  js::expose<&encode_for_link>("encodeForLink", "evaluation");
  js::expose<&decode_evaluation>("decodeEvaluation", "bytes");
  js::expose<&heat_csv>("heatCsv", "evaluation");
  /// Vertex-coloured, to lie on the level in an editor.
  js::expose<&heat_glb>("heatGlb", "evaluation, layer?, palette?");
  js::expose<&heat_surface>("heatSurface", "evaluation");
  js::expose<&palettes>("palettes");
  /// Of `layer`, or of the first. `regridded` stands in for `after`, but the result is placed on `after`'s floor.
  js::expose<&compare_versions>("compare", "before, after, layer?, regridded?");
}

}  // namespace playheat
