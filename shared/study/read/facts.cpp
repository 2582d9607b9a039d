#include "study/read/facts.h"

#include <set>

#include "table/cells.h"

namespace playheat {
namespace {

bool has_word(std::string_view column, std::initializer_list<std::string_view> words) {
  const std::string key = text('_', column_key(column), '_');
  return std::ranges::any_of(
      words, [&](std::string_view word) { return key.find(text('_', word, '_')) != std::string::npos; });
}

/// Such a column may be the rating under another name, and would explain it away.
bool may_be_a_rating(std::string_view column) {
  const std::string key = column_key(column);
  if (key == "skill_rating" || key == "elo_rating") return false;
  return has_word(key, {"rating",   "rated",   "score", "stars",  "fun",     "enjoyment", "enjoyed", "like",
                        "liked",    "planted", "proxy", "quit",   "churned", "feedback",  "survey",  "satisfaction",
                        "pleasure", "nps",     "vote",  "result", "change",  "delta",     "after"});
}

/// Things that are settled before the playthrough starts.
bool is_known_fact(std::string_view column) {
  constexpr std::array kNames{"team",         "side",         "order",        "experience",    "age",
                              "platform",     "input",        "class",        "hero",          "character",
                              "role",         "region",       "player_level", "account_level", "bot",
                              "is_bot",       "difficulty",   "mode",         "game_mode",     "party_size",
                              "hours_played", "games_played", "player_type",  "segment",       "cohort"};
  return has_word(column, {"skill", "mmr", "elo"}) || std::ranges::count(kNames, column_key(column)) > 0;
}

/// Whether the column describes players rather than playthroughs: many come back, and it never changes for one.
bool is_fixed_for_each_player(const Roster& roster, size_t column, const Study& study) {
  std::map<uint32_t, std::string_view> value_of;
  std::set<uint32_t> returning;
  std::set<std::string_view> values;
  for (size_t i = 0; i < roster.entries.size(); ++i) {
    const std::string_view value = roster.table.cell(roster.entries[i].row, column);
    const auto player = study.playthroughs[i].player;
    if (!player || is_missing(value)) continue;
    const auto [earlier, fresh] = value_of.emplace(*player, value);
    if (earlier->second != value) return false;
    if (!fresh) returning.insert(*player);
    values.insert(value);
  }
  const bool names_players = values.size() > 12 && !parse_number(*values.begin());
  return returning.size() >= 10 && values.size() > 1 && !names_players &&
         !has_word(roster.table.columns()[column], {"id"});
}

Fact fact_of(const Roster& roster, size_t column, std::string_view name, std::vector<std::string>& notices) {
  Fact fact{column_key(name)};
  std::map<std::string, std::string_view> spelling;  // "PC" and "pc" are one value, written as the first is.
  size_t numbers = 0;
  std::vector<size_t> wordy_rows;
  for (const Roster::Entry& entry : roster.entries) {
    const std::string_view cell = roster.table.cell(entry.row, column);
    fact.labels.emplace_back(is_missing(cell) ? "" : spelling.try_emplace(folded(cell), plain_id(cell)).first->second);
    const bool numeric = parse_number(cell).has_value();
    fact.numbers.push_back(numeric ? roster.table.number(entry.row, column) : std::numeric_limits<double>::quiet_NaN());
    numbers += numeric;
    if (!numeric && !is_missing(cell)) wordy_rows.push_back(entry.row);
  }
  if (numbers == 0 || 20 * wordy_rows.size() > numbers) {
    fact.numbers.clear();
  } else if (!wordy_rows.empty()) {
    notices.push_back(text("Took ", counted(wordy_rows.size(), "value"), " of ", quoted_cell(name),
                           " as unknown, as the rest are numbers (first, line ",
                           roster.table.line(std::ranges::min(wordy_rows)), ")."));
  }
  return fact;
}

std::optional<bool> win_at(const Table& table, size_t row, size_t column) {
  const std::string_view cell = table.cell(row, column);
  if (has_word(cell, {"win", "won", "w", "victory"})) return true;
  if (has_word(cell, {"loss", "lost", "lose", "l", "defeat"})) return false;
  if (is_missing(cell) || has_word(cell, {"draw", "tie", "d"}) || parse_number(cell) == 0.5) return std::nullopt;
  const auto truth = parse_truth(cell);
  if (!truth) table.reject(row, column, "but must be 1 or 0, true or false, win, loss or draw, or empty.");
  return truth;
}

void number_matches_and_players(const Roster& roster, std::optional<size_t> match, std::optional<size_t> player,
                                Study& study) {
  std::map<std::pair<uint32_t, std::string_view>, uint32_t> matches;
  std::map<std::string_view, uint32_t> players;
  uint32_t next_match = 0;
  for (size_t i = 0; i < roster.entries.size(); ++i) {
    const auto name_in = [&](std::optional<size_t> column) {
      const std::string_view cell = column ? roster.table.cell(roster.entries[i].row, *column) : "";
      return is_missing(cell) ? "" : plain_id(cell);
    };
    Playthrough& playthrough = study.playthroughs[i];
    playthrough.match = name_in(match).empty()
                            ? next_match
                            : matches.try_emplace({playthrough.map, name_in(match)}, next_match).first->second;
    next_match += playthrough.match == next_match;
    if (!name_in(player).empty())
      playthrough.player = players.try_emplace(name_in(player), players.size()).first->second;
  }
  study.players.resize(players.size());
  for (const auto& [name, number] : players) study.players[number] = name;
}

}  // namespace

void read_facts(const Roster& roster, const Description& description, std::span<const std::string> extra_facts,
                std::optional<size_t> rating_column, Study& study) {
  const std::vector<std::string>& columns = roster.table.columns();
  const ColumnNames& names = description.log.names;
  const auto match = names.find(columns, "match"), player = names.find(columns, "player"),
             won = names.find(columns, "won");
  number_matches_and_players(roster, match, player, study);
  for (size_t i = 0; won && won != rating_column && i < roster.entries.size(); ++i) {
    study.playthroughs[i].won = win_at(roster.table, roster.entries[i].row, *won);
  }

  std::set<std::optional<size_t>> spoken_for{
      match, player, won, rating_column, names.find(columns, "playthrough"), names.find(columns, "map")};
  std::map<std::string, size_t> chosen;
  const auto choose = [&](const std::string& name) {
    const size_t column = names.require(columns, name);
    if (column != rating_column) chosen.emplace(column_key(name), column);
    spoken_for.insert(column);
  };
  for (const std::string& name : description.facts.value_or(std::vector<std::string>{})) choose(name);
  for (const std::string& name : extra_facts) choose(name);
  for (const char* name : {"skill", "team", "order"}) {
    if (!description.facts && names.find(columns, name)) choose(name);
  }
  std::set<std::string> unused;
  for (size_t column = 0; column < columns.size(); ++column) {
    const std::string& name = columns[column];
    if (spoken_for.contains(column) || name.empty()) continue;
    const bool allowed = !description.facts && !may_be_a_rating(name) &&
                         !description.ratings.contains(column_key(name)) && column != names.find(columns, "rating");
    if (allowed && (is_known_fact(name) || is_fixed_for_each_player(roster, column, study))) {
      chosen.emplace(column_key(name), column);
    } else {
      unused.insert(name);
    }
  }
  for (const auto& [name, column] : chosen) study.facts.push_back(fact_of(roster, column, name, study.notices));
  if (!unused.empty()) {
    study.notices.push_back(
        text("Left out columns of the playthroughs that are not known to be facts about the player: ",
             joined(std::vector(unused.begin(), unused.end())).substr(0, 500),
             R"(. List any that are under "facts" in study.json.)"));
  }
}

}  // namespace playheat
