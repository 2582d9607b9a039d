#include "review/suggest/suggest.h"

#include <memory>

#include "base/error.h"
#include "base/lists.h"
#include "review/findings.h"
#include "review/suggest/edit.h"

namespace playheat {
namespace review {
namespace {

constexpr size_t kOffered = 3, kMostTries = 10, kMostFindings = 12;
/// An edit that only moves its finding elsewhere is followed by others, up to this many in all.
constexpr size_t kLongestChain = 5;
/// Seconds. An edit that changes a walk by more has changed how the level plays.
constexpr float kLargeChange = 5;

/// The level with one list of markers, reviewed.
struct Trial {
  Trial(Level edited, const Player& player, const Rules& rules, const Site* earlier = nullptr)
      : level(std::move(edited)),
        site(find_site(level, player, {}, {.for_edits = true, .earlier = earlier})),
        subject(site, rules),
        flaws(find_flaws(subject)) {
    std::erase_if(flaws, [](const Flaw& flaw) { return flaw.finding.dismissed.has_value(); });
  }

  size_t count(FindingId id, Severity least = Severity::warning) const {
    return std::ranges::count_if(
        flaws, [&](const Flaw& flaw) { return flaw.finding.id == id && flaw.finding.severity >= least; });
  }
  /// The flaw that is `finding`, if it is still about there.
  const Flaw* find(const Finding& finding) const {
    const auto gap = [&](const Flaw& flaw) {
      return flaw.finding.id == finding.id ? distance(flaw.finding.at, finding.at) : kInfinity;
    };
    const auto nearest = std::ranges::min_element(flaws, {}, gap);
    return nearest != flaws.end() && gap(*nearest) <= kSamePlace * subject.height ? &*nearest : nullptr;
  }
  /// Those that `other` lacks, and has not merely in another place.
  std::vector<Finding> findings_not_in(const Trial& other) const {
    std::vector<Finding> findings;
    for (const Flaw& flaw : flaws) {
      const FindingId id = flaw.finding.id;
      if (!other.find(flaw.finding) && other.count(id) + std::ranges::count(findings, id, &Finding::id) < count(id))
        findings.push_back(flaw.finding);
    }
    return findings;
  }

  Level level;
  Site site;
  Subject subject;
  Flaws flaws;
};

/// To a centimetre or finer, in round numbers of the file's unit.
Vec3d rounded(const Frame& frame, Vec3d place) {
  const double steps = std::pow(10, std::ceil(std::log10(100 * frame.metres_per_unit) - 1e-9));
  for (int axis = 0; axis < 3; ++axis) place[axis] = std::round(place[axis] * steps) / steps + 0.0;
  return place;
}

std::vector<Marker> markers_after(const Level& level, const Edit& edit) {
  const Frame& frame = level.frame;
  std::vector<Marker> markers = level.markers;
  for (const auto& [marker, place] : edit.moved) markers[marker].at = rounded(frame, frame.to_file(place));
  for (const auto& [kind, at, to, name] : edit.added) {
    Marker marker{kind, frame.to_file(at), is_box(kind) || is_link(kind) ? frame.to_file(to) : Vec3d{}, name};
    // Boxes follow the file's axes, to which the level's walls may be at an angle.
    for (const Vec3 corner : {at, to, Vec3{at.x, at.y, to.z}, Vec3{to.x, to.y, at.z}}) {
      for (int axis = 0; axis < 3 && is_box(kind); ++axis) {
        marker.at[axis] = std::min(marker.at[axis], frame.to_file(corner)[axis]);
        marker.to[axis] = std::max(marker.to[axis], frame.to_file(corner)[axis]);
      }
    }
    markers.push_back({kind, rounded(frame, marker.at), rounded(frame, marker.to), name});
  }
  return markers;
}

bool buries_a_marker(const Subject& subject, const Edit& edit) {
  return std::ranges::any_of(edit.added, [&](const Addition& added) {
    Box box{added.at, added.at};
    box.add(added.to);
    return added.kind == MarkerKind::block && std::ranges::any_of(subject.site.marker_points, [&](uint32_t point) {
             return point != kNoPoint && box.grown(subject.site.player.radius)
                                             .contains(raised(subject.site.floor.points[point], subject.height / 2));
           });
  });
}

bool does_harm(const Trial& before, const Trial& after) {
  for (size_t i = 0; i < before.site.marker_points.size(); ++i) {
    if (before.site.marker_points[i] != kNoPoint && after.site.marker_points[i] == kNoPoint) return true;
  }
  if (after.count(FindingId::trap) > before.count(FindingId::trap)) return true;
  return std::ranges::any_of(after.flaws, [&](const Flaw& flaw) {
    return after.count(flaw.finding.id, Severity::error) > before.count(flaw.finding.id, Severity::error);
  });
}

std::string kinds_of(std::span<const Finding> findings) {
  // In the order of FindingId.
  constexpr std::array<const char*, enum_names(FindingId{}).size()> kKinds{"an objective out of reach",
                                                                           "teams that can't meet",
                                                                           "a locked-away key",
                                                                           "a missing key",
                                                                           "a trap",
                                                                           "a spawn off the floor",
                                                                           "an exposed spawn",
                                                                           "an unfair lead",
                                                                           "a run with no cover",
                                                                           "a single entrance",
                                                                           "a long sightline",
                                                                           "an unused area",
                                                                           "a sealed room"};
  static_assert(kKinds.back() != nullptr);
  std::vector<std::string> kinds;
  kinds.reserve(findings.size());
  for (const Finding& finding : findings) kinds.emplace_back(kKinds[static_cast<size_t>(finding.id)]);
  return joined(distinct(kinds));
}

Suggestion suggestion_of(const Finding& target, const Trial& before, const Trial& after, std::string summary) {
  Suggestion suggestion{.fixes = target,
                        .summary = sentence(std::move(summary)),
                        .markers = after.level.markers,
                        .cures = before.findings_not_in(after),
                        .adds = after.findings_not_in(before)};
  const Marker& changed = *std::ranges::mismatch(before.level.markers, after.level.markers).in2;
  suggestion.at = after.subject.feet_of(&changed - after.level.markers.data());
  const std::vector<Timing> timings = timings_of(after.subject);
  std::string slowest;
  for (const Timing& old : timings_of(before.subject)) {
    for (const Timing& now : timings) {
      if (now.team != old.team || now.objective != old.objective || !now.seconds || !old.seconds) continue;
      const float change = *now.seconds - *old.seconds;
      if (std::abs(change) <= std::max(suggestion.seconds_changed, 0.05F)) continue;
      suggestion.seconds_changed = std::abs(change);
      slowest = text(" The walk to ", now.objective, before.subject.has_teams() ? " for " + now.team : "", " takes ",
                     fixed(std::abs(change), 1), change > 0 ? " s longer." : " s less.");
    }
  }
  suggestion.effects =
      text("It cures ", kinds_of(suggestion.cures), suggestion.adds.empty() ? " and adds no finding" : ", but adds ",
           kinds_of(suggestion.adds), '.', slowest);
  return suggestion;
}

std::string summary_of(const std::vector<std::string>& steps) {
  std::vector<std::string> parts;
  for (const std::string& step : distinct(steps)) {
    const auto count = std::ranges::count(steps, step);
    parts.push_back(count == 1 ? step : text(step, ", in ", count, " places"));
  }
  return joined(parts, "; ");
}

class Search {
 public:
  Search(const Trial& start, const Finding& target, const SuggestOptions& options, const Progress& progress)
      : start_(start), target_(target), options_(options), progress_(progress) {}

  std::vector<Suggestion> run(const Flaw& flaw) {
    const Edits edits = edits_for(start_.subject, start_.level, flaw);
    for (size_t i = 0; i < edits.size() && !is_done(); ++i) pursue(start_, edits[i], {}, i < 2 ? kLongestChain : 1);
    // Edits came likeliest first, which settles ties.
    std::ranges::stable_sort(found_, {}, [&](const Suggestion& one) {
      const auto own_kind = std::ranges::count(one.cures, target_.id, &Finding::id);
      return std::pair(static_cast<ptrdiff_t>(one.adds.size()) - 2 * own_kind, one.seconds_changed > kLargeChange);
    });
    found_.resize(std::min(found_.size(), kOffered));
    for (size_t i = found_.size(); i-- > 1;) {
      const auto alike = std::ranges::count(std::span(found_).first(i), found_[i].summary, &Suggestion::summary);
      if (alike > 0)
        found_[i].summary.replace(
            0, 1,
            text(alike > 1 ? "In a third place, " : "In another place, ", lower_case(found_[i].summary.substr(0, 1))));
    }
    return std::move(found_);
  }

 private:
  bool is_done() const { return found_.size() >= (options_.first ? 1 : kOffered) || tried_.size() >= kMostTries; }

  void pursue(const Trial& from, Edit edit, std::vector<std::string> summaries, size_t edits_left) {
    edit = made_symmetric(from.subject, std::move(edit));
    Level level = from.level;
    level.markers = markers_after(from.level, edit);
    const double near = 0.5 * from.subject.height / level.frame.metres_per_unit;
    const auto is_tried = [&](const std::vector<Marker>& other) {
      return std::ranges::is_permutation(other, level.markers, [&](const Marker& a, const Marker& b) {
        return a == b || (a.kind == b.kind && a.team == b.team && distance(a.at, b.at) + distance(a.to, b.to) < near);
      });
    };
    if (level.markers == from.level.markers || level.markers == start_.level.markers ||
        buries_a_marker(from.subject, edit) || std::ranges::any_of(tried_, is_tried))
      return;
    const auto is_enough = [&](const Suggestion& one) {
      return std::ranges::mismatch(one.markers, level.markers).in1 == one.markers.end();
    };
    if (&from == &start_ && std::ranges::any_of(found_, is_enough)) return;
    progress_("Trying edits", static_cast<double>(tried_.size()) / (kMostTries + kLongestChain));
    tried_.push_back(level.markers);
    const auto trial = std::make_unique<Trial>(std::move(level), from.site.player, options_.rules, &from.site);
    if (does_harm(start_, *trial)) return;
    summaries.push_back(edit.summary);
    const size_t left = trial->count(target_.id);
    if (left < start_.count(target_.id) && !trial->find(target_)) {
      found_.push_back(suggestion_of(target_, start_, *trial, summary_of(summaries)));
      // One suggestion goes on to cure the rest of its kind.
      if (found_.size() > 1 && summaries.size() == 1) return;
      if (options_.first) return;
    }
    if (left == 0 || edits_left == 1) return;
    const Flaw* next = trial->find(target_);
    if (!next) next = &*std::ranges::find(trial->flaws, target_.id, [](const Flaw& flaw) { return flaw.finding.id; });
    const size_t tries = tried_.size();
    for (Edit& further : edits_for(trial->subject, trial->level, *next)) {
      if (tried_.size() == tries) pursue(*trial, std::move(further), summaries, edits_left - 1);
    }
  }

  const Trial& start_;
  const Finding& target_;
  const SuggestOptions& options_;
  const Progress& progress_;
  std::vector<std::vector<Marker>> tried_;
  std::vector<Suggestion> found_;
};

}  // namespace
}  // namespace review

std::vector<Suggestion> suggest(const Level& level, const Player& player, const SuggestOptions& options,
                                const Progress& progress) {
  using namespace review;
  progress("Reviewing the level", 0);
  const Trial start(level, player, options.rules);
  std::vector<Suggestion> suggestions;
  const size_t count = options.only ? start.flaws.size() : std::min(start.flaws.size(), kMostFindings);
  for (size_t i = 0; i < count; ++i) {
    const Flaw& flaw = start.flaws[i];
    // Its mirror image has had its turn.
    const bool is_cured = std::ranges::any_of(suggestions, [&](const Suggestion& one) {
      return one.fixes.id == flaw.finding.id &&
             std::ranges::any_of(one.cures, [&](const Finding& cured) { return cured.at == flaw.finding.at; });
    });
    if (is_cured || (options.only && start.find(*options.only) != &flaw)) continue;
    const auto share = [&](size_t done) { return static_cast<double>(done) / static_cast<double>(count); };
    const Progress part = options.only ? progress : progress.part(share(i), share(i + 1));
    std::ranges::move(Search(start, flaw.finding, options, part).run(flaw), std::back_inserter(suggestions));
  }
  return suggestions;
}

}  // namespace playheat
