#include "telemetry/read/labels.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr size_t kMostNumbers = 32;

/// Numbers by size, and then words.
bool comes_before(const std::string& a, const std::string& b) {
  const auto order = [](const std::string& value) {
    const auto number = parse_number(value);
    return std::tuple(!value.empty(), !number, number.value_or(0), std::string_view(value));
  };
  return order(a) < order(b);
}

/// Empty for no value.
std::string words_for(const LogColumn& column, uint32_t bits) {
  const auto value = std::bit_cast<float>(bits);
  if (const auto word = word_in(value)) {
    const std::string& words = column.words[*word];
    return is_missing(words) && lower_case(words) != "none" ? "" : words;
  }
  return std::isnan(value) ? "" : text(static_cast<int>(value));
}

uint32_t place_of(const Label& label, const std::string& value) {
  return static_cast<uint32_t>(std::ranges::lower_bound(label.values, value, comes_before) - label.values.begin());
}

}  // namespace

Labeller::Labeller(const LoadedRows& loaded, std::span<const LogColumn* const> columns) : loaded_(loaded) {
  for (const LogColumn* column : columns) {
    if (!column->free_text) sources_[column_key(column->name)].column = column;
  }
}

std::map<std::string, std::string> Labeller::constants_of(const TrackKey& key) const {
  std::map<std::string, std::string> constants;
  for (size_t start = 0, id = 0; start < key.ids.size() && id < kIdColumns.size(); ++id) {
    const size_t end = key.ids.find(TrackKey::kIdEnd, start);
    if (end > start) constants[kIdColumns[id]] = key.ids.substr(start, end - start);
    start = end + 1;
  }
  for (const auto& [name, values] : loaded_.facts) {
    if (const auto value = values.find(key.playthrough); value != values.end()) constants.emplace(name, value->second);
  }
  constants.emplace("player", key.playthrough);
  return constants;
}

void Labeller::see(const TrackKey& key, const Rows& rows) {
  rows_ += rows.size();
  for (const auto& [name, value] : constants_of(key)) sources_[name].constants.insert(value);
  for (auto& [name, source] : sources_) {
    uint32_t last = kQuietNaN;
    for (size_t row = 0; source.column && !source.many && row < rows.size(); ++row) {
      const float value = rows.value(row, source.column->place);
      const auto bits = std::bit_cast<uint32_t>(value);
      if (bits == std::exchange(last, bits) || !source.value_of.try_emplace(bits).second || std::isnan(value)) continue;
      source.many = value != std::round(value) || std::abs(value) > 1e6F ||
                    source.value_of.size() > kMostNumbers + source.column->words.size();
    }
  }
}

const std::vector<Label>& Labeller::settle() {
  for (auto& [name, source] : sources_) {
    // Nor is a column few-valued merely because the log is short.
    if (source.many || source.value_of.size() > std::max<uint64_t>(rows_ / 4, 4)) source.value_of.clear();
    source.constants.insert("");
    for (const auto& [bits, value] : source.value_of) source.constants.insert(words_for(*source.column, bits));
    if (source.constants.size() < 3 && name != "player") continue;
    Label& label = labels_.emplace_back(Label{name, {source.constants.begin(), source.constants.end()}});
    std::ranges::sort(label.values, comes_before);
    for (auto& [bits, value] : source.value_of) value = place_of(label, words_for(*source.column, bits));
  }
  return labels_;
}

void Labeller::label(const TrackKey& key, const Rows& rows, const RowOrder& order, Track& track) const {
  std::map<std::string, std::string> constants = constants_of(key);
  track.player = constants["player"];
  track.match = constants["match"].empty() ? constants["session"] : constants["match"];
  if (const std::string& round = constants["round"]; !round.empty())
    track.match =
        text(track.match.empty() ? loaded_.files[track.files[0]].report.name : track.match, ", round ", round);
  for (const Label& label : labels_) {
    const Source& source = sources_.at(label.name);
    std::vector<LabelChange>& changes = track.labels.emplace_back();
    uint32_t last = kQuietNaN;
    // An empty cell keeps the value before it, and at the start takes the first that is known.
    for (uint32_t i = 0; !source.value_of.empty() && i < order.size(); ++i) {
      const auto bits = std::bit_cast<uint32_t>(rows.value(order[i], source.column->place));
      if (bits == std::exchange(last, bits)) continue;
      const uint32_t value = bits == kQuietNaN ? 0 : source.value_of.at(bits);
      if (value != 0 && (changes.empty() || changes.back().value != value))
        changes.push_back({changes.empty() ? 0 : i, value});
    }
    if (changes.empty()) changes.push_back({0, place_of(label, constants[label.name])});
  }
}

}  // namespace playheat
