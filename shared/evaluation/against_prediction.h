#pragma once

#include "evaluation/measured_layers.h"
#include "floor/analysis/named_areas.h"

namespace playheat {

/// Holds measured play against a level's prediction. The site and the playtest must outlive it.
class PredictionCheck {
 public:
  /// `predicted` has the layers that a playtest can test.
  PredictionCheck(const Site& site, const Playtest& playtest, const Evaluation& predicted);

  /// For the report's first group: the layers of differences, the agreements, and the spots.
  void add_to(Evaluation& evaluation, const Densities& play, const std::string& title) const;

 private:
  struct Baseline {
    std::string name;
    std::vector<float> values;
  };

  struct Spot {
    uint32_t peak;
    std::vector<uint32_t> around;
  };

  void check_traffic(Evaluation& evaluation, const Densities& play, const std::string& title) const;
  void check_rate(Evaluation& evaluation, const Densities& play, const std::string& title, const char* id) const;
  void add_agreement(Evaluation& evaluation, Agreement agreement, std::span<const float> measured,
                     const std::array<std::vector<float>, 2>& halves) const;
  /// The highest points of `scores` that reach `least`, well apart, but for any that `describe` has no words for.
  std::vector<PlaySpot> spots(std::vector<float> scores, float least, const std::string& layer,
                              const std::function<std::string(const Spot&)>& describe) const;
  float amount(const Spot& spot, std::span<const float> density) const;

  const Site& site_;
  const Playtest& playtest_;
  NamedAreas areas_;
  Evaluation predicted_;
  std::vector<Baseline> baselines_;
  std::vector<uint32_t> tested_;  ///< Floor points, evenly spread by area.
};

}  // namespace playheat
