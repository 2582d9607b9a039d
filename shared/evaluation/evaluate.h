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
};

/// The surfaces that are drawn.
Mesh visible_mesh(const Level& level);

/// Paints levels. It remembers the last one, and redoes only what a changed marker or model makes stale.
class Evaluator {
 public:
  Evaluator();
  ~Evaluator();

  Evaluation evaluate(const Level& level, const Model& model, const EvaluateOptions& options = {},
                      const Progress& progress = {});
  /// The level as `player` walks it, which is remembered too. It is valid until the next call.
  const Site& site_of(const Level& level, const Player& player);

 private:
  struct Memory;

  void remember(const Level& level, const Player& player, const Progress& progress);

  std::unique_ptr<Memory> memory_;
};

}  // namespace playheat
