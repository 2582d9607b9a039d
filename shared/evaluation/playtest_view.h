#pragma once

#include "base/archive.h"
#include "enjoyment/model.h"
#include "evaluation/against_prediction.h"
#include "evaluation/evaluate.h"
#include "routes/route_map.h"

namespace playheat {

/// A level's playtest, ready to be filtered. The routes and their site must outlive it.
class PlaytestViewer {
 public:
  /// Adds the playtest to `evaluation`. Gives nothing if the logs have a problem and `options` carry on.
  static std::unique_ptr<PlaytestViewer> open(Evaluation& evaluation, const RouteMap& routes, const Model& model,
                                              const EvaluateOptions& options);
  PlaytestViewer(const Evaluation& predicted, const RouteMap& routes, const Model& model,
                 const EvaluateOptions& options, Playtest playtest, LogsReport logs);

  PlaytestView view(PlaytestQuery query, bool quick);

 private:
  /// What comes from Khan's counted transition matrix, which takes longer than all the rest.
  struct Moves {
    Bytes filter;
    std::vector<Layer> layers;
    std::vector<std::vector<uint32_t>> paths;
  };

  Moves moves_of(std::span<const Passage> passages, const std::string& title) const;

  const RouteMap& routes_;
  const Site& site_;
  std::optional<Model> khan_model_;
  uint32_t paths_, seed_;
  Playtest playtest_;
  LogsReport logs_;
  FloorBlur blur_;
  PredictionCheck check_;
  Moves moves_;
};

/// A few short paths, as floor points.
std::vector<std::vector<uint32_t>> shown_paths(const PathSampler& sampler, uint32_t paths, uint32_t seed);

}  // namespace playheat
