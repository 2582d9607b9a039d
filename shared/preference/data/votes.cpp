#include "preference/data/votes.h"

#include <algorithm>
#include <map>

#include "base/lists.h"
#include "preference/data/item_index.h"
#include "preference/data/toolbox.h"
#include "table/cells.h"

namespace playheat::preference {
namespace {

using Words = std::vector<std::string>;

const Words kFirstWords{"first", "left", "a", "level_a", "first_level", "left_level"};
const Words kSecondWords{"second", "right", "b", "level_b", "second_level", "right_level"};
const Words kResultWords{"result", "choice", "vote", "answer", "preference", "preferred", "winner"};
const Words kBothWords{"both", "tie", "equal", "draw"};
const Words kNeitherWords{"neither", "skip", "skipped"};

bool is_among(std::string_view cell, const Words& words) { return std::ranges::count(words, column_key(cell)) > 0; }

std::optional<size_t> find_any(const Table& table, const Words& names) {
  for (const std::string& name : names) {
    if (const auto column = table.find(name)) return column;
  }
  return std::nullopt;
}

struct VoteColumns {
  std::vector<size_t> items;     ///< Best first, unless there is a result.
  std::optional<size_t> result;  ///< Chooses between two items.
};

std::optional<VoteColumns> named_vote_columns(const Table& table, std::string_view question) {
  const auto first = find_any(table, kFirstWords), second = find_any(table, kSecondWords);
  if (first && second) {
    auto result = question.empty() ? std::nullopt : table.find(question);
    if (!result) result = find_any(table, kResultWords);
    if (!result) {
      fail(Fault::bad_input, "there is no column \"result\". The columns are ", joined(table.columns()),
           ". If one of them holds the answers, name it with --question.");
    }
    return VoteColumns{{*first, *second}, result};
  }
  const auto preferred = find_any(table, {"preferred", "winner"}), other = find_any(table, {"other", "loser"});
  if (preferred && other) return VoteColumns{{*preferred, *other}};
  VoteColumns ranks;
  while (const auto rank =
             find_any(table, {text("rank", ranks.items.size() + 1), text("rank_", ranks.items.size() + 1)})) {
    ranks.items.push_back(*rank);
  }
  return ranks.items.size() >= 2 ? std::optional(ranks) : std::nullopt;
}

/// The toolbox's ranks go by position. Only numbers are taken that way, lest columns that we don't know be misread.
VoteColumns positional_vote_columns(const Table& table) {
  const size_t width = table.columns().size();
  const bool numbered = width > 2 && has_id_column(table);
  VoteColumns columns;
  for (size_t column = numbered ? 1 : 0; column < width; ++column) columns.items.push_back(column);
  const bool headed = table.columns()[0] != "1";
  const auto is_number = [&](size_t column) { return parse_number(table.cell(0, column)).has_value(); };
  if (width < 2 || (headed && columns.items.size() > 2) || !std::ranges::all_of(columns.items, is_number)) {
    fail(Fault::bad_input, "votes need the columns first, second and result (or left, right and result), or preferred ",
         "and other, or rank1, rank2 and so on. The columns are ", joined(table.columns()), ".");
  }
  return columns;
}

/// The rows that answer `question`, which is filled in if the table has only one.
std::vector<size_t> rows_for_question(const Table& table, std::string& question) {
  const auto column = table.find("question");
  std::vector<size_t> rows;
  std::map<std::string, std::string> asked;
  for (size_t row = 0; row < table.size(); ++row) {
    const std::string key = column ? column_key(table.cell(row, *column)) : "";
    if (column) asked.emplace(key, table.cell(row, *column));
    if (!column || question.empty() || key == column_key(question)) rows.push_back(row);
  }
  Words names;
  for (const auto& [key, name] : asked) names.push_back(quoted_cell(name));
  if (rows.empty())
    fail(Fault::bad_input, "no vote answers ", quoted_cell(question), ". The questions are ", joined(names), ".");
  if (question.empty() && asked.size() > 1) {
    fail(Fault::bad_input, "the votes answer several questions: ", joined(names), ". Choose one with --question.");
  }
  if (question.empty() && column) question = asked.begin()->second;
  return rows;
}

/// Puts the chosen of the two first. False, and counted, if the vote is unclear.
bool apply_result(const Table& table, size_t row, size_t column, const ItemIndex& index, std::vector<uint32_t>& order,
                  Votes& votes) {
  const std::string_view result = table.cell(row, column);
  const auto named = index.find(result);
  const bool first_word = is_among(result, kFirstWords), second_word = is_among(result, kSecondWords);
  const bool first = first_word || named == order[0], second = second_word || named == order[1];
  if (first && second && order[0] != order[1]) {
    table.reject(row, column, "which could mean a side or the level of that name. Write first or second.");
  }
  if (second) std::swap(order[0], order[1]);
  if (first || second) return true;
  if (is_among(result, kBothWords)) {
    ++votes.both;
  } else if (is_among(result, kNeitherWords) || is_missing(result)) {
    ++votes.neither;
  } else {
    table.reject(row, column, "which is not first, second, both or neither (or left, right, tie or skip).");
  }
  return false;
}

void add_order(Votes& votes, const std::vector<uint32_t>& order, uint32_t player) {
  for (size_t better = 0; better < order.size(); ++better) {
    for (size_t worse = better + 1; worse < order.size(); ++worse) {
      if (order[better] == order[worse]) {
        ++votes.same;
      } else {
        votes.pairs.push_back({order[better], order[worse]});
        votes.players.push_back(player);
      }
    }
    if (votes.pairs.size() + votes.same > Votes::kMost)
      fail(Fault::too_large, "there are more than ", grouped(Votes::kMost), " votes.");
  }
}

}  // namespace

uint32_t Votes::player_count() const { return distinct(players).size(); }

Votes read_votes(std::string_view table_text, const Items& items, std::string_view question) {
  Table table(table_text,
              {"first", "second", "left", "right", "result", "preferred", "other", "rank1", "rank2", "player"});
  auto columns = named_vote_columns(table, question);
  if (!columns) table = Table::with_optional_header(table_text);
  if (table.size() == 0) fail(Fault::bad_input, "there are no votes below the header.");
  if (!columns) columns = positional_vote_columns(table);

  const ItemIndex index(items);
  const auto player_column = find_any(table, {"player", "player_id", "participant", "user", "voter"});
  std::map<std::string, uint32_t> players;
  Votes votes{std::string(question)};
  for (const size_t row : rows_for_question(table, votes.question)) {
    std::vector<uint32_t> order;
    for (const size_t column : columns->items) {
      if (order.size() < 2 || !table.cell(row, column).empty()) order.push_back(index.at(table, row, column));
    }
    if (columns->result && !apply_result(table, row, *columns->result, index, order, votes)) continue;
    const std::string player = player_column ? lower_case(table.cell(row, *player_column)) : "";
    add_order(votes, order, players.emplace(player, players.size()).first->second);
  }
  if (votes.pairs.empty()) fail(Fault::bad_input, "no vote shows a clear preference.");
  return votes;
}

std::string summary_of(const Votes& votes, const Items& items) {
  std::vector<Pair> pairs = votes.pairs;
  const std::string judged = counted(pairwise::renumber(pairs).size(), items.noun());
  if (votes.from_ratings) return text(counted(pairs.size(), "pair"), " made from the ratings of ", judged, ".");
  Words aside;
  if (votes.both > 0) aside.push_back(text(grouped(votes.both), " both or tie"));
  if (votes.neither > 0) aside.push_back(text(grouped(votes.neither), " neither or skipped"));
  if (votes.same > 0) aside.push_back(text(grouped(votes.same), " with one ", items.noun(), " on both sides"));
  const uint32_t players = votes.player_count();
  return text(counted(pairs.size(), "clear vote"), " on ", judged,
              players > 1 ? " by " + counted(players, "player") : "",
              aside.empty() ? "." : text("; set aside: ", joined(aside), "."));
}

}  // namespace playheat::preference
