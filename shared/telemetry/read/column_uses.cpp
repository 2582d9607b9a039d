#include "telemetry/read/column_uses.h"

#include <algorithm>
#include <set>

#include "table/cells.h"
#include "table/table.h"
#include "telemetry/read/event_words.h"

namespace playheat {
namespace {

bool is_one_of(std::string_view key, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, key) > 0;
}

bool is_kill_or_death(std::string_view action) { return is_one_of(action, {"kills", "deaths"}); }

bool names_a_count(const std::string& key) {
  return is_kill_or_death(action_named(key)) || is_one_of(key, {"assists", "captures", "kill_count", "death_count"}) ||
         key.starts_with("total_") || key.ends_with("_total");
}

bool names_an_amount(std::string_view key) {
  return is_one_of(key, {"health", "hp", "armor", "armour", "shield", "ammo"});
}

/// These may rise and start again as a total does.
bool names_no_event(std::string_view key) {
  return names_an_amount(key) || key.ends_with("_id") ||
         is_one_of(key, {"team", "side", "level", "wave", "phase", "stage", "life", "lap", "weapon", "won"});
}

/// Columns such as killer_x, attackerX and victim.pos.x, by whose they are.
std::map<std::string, std::array<size_t, 3>> parties_among(std::span<const LogColumn> extras) {
  std::map<std::string, std::array<size_t, 3>> parties;
  for (const LogColumn& column : extras) {
    std::string key = column.name;
    std::erase_if(key, [](char c) { return c == '_' || c == '.'; });
    if (key.empty() || key.back() < 'x' || key.back() > 'z') continue;
    for (const std::string party :
         {"killer", "attacker", "shooter", "victim", "target", "enemy", "opponent", "other"}) {
      if (key.starts_with(party) &&
          is_one_of(key.substr(party.size(), key.size() - party.size() - 1), {"", "pos", "position", "location"}))
        parties[party][key.back() - 'x'] = column.place;
    }
  }
  std::erase_if(parties, [](const auto& party) { return std::ranges::min(party.second) == 0; });
  return parties;
}

bool holds_numbers(const LogColumn& column) {
  const auto is_number = [](const std::string& word) { return is_missing(word) || parse_truth(word); };
  return !column.free_text && std::ranges::all_of(column.words, is_number);
}

}  // namespace

ColumnSurvey::ColumnSurvey(std::span<const LogColumn> columns) : columns_(columns) {
  seen_.reserve(columns.size());
  for (const LogColumn& column : columns) {
    const std::vector<uint64_t> none(column.words.size());
    seen_.push_back({.word_rows = none, .word_runs = none});
  }
}

void ColumnSurvey::see(const Rows& rows, const RowOrder& session) {
  rows_ += session.size();
  for (const LogColumn& column : columns_) {
    Seen& seen = seen_[column.place - 1];
    seen.all.start_track();
    seen.known.start_track();
    std::optional<uint32_t> last;
    for (const uint32_t row : session) {
      const float value = rows.value(row, column.place), number = column.number(value);
      seen.all.see(number);
      if (!std::isnan(number)) seen.known.see(number);
      const auto word = word_in(value);
      if (word) ++seen.word_rows[*word];
      if (word && word != last) ++seen.word_runs[*word];
      last = word;
    }
  }
}

/// For each action that a column's words name, what each word counts for.
std::map<std::string, std::vector<float>> ColumnSurvey::events_of(const LogColumn& column, bool named) const {
  constexpr size_t kMostEvents = 48;
  const Seen& seen = seen_[column.place - 1];
  std::map<std::string, std::vector<float>> events;
  for (size_t word = 0; word < column.words.size(); ++word) {
    const bool brief = seen.word_rows[word] <= 3 * seen.word_runs[word], rare = 3 * seen.word_rows[word] <= rows_;
    for (const std::string& action : events_in(column.words[word])) {
      const bool wanted = is_kill_or_death(action)
                              ? brief || named
                              : events.contains(action) || (brief && rare && events.size() < kMostEvents);
      if (wanted) ++events.try_emplace(action, column.words.size()).first->second[word];
    }
  }
  if (!named && !events.contains("kills") && !events.contains("deaths")) events.clear();
  return events;
}

ColumnUses ColumnSurvey::decide(const LogFormat& format, Telemetry& telemetry) const {
  ColumnUses uses;
  std::vector<std::string>&actions = telemetry.actions, &notices = telemetry.notices;
  const auto add_action = [&](const std::string& name, ActionSource source) {
    source.action = static_cast<size_t>(std::ranges::find(actions, name) - actions.begin());
    if (source.action == actions.size()) actions.push_back(name);
    if (action_named(name) == "deaths") uses.deaths = source.action;
    uses.actions.push_back(std::move(source));
  };
  const size_t listed = format.actions.size() + format.states.size();
  std::set<size_t> positions;
  for (const auto& [party, places] : parties_among(columns_.subspan(listed))) {
    telemetry.parties.push_back(party);
    uses.parties.push_back(places);
    positions.insert(places.begin(), places.end());
  }
  for (const LogColumn& column : columns_) {
    if (positions.contains(column.place)) continue;
    const Seen& seen = seen_[column.place - 1];
    const std::string key = column_key(column.name);
    const bool is_action = column.place <= format.actions.size(), is_extra = column.place > listed;
    const bool guessed = is_extra && format.guessed && holds_numbers(column) && seen.all.is_numeric();
    const bool total = seen.known.is_running_total(is_action, names_a_count(key));
    const bool of_events = format.names.spells(key, {"event"});
    const bool may_count = guessed && !names_no_event(key) && !format.names.spells(key, {"tick", "dead", "spectator"});
    if (is_action || (may_count && (total || seen.all.counts_events()))) {
      add_action(column.name, {.place = column.place, .running_total = total, .of_word = column.truths});
      if (!total) continue;
      notices.push_back(text(quoted_cell(column.name),
                             seen.known.falls() ? " falls only to start again" : " never falls",
                             ", so it was read as a running total."));
      continue;
    }
    if (!is_extra || guessed) {
      uses.states.push_back(&column);
      telemetry.states.push_back(column.name);
    }
    const size_t sources = uses.actions.size();
    if (format.guessed) {
      for (auto& [action, of_word] : events_of(column, of_events))
        add_action(action, {.place = column.place, .of_word = of_word});
    } else if (is_extra && of_events) {
      for (const std::string& action : format.actions) {
        const std::string name = action_named(action);
        std::vector<float> of_word(column.words.size());
        std::ranges::transform(column.words, of_word.begin(), [&](const std::string& word) {
          return std::ranges::count_if(events_in(word),
                                       [&](const std::string& event) { return event == name || event + 's' == name; });
        });
        if (std::ranges::count(of_word, 0) < std::ssize(of_word)) {
          add_action(action, {.place = column.place, .of_word = of_word});
        } else if (!seen_[&action - format.actions.data()].all.is_numeric()) {
          notices.push_back(text("No column and no event is called ", quoted_cell(action), ". The events are ",
                                 quoted_list(column.words), '.'));
        }
      }
    }
    if (uses.actions.size() == sources && !names_an_amount(key)) uses.unused.push_back(&column);
  }
  if (format.guessed && !actions.empty()) notices.push_back(text("Taken as counts of events: ", joined(actions), '.'));
  if (format.guessed && !telemetry.states.empty())
    notices.push_back(text("Taken as levels, which get no layer: ", joined(telemetry.states), '.'));
  return uses;
}

}  // namespace playheat
