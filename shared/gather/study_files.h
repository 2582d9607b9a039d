#pragma once

#include <map>

#include "gather/answer.h"

namespace playheat {

/// One version of a level, and what testers made of it.
struct AnsweredLevel {
  Bytes level;  ///< A .level file.
  std::vector<Answer> answers;
  PLAYHEAT_FIELDS(level, answers)
};

/// The contents of a study's files, by their paths. Its player is that of the level with the most answers.
std::map<std::string, std::string> study_files(std::span<const AnsweredLevel> levels);

}  // namespace playheat
