// The additive method: a rating is an ordered outcome of the map's offset, what is known of the player, and the time
// average of one function of place along the track. docs/method.md gives the reasons.
#pragma once

#include <string>

#include "enjoyment/additive/curves.h"

namespace playheat {

/// A place's effect is that of spending this share of a playthrough there. Nobody spends all of one in a place, and the
/// effect of that would run off the end of the scale.
inline constexpr double kShareOfPlay = 0.25;

struct TypeCurves {
  std::string name;
  std::vector<float> weights;
  PLAYHEAT_FIELDS(name, weights)
};

/// Weights are in stars, and there is one for each term.
struct AdditiveModel {
  std::vector<std::string> features;  ///< Their names, in the order of the weights.
  PlaceScale scale;
  std::vector<float> weights;
  Matrix errors;  ///< The ensemble: each row is a plausible error of the weights.
  std::vector<TypeCurves> types;

  Matrix familiar_places;    ///< Standardised features that sum up those of training.
  float familiar_reach = 0;  ///< A place further than this from them all is unlike anything in training.
  PLAYHEAT_FIELDS(features, scale, weights, errors, types, familiar_places, familiar_reach)
};

/// The catalogue's, in order.
std::vector<std::string> feature_names();

/// Throws damaged unless every size fits and every number is finite.
void check(const AdditiveModel& model);

/// A checked model as painting needs it, whatever the catalogue was when it was trained. Features that it lacks have no
/// effect. Throws newer_version if it has one that the catalogue doesn't.
AdditiveModel in_catalogue_order(AdditiveModel model);

}  // namespace playheat
