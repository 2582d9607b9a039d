#include "report/review_report.h"

#include "base/text.h"
#include "io/record_json.h"
#include "io/terminal.h"
#include "plots/text_table.h"
#include "review/review_site.h"

namespace playheat::cli {
namespace {

using Json = nlohmann::ordered_json;

/// Without the last digits of a float, which would read as 1.7999999523.
double tidy(double value) { return std::round(1000 * value) / 1000 + 0.0; }

Json with_place(Json object, Vec3d place, std::string_view prefix = "") {
  for (int axis = 0; axis < 3; ++axis) object[text(prefix, "xyz"[axis])] = tidy(place[axis]);
  return object;
}

Json finding_json(const Finding& finding, const Frame& frame) {
  Json json =
      with_place({{"id", name_of(finding.id)}, {"severity", name_of(finding.severity)}, {"message", finding.message}},
                 frame.to_file(finding.at));
  if (finding.dismissed) json["reason"] = *finding.dismissed;
  return json;
}

Json level_json(const CheckedLevel& level) {
  Json json{{"file", level.file}};
  if (!level.problem.empty()) return {{"file", level.file}, {"problem", level.problem}};
  json["mode"] = name_of(level.mode);
  for_each_field(level.player, [&](std::string_view name, float size) { json["player"][name] = tidy(size); });
  for (const char* list : {"markers", "findings", "dismissed", "timings", "pacing"}) json[list] = Json::array();
  for (const Marker& marker : level.markers) {
    const Json own =
        with_place({{"kind", name_of(marker.kind)}, {"name", marker.name}, {"team", marker.team}}, marker.at);
    json["markers"].push_back(is_link(marker.kind) || is_box(marker.kind) ? with_place(own, marker.to, "to_") : own);
  }
  const Review& review = level.review;
  for (const Finding& finding : review.findings)
    json[finding.dismissed ? "dismissed" : "findings"].push_back(finding_json(finding, level.frame));
  for (const Timing& timing : review.timings) {
    json["timings"].push_back({{"team", timing.team},
                               {"objective", timing.objective},
                               {"seconds", timing.seconds ? Json(tidy(*timing.seconds)) : nullptr}});
  }
  for (const PaceStep& step : review.pacing) {
    json["pacing"].push_back(
        with_place({{"seconds", tidy(step.seconds)}, {"enemies", step.enemies}, {"event", step.event}},
                   level.frame.to_file(step.at)));
  }
  json["favours"] = json_of(review.favours);
  json["notices"] = level.notices;
  return json;
}

std::string place_text(Vec3d at) {
  const auto number = [](double value) { return fixed(std::round(10 * value) / 10 + 0.0, 1); };
  return text(" at (", number(at.x), ", ", number(at.y), ", ", number(at.z), "): ");
}

std::string finding_text(const Finding& finding, const Frame& frame) {
  return text(finding.dismissed ? "dismissed" : name_of(finding.severity), ' ', name_of(finding.id),
              place_text(frame.to_file(finding.at)), finding.message,
              finding.dismissed ? " Reason: " + *finding.dismissed : "", '\n');
}

}  // namespace

CheckedLevel checked_level(std::string file, const Site& site, const Rules& rules) {
  const Level& level = site.level;
  std::vector<std::string> notices = level.notices;
  notices.insert(notices.end(), site.notices.begin(), site.notices.end());
  return {std::move(file),         "", level.frame, mode_of(level), site.player, level.markers, notices,
          review_site(site, rules)};
}

std::string review_text(const CheckedLevel& level) {
  const Review& review = level.review;
  std::string out =
      text(level.file, " (", name_of(level.mode), "): ", counted(count_findings(review, Severity::error), "error"),
           ", ", counted(count_findings(review, Severity::warning), "warning"), '\n');
  for (const Finding& finding : review.findings) out += finding_text(finding, level.frame);
  plots::Table table{.columns = {"team", "objective", "seconds"}};
  for (const Timing& timing : review.timings)
    table.rows.push_back({{timing.team}, {timing.objective}, {timing.seconds ? fixed(*timing.seconds, 1) : "no way"}});
  return printable(table.rows.empty() ? out : out + '\n' + plots::aligned(table));
}

std::string review_json(const CheckedLevel& level) { return json_text(level_json(level)); }

std::string reviews_text(std::span<const CheckedLevel> levels) {
  plots::Table table{.columns = {"level", "mode", "errors", "warnings", "findings"}};
  for (const CheckedLevel& level : levels) {
    const auto count = [&](Severity severity) { return text(count_findings(level.review, severity)); };
    if (level.problem.empty()) {
      table.rows.push_back({{level.file},
                            {text(name_of(level.mode))},
                            {count(Severity::error)},
                            {count(Severity::warning)},
                            {finding_ids(level.review)}});
    } else {
      table.rows.push_back({{level.file}, {}, {}, {}, {"Not checked: " + level.problem}});
    }
  }
  return printable(plots::aligned(table));
}

std::string reviews_json(std::span<const CheckedLevel> levels) {
  Json list = Json::array();
  for (const CheckedLevel& level : levels) list.push_back(level_json(level));
  return json_text({{"levels", list}});
}

std::string suggestions_text(std::span<const Suggestion> suggestions, std::span<const std::string> files,
                             const Frame& frame) {
  std::string out;
  for (size_t i = 0; i < suggestions.size(); ++i) {
    const Suggestion& suggestion = suggestions[i];
    if (i == 0 || suggestions[i - 1].fixes.at != suggestion.fixes.at ||
        suggestions[i - 1].fixes.id != suggestion.fixes.id)
      out += finding_text(suggestion.fixes, frame);
    out += text("  ", files[i], place_text(frame.to_file(suggestion.at)), suggestion.summary, ' ', suggestion.effects,
                '\n');
  }
  return printable(out);
}

std::string suggestions_json(std::span<const Suggestion> suggestions, std::span<const std::string> files,
                             const Frame& frame) {
  const auto findings_json = [&](std::span<const Finding> findings) {
    Json list = Json::array();
    for (const Finding& finding : findings) list.push_back(finding_json(finding, frame));
    return list;
  };
  Json list = Json::array();
  for (size_t i = 0; i < suggestions.size(); ++i) {
    const Suggestion& suggestion = suggestions[i];
    list.push_back({{"fixes", name_of(suggestion.fixes.id)},
                    {"markers", files[i]},
                    {"summary", suggestion.summary},
                    {"cures", findings_json(suggestion.cures)},
                    {"adds", findings_json(suggestion.adds)},
                    {"seconds_changed", tidy(suggestion.seconds_changed)}});
  }
  return json_text({{"suggestions", list}});
}

}  // namespace playheat::cli
