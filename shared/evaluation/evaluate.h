#pragma once

#include <memory>

#include "base/progress.h"
#include "evaluation/evaluation.h"
#include "telemetry/track.h"

namespace playheat {

struct Model;
struct Site;

struct EvaluateOptions {
  std::optional<Player> player;  ///< The model's, if absent.
  uint32_t paths = 10'000;       ///< 1 to limits::kPaths.
  uint32_t seed = 1;
  std::optional<Telemetry> telemetry;  ///< Of this very level.
  Rules rules;
  PlaytestQuery query;
  /// Whether telemetry that can't be used is only reported, in the evaluation's `playtest`.
  bool carries_on = false;
};

/// What a query changes in an evaluation.
struct PlaytestView {
  std::vector<Layer> layers;  ///< All the measured ones.
  std::vector<std::vector<uint32_t>> paths;
  PlaytestReport report;
  /// False if `traffic`, `chokepoint`, `played_enjoyment` and the paths were left blank, to be quick.
  bool complete = true;
  PLAYHEAT_FIELDS(layers, paths, report, complete)
};

/// The surfaces that are drawn.
Mesh visible_mesh(const Level& level);

/// Paints levels. It remembers the last one, and redoes only what an edit or another model makes stale.
class Evaluator {
 public:
  Evaluator();
  ~Evaluator();

  Evaluation evaluate(const Level& level, const Model& model, const EvaluateOptions& options = {},
                      const Progress& progress = {});
  /// Coarse heat to show while a large level is evaluated, with no review. Nothing if the level is not large.
  static std::optional<Evaluation> draft(const Level& level, const Model& model, std::optional<Player> player,
                                         const Progress& progress = {});
  /// The last evaluation's playtest under another query, or nothing if it had none or another level has come since.
  /// `quick` leaves out what takes longest.
  std::optional<PlaytestView> filter(const PlaytestQuery& query, bool quick = false);
  /// The level as `player` walks it, which is remembered too. It is valid until the next call.
  const Site& site_of(const Level& level, const Player& player);

 private:
  struct Memory;

  void remember(const Level& level, const Player& player, const Progress& progress);

  std::unique_ptr<Memory> memory_;
  float widening_ = 1;
};

}  // namespace playheat
