#include "study/read/ratings.h"

#include <set>

#include "study/stars.h"
#include "table/cells.h"

namespace playheat {
namespace {

bool holds_any(std::string_view words, std::initializer_list<std::string_view> parts) {
  const std::string lower = lower_case(words);
  return std::ranges::any_of(parts, [&](std::string_view part) { return lower.find(part) != std::string::npos; });
}

bool names_quitting(std::string_view column) {
  const std::string key = column_key(column);
  return std::ranges::any_of(std::array{"quit", "rage_quit", "ragequit", "churn", "abandon", "left_early", "did_quit"},
                             [&](const char* word) { return key.starts_with(word); }) &&
         !holds_any(key, {"time", "after", "_at", "sec", "min"});
}

/// "4 stars", "4/5" or a row of stars.
std::optional<double> stars_in(std::string_view cell) {
  const std::string lower = lower_case(cell);
  for (const std::string_view unit : {"stars", "star", "/5", "/ 5", "out of 5"}) {
    if (lower.ends_with(unit)) return parse_number(trimmed(cell.substr(0, cell.size() - unit.size())));
  }
  double count = 0;
  for (; cell.starts_with("★") || cell.starts_with("⭐") || cell.starts_with("☆"); cell.remove_prefix(3))
    count += !cell.starts_with("☆");
  return cell.empty() ? std::optional(count) : std::nullopt;
}

std::optional<double> rating_at(const Table& table, size_t row, size_t column, const std::vector<std::string>& order) {
  const std::string_view cell = table.cell(row, column);
  const auto listed = std::ranges::find(order, column_key(plain_id(cell)), column_key);
  if (listed != order.end()) return static_cast<double>(listed - order.begin()) + (order.size() == kStars ? 1 : 0);
  if (is_missing(cell)) return std::nullopt;
  if (!order.empty())
    table.reject(row, column, text("which is not in the rating's order in study.json: ", joined(order), '.'));
  if (parse_number(cell)) return table.number(row, column);
  if (const auto stars = stars_in(cell)) return stars;
  if (const auto verdict = verdict_in(cell)) return verdict;
  table.reject(
      row, column,
      R"(but must be a number, like or dislike, or empty. For other words, list them from worst to best under "rating_order" in study.json.)");
}

/// "like" beside 4 has no one scale.
void check_one_scale(const Roster& roster, size_t column, const Study& study) {
  const auto beyond_verdicts = [](const Playthrough& one) {
    return one.rating && (*one.rating < 0 || *one.rating > 1);
  };
  if (std::ranges::none_of(study.playthroughs, beyond_verdicts)) return;
  for (const Roster::Entry& entry : roster.entries) {
    const std::string_view cell = roster.table.cell(entry.row, column);
    if (!parse_number(cell) && verdict_in(cell))
      roster.table.reject(entry.row, column, "but other ratings are numbers. Use one scale.");
  }
}

/// The one whole number outside 1 to 5, if the rest of the scale is stars. Surveys write 0, -1 or 99 for no answer.
std::optional<double> value_beside_stars(const std::set<double>& scale) {
  if (scale.size() < 4 || std::ranges::count_if(scale, is_whole_stars) + 1 != std::ssize(scale)) return std::nullopt;
  const double odd = *std::ranges::find_if_not(scale, is_whole_stars);
  return odd == std::round(odd) ? std::optional(odd) : std::nullopt;
}

/// Only 0 and 6 could be part of the same scale.
void check_for_codes(const Roster& roster, size_t column, const std::set<double>& scale, Study& study) {
  const std::optional<double> odd = value_beside_stars(scale);
  if (odd == 0.0)
    study.notices.emplace_back("A rating of 0 was taken as the lowest. If it means no rating, empty those cells.");
  if (!odd || odd == 0.0 || odd == kStars + 1.0) return;
  const auto first = std::ranges::find(study.playthroughs, odd, &Playthrough::rating) - study.playthroughs.begin();
  roster.table.reject(
      roster.entries[first].row, column,
      R"(but the other ratings are 1 to 5. If it means no rating, empty the cell. If not, list the scale under "rating_order" in study.json.)");
}

/// "A proxy, not an opinion: kills per minute, in fifths." gives "Proxy: kills per minute".
std::string label_from(std::string_view meaning) {
  std::string_view kind;
  if (holds_any(meaning, {"proxy"})) kind = "Proxy";
  if (holds_any(meaning, {"planted"})) kind = "Planted";
  if (holds_any(meaning, {"simulated"})) kind = "Simulated";
  const size_t colon = meaning.find(": ");
  if (!kind.empty() && colon != std::string_view::npos && holds_any(meaning.substr(0, colon), {lower_case(kind)}))
    meaning.remove_prefix(colon + 2);
  for (const char* end : {", ", ". ", "; ", " ("}) meaning = meaning.substr(0, meaning.find(end));
  if (meaning.ends_with('.')) meaning.remove_suffix(1);
  constexpr size_t kLongest = 48;
  for (const char* joint : {" on ", " in ", " at ", " as ", " by ", " for ", " "}) {
    const size_t cut = meaning.rfind(joint, kLongest);
    if (meaning.size() > kLongest && cut != std::string_view::npos && cut > kLongest / 3)
      meaning = meaning.substr(0, cut);
  }
  return kind.empty() || holds_any(meaning, {lower_case(kind)}) ? std::string(meaning) : text(kind, ": ", meaning);
}

}  // namespace

std::optional<double> verdict_in(std::string_view cell) {
  const std::string word = column_key(cell);
  const auto among = [&](std::initializer_list<std::string_view> words) { return std::ranges::count(words, word) > 0; };
  if (among({"like", "liked", "up", "thumbs_up", "upvote", "good", "positive", "👍"})) return 1;
  if (among({"dislike", "disliked", "down", "thumbs_down", "downvote", "bad", "negative", "👎"})) return 0;
  if (word == "neutral") return 0.5;
  if (const auto truth = parse_truth(cell)) return *truth ? 1 : 0;
  return std::nullopt;
}

void read_ratings(const Roster& roster, size_t column, const RatingDescription& description, Study& study) {
  std::set<double> scale;
  for (size_t i = 0; i < roster.entries.size(); ++i) {
    const auto rating = study.playthroughs[i].rating =
        rating_at(roster.table, roster.entries[i].row, column, description.order);
    if (rating) scale.insert(*rating);
  }
  if (scale.empty()) return;
  if (description.order.empty()) {
    check_one_scale(roster, column, study);
    check_for_codes(roster, column, scale, study);
  }
  const std::string& name = roster.table.columns()[column];
  const bool stars = std::ranges::all_of(scale, is_whole_stars);
  if (!stars) {
    study.notices.push_back(
        text("The rating runs from ", *scale.begin(), " to ", *scale.rbegin(), ", not over whole stars, so its ",
             counted(scale.size(), "value"),
             scale.size() > kStars ? " were cut into fifths." : " became 1 to 5 stars, evenly spread."));
  }
  if (!description.lower_is_better.value_or(description.order.empty() && names_quitting(name))) return;
  study.notices.push_back(text("A lower ", quoted_cell(name), " was taken as better."));
  for (Playthrough& playthrough : study.playthroughs) {
    if (playthrough.rating) playthrough.rating = (stars ? kStars + 1 : 0) - *playthrough.rating;
  }
}

void describe_opinions(const RatingDescription& description, std::span<const OpinionKind> kinds, Study& study) {
  const std::string& column = study.rating_column;
  RatingDescription usual;
  if (!description.meaning.empty()) {
    usual = {description.meaning, label_from(description.meaning)};
  } else if (kinds.front() == OpinionKind::feelings) {
    usual = {"Where players marked moments as liked or disliked.", "Predicted liking"};
  } else if (kinds.front() == OpinionKind::paintings) {
    usual = {"Where testers painted a level as good or bad.", "Predicted liking"};
  } else if (kinds.front() == OpinionKind::pairs) {
    usual = {"Which of two playthroughs was preferred, from the study's pairs. The study doesn't say by whom.",
             "Pairwise preference"};
  } else if (column_key(column).starts_with("planted")) {
    usual = {text("A planted rating, not an opinion: the column ", quoted_cell(column),
                  ", drawn from a made-up taste to test the method."),
             text("Planted: ", column)};
  } else if (names_quitting(column)) {
    usual = {text("A proxy, not an opinion: the column ", quoted_cell(column), ", which the study doesn't describe."),
             text("Proxy: ", column, description.lower_is_better == false ? "" : " (less is better)")};
  } else {
    usual = {text("The study's column ", quoted_cell(column), ". The study doesn't say what it measures."),
             text("Undescribed rating: ", column)};
  }
  study.rating_meaning = usual.meaning;
  for (const OpinionKind kind : kinds.subspan(1)) {
    if (kind == OpinionKind::feelings) study.rating_meaning += " It also draws on marked moments.";
    if (kind == OpinionKind::paintings) study.rating_meaning += " It also draws on paintings.";
  }
  if (study.walked) study.rating_meaning += " These opinions come from walking a level, and not from playing it.";
  study.rating_label = description.label.empty() ? usual.label : description.label;
}

}  // namespace playheat
