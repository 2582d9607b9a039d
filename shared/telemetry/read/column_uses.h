// What each column of some telemetry is for, by its name and by how its values move.
#pragma once

#include "telemetry/read/column_habits.h"
#include "telemetry/read/loaded_rows.h"
#include "telemetry/read/sessions.h"

namespace playheat {

/// One of a row's values, after its mark.
struct LogColumn {
  std::string name;
  size_t place = 0;  ///< Among the values.
  bool free_text = false;
  std::vector<std::string> words;  ///< In order.
  std::vector<float> truths;       ///< For each word: 1, 0 or NaN.

  /// NaN where there is none.
  float number(float value) const {
    const auto word = word_in(value);
    return word && *word < truths.size() ? truths[*word] : value;
  }
};

/// Where an action's counts come from. An action with several sources takes the largest.
struct ActionSource {
  size_t action, place;
  bool running_total = false;
  std::vector<float> of_word;  ///< What each of the column's words counts for.
};

struct ColumnUses {
  std::vector<ActionSource> actions;
  std::vector<const LogColumn*> states;
  std::vector<std::array<size_t, 3>> parties;  ///< The places of each one's x, y and z.
  std::vector<const LogColumn*> unused;        ///< Those that may be labels.
  std::optional<size_t> deaths;                ///< Among the actions.
};

/// Looks at some sessions, then decides.
class ColumnSurvey {
 public:
  explicit ColumnSurvey(std::span<const LogColumn> columns);

  void see(const Rows& rows, const RowOrder& session);
  /// Names the telemetry's actions, states and parties, and adds notices.
  ColumnUses decide(const LogFormat& format, Telemetry& telemetry) const;

 private:
  struct Seen {
    ColumnHabits all, known;
    std::vector<uint64_t> word_rows, word_runs;
  };

  std::map<std::string, std::vector<float>> events_of(const LogColumn& column, bool named) const;

  std::span<const LogColumn> columns_;
  std::vector<Seen> seen_;
  uint64_t rows_ = 0;
};

}  // namespace playheat
