#pragma once

#include <cstdint>
#include <string>

#include "base/record.h"

namespace playheat {

enum class Method : uint8_t { additive, pre, wsl };
constexpr auto enum_names(Method /*tag*/) { return std::array{"additive", "pre", "wsl"}; }

/// How the method did on playthroughs that it had not been fitted to.
struct HeldOut {
  bool beats_chance = false;  ///< If not, its heat is shown in neutral colours.
  std::string summary;        ///< The result beside its baselines, in sentences.
  std::string whole_levels;   ///< How far the result supports comparing one level with another, in sentences.
  std::string plainly;        ///< The verdict without figures, and what to do about it. Empty in older models.
  PLAYHEAT_FIELDS(beats_chance, summary, whole_levels, plainly)
};

/// What a model was trained on and what its rating means.
struct ModelCard {
  Method method = Method::additive;
  std::string study;
  std::string rating_column;
  std::string rating_label;    ///< A few words, for a legend.
  std::string rating_meaning;  ///< A sentence.
  std::vector<std::string> maps;
  uint32_t playthroughs = 0;
  uint32_t rated = 0;
  uint32_t pairs = 0;
  uint32_t marks = 0;
  uint32_t paintings = 0;
  std::vector<std::string> likes, dislikes;  ///< Kinds of place, the strongest first.
  uint32_t seed = 0;
  HeldOut held_out;
  std::vector<std::string> routes;  ///< Only in an evaluation. By Mode: what its routes were fitted to, as a sentence.
  PLAYHEAT_FIELDS(method, study, rating_column, rating_label, rating_meaning, maps, playthroughs, rated, pairs, seed,
                  held_out, routes, marks, paintings, likes, dislikes)
};

}  // namespace playheat
