#include "evaluating.h"
#include "expose.h"
#include "formats/codec/soundness.h"
#include "formats/heat_glb.h"
#include "review/review_site.h"
#include "review/rules.h"
#include "review/suggest/suggest.h"

namespace playheat {
namespace {

Review review_level(const Level& level, const Player& player, const Rules& rules) {
  check_level(level);
  return review_site(find_site(level, player), rules);
}

std::vector<Suggestion> suggest_edits(const Level& level, const Player& player, const SuggestOptions& options,
                                      const Progress& progress) {
  check_level(level);
  return suggest(level, player, options, progress);
}

Measurement measure_level(const Level& level, const Player& player, Vec3 from, Vec3 to) {
  check_level(level);
  return measure_between(shared_evaluator().site_of(level, player), from, to);
}

Measurement measure_on_foot(const Evaluation& evaluation, Vec3 from, Vec3 to) {
  check_soundness(evaluation);
  return measure_between(walked_site(evaluation.mesh, evaluation.floor, evaluation.player), from, to);
}

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
  /// Findings and timings, without a model. An evaluation holds the same.
  js::expose<&review_level>("review", "level, player, rules?");
  /// Edits that were found to cure the level's findings.
  js::expose<&suggest_edits>("suggest", "level, player, options?, progress?");
  /// Between two places in the level's frame.
  js::expose<&measure_level>("measure", "level, player, from, to");
  /// The same without the level, and so without jumps, drops or links.
  js::expose<&measure_on_foot>("measureOnFoot", "evaluation, from, to");
  js::expose<&parse_rules>("parseRules", "json");
  js::expose<&format_rules>("formatRules", "rules");
  /// The blocks and openings among `markers`, as boxes that line up with the level in an editor.
  js::expose<&edits_glb>("editsGlb", "frame, markers");
}

}  // namespace playheat
