#include "compare/comparison.h"
#include "display/layout.h"
#include "display/palette.h"
#include "expose.h"
#include "formats/evaluation_file.h"
#include "formats/heat_csv.h"
#include "formats/heat_glb.h"
#include "formats/link.h"
#include "playtest/privacy.h"

namespace playheat {
namespace {

Comparison compare_versions(const Evaluation& before, const Evaluation& after, std::string_view layer,
                            const std::optional<Evaluation>& regridded) {
  return compare(before, after, layer, regridded ? [&](const Frame& /*frame*/) { return regridded; } : Regrid());
}

Evaluation with_defaults(const Evaluation& evaluation) { return evaluation; }

}  // namespace

EMSCRIPTEN_BINDINGS(sharing) {
  /// A .playheat file.
  js::expose<&encode_evaluation>("encodeEvaluation", "evaluation");
  /// A .playheat file, with the mesh simplified if a link would be too long otherwise.
  js::expose<&encode_for_link>("encodeForLink", "evaluation");
  js::expose<&decode_evaluation>("decodeEvaluation", "bytes");
  /// A .playheat file that may also hold an earlier version and its comparison.
  js::expose<&encode_file>("encodeFile", "file, forLink?");
  js::expose<&decode_file>("decodeFile", "bytes");
  /// The evaluation with any difference as its last layer, for `heatCsv` and `heatGlb`.
  js::expose<&with_difference>("withDifference", "file");
  /// With the defaults of any fields that it lacks, as one does that an earlier release gave.
  js::expose<&with_defaults>("withDefaults", "evaluation");
  /// What a file or link keeps of a playtest: no tracks and no names, unless its query sends them.
  js::expose<&as_sent>("playtestAsSent", "report");
  /// One HTML file that opens offline. `viewer` is the text of the site's viewer.html.
  js::expose<&write_page>("writePage", "viewer, title, document");
  /// `base` is the page's address.
  js::expose<&write_link>("writeLink", "base, body");
  /// Undefined if the address has no fragment.
  js::expose<&read_link>("readLink", "address");
  js::expose<&works_only_here>("worksOnlyHere", "address");
  js::expose<&heat_csv>("heatCsv", "evaluation");
  /// Vertex-coloured, to lie on the level in an editor.
  js::expose<&heat_glb>("heatGlb", "evaluation, layer?, palette?");
  js::expose<static_cast<HeatSurface (*)(const Evaluation&)>(heat_surface)>("heatSurface", "evaluation");
  /// The heat surface, with the storeys and what a picture should show.
  js::expose<&lay_out>("layOut", "evaluation");
  js::expose<&legend_of>("legend", "layer, card");
  /// Ends for the layer's scale that suit its own values. Undefined if it has no unit.
  js::expose<&fitted_ends>("fittedEnds", "layer");
  js::expose<&palettes>("palettes");
  /// Of `layer`, or of the first. `regridded` stands in for `after`, but the result is placed on `after`'s floor.
  js::expose<&compare_versions>("compare", "before, after, layer?, regridded?");
}

}  // namespace playheat
