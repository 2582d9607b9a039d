#include "study/training_set.h"

#include <queue>
#include <unordered_map>

#include "base/error.h"
#include "base/parallel.h"
#include "study/visits.h"
#include "telemetry/align/alignment.h"

namespace playheat {
namespace {

constexpr size_t kRowsAtOnce = 1 << 18;
/// What may stay in memory however long the telemetry is: about 500 MB and 400 MB.
constexpr size_t kMostVisits = 64'000'000, kMostTrailRows = 5'000'000;

std::vector<Site> find_sites(std::vector<Level> levels, const Player& player, const Progress& progress) {
  std::vector<Site> sites(levels.size());
  const size_t at_once = 4 * size_t{thread_count()};
  for (size_t first = 0; first < sites.size(); first += at_once) {
    progress("Finding the floors", static_cast<double>(first) / static_cast<double>(sites.size()));
    parallel_for(std::min(at_once, sites.size() - first), [&](size_t i) {
      Level& level = levels[first + i];
      const std::string name = level.name;
      sites[first + i] = within(name, [&] { return find_site(std::move(level), player); });
    });
  }
  return sites;
}

/// What was assumed or left out in each level. A sentence that several share is said once.
void report_levels(std::span<const Site> sites, std::vector<std::string>& notices) {
  std::map<std::string, std::vector<std::string>> maps_of;
  for (const Site& site : sites) {
    for (const auto* own : {&site.level.notices, &site.notices}) {
      for (const std::string& notice : *own) maps_of[notice].push_back(site.level.name);
    }
  }
  const size_t first = notices.size();
  for (const auto& [notice, maps] : maps_of) notices.push_back(text(joined(maps), ": ", notice));
  std::ranges::sort(std::span(notices).subspan(first));
}

/// Whether each playthrough has a rating or a feeling, or is in a pair.
std::vector<uint8_t> judged_in(const Study& study) {
  std::vector<uint8_t> judged;
  judged.reserve(study.playthroughs.size());
  for (const Playthrough& playthrough : study.playthroughs)
    judged.push_back(playthrough.rating || !playthrough.feelings.empty());
  for (const PreferredPair& pair : study.pairs) judged[pair.preferred] = judged[pair.other] = 1;
  return judged;
}

/// Lays tracks on their floors a batch at a time, on every core, and adds them up in the order that they came.
class Assembly {
 public:
  Assembly(TrainingSet& set, Trails trails) : set_(set), trails_(trails), judged_(judged_in(set.study)) {
    most_visits_ = kMostVisits / std::max<size_t>(std::ranges::count(judged_, 1), 1) + 8;
    for (const Site& site : set.sites) {
      counters_.emplace_back(site, set.study.telemetry.actions);
      positions_.emplace_back(site);
    }
  }

  /// True if that completed a batch.
  bool add(uint32_t playthrough, const Track& track) {
    waiting_.push_back({playthrough, track});
    waiting_rows_ += track.size();
    if (waiting_rows_ < kRowsAtOnce) return false;
    lay_waiting();
    return true;
  }

  void finish() {
    lay_waiting();
    check_alignment(positions_, set_.study.telemetry.axes);
    for (const PlayCounter& counter : counters_) set_.play.push_back(counter.total());
    report();
    report_marks();
  }

 private:
  struct Waiting {
    uint32_t playthrough;
    Track track;
    Trail trail;
  };

  uint32_t map_of(const Waiting& one) const { return set_.study.playthroughs[one.playthrough].map; }

  void lay_waiting() {
    parallel_for(waiting_.size(), [&](size_t i) {
      Waiting& one = waiting_[i];
      one.trail = lay_trail(set_.sites[map_of(one)], one.track);
      if (!judged_[one.playthrough]) return;
      Play& play = set_.plays[one.playthrough];
      play.visits = visits_of(one.trail, most_visits_);
      play.marks = marks_of(one.track, one.trail, set_.study.playthroughs[one.playthrough].feelings);
    });
    parallel_for(counters_.size(), [&](size_t map) {
      for (const Waiting& one : waiting_) {
        if (map_of(one) != map) continue;
        counters_[map].add(one.track, one.trail);
        positions_[map].add(one.track);
      }
    });
    for (Waiting& one : waiting_) {
      if (trails_ == Trails::keep) keep(one.playthrough, std::move(one.trail));
    }
    waiting_.clear();
    waiting_rows_ = 0;
  }

  /// Over the budget, unjudged trails go first, and otherwise a random one.
  void keep(uint32_t playthrough, Trail trail) {
    kept_rows_ += trail.size();
    set_.plays[playthrough].trail = std::move(trail);
    next_to_drop_.emplace(Random(playthrough).uniform() - judged_[playthrough], playthrough);
    while (kept_rows_ > kMostTrailRows && next_to_drop_.size() > 1) {
      Trail& dropped = set_.plays[next_to_drop_.top().second].trail;
      next_to_drop_.pop();
      kept_rows_ -= dropped.size();
      dropped = Trail();
      ++dropped_trails_;
    }
  }

  void report() {
    std::vector<std::string>& notices = set_.study.notices;
    RowTally tally;
    for (const PlayCounts& play : set_.play) tally += play.tally;
    for (std::string& notice : tally.notices()) notices.push_back(std::move(notice));
    size_t unplaced = 0;
    for (size_t i = 0; i < judged_.size(); ++i) unplaced += judged_[i] && set_.plays[i].visits.empty();
    if (unplaced > 0) {
      notices.push_back(
          text("Left out ", counted(unplaced, "playthrough"), " with opinions but no living time on the floor."));
    }
    if (dropped_trails_ > 0) {
      notices.push_back(text("To bound memory, moments come from a random ",
                             counted(next_to_drop_.size(), "playthrough"),
                             ", rated ones first, and not from the other ", grouped(dropped_trails_), '.'));
    }
  }

  void report_marks() {
    size_t given = 0, laid = 0;
    for (const Playthrough& playthrough : set_.study.playthroughs) given += playthrough.feelings.size();
    for (const Play& play : set_.plays) laid += play.marks.size();
    if (given > 0 && laid == 0) {
      fail(Fault::bad_input,
           "no marked moment falls within its playthrough. The times of the feelings must be on the "
           "same clock, and in the same unit, as those of the telemetry.");
    }
    if (laid == given) return;
    set_.study.notices.push_back(
        text("Left out ", grouped(given - laid), " of ", counted(given, "marked moment"),
             " for coming within a second of the same mark, or with no living time on the floor before."));
  }

  TrainingSet& set_;
  Trails trails_;
  std::vector<uint8_t> judged_;
  size_t most_visits_;
  std::vector<PlayCounter> counters_;
  std::vector<PositionSample> positions_;
  std::vector<Waiting> waiting_;
  std::priority_queue<std::pair<double, uint32_t>> next_to_drop_;
  size_t waiting_rows_ = 0, kept_rows_ = 0, dropped_trails_ = 0;
};

}  // namespace

TrainingSet assemble(Study study, Trails trails, const Progress& progress) {
  TrainingSet set{std::move(study)};
  set.sites = find_sites(std::exchange(set.study.levels, {}), set.study.player, progress.part(0, 0.5));
  report_levels(set.sites, set.study.notices);
  const std::vector<Playthrough>& playthroughs = set.study.playthroughs;
  set.plays.resize(playthroughs.size());
  set.paintings.resize(set.sites.size());
  std::unordered_map<std::string_view, uint32_t> index_of;
  for (uint32_t i = 0; i < playthroughs.size(); ++i) index_of.emplace(playthroughs[i].id, i);

  constexpr std::string_view kStage = "Laying the telemetry on the floors";
  progress(kStage, 0.5);
  Assembly assembly(set, trails);
  double seen = 0;
  // Taking the stream frees its rows as soon as they have been read.
  std::exchange(set.study.telemetry.for_each_track, {})([&](const std::string& id, const Track& track) {
    const auto found = index_of.find(id);
    if (found == index_of.end()) return;
    ++seen;
    if (assembly.add(found->second, track))
      progress(kStage, 0.5 + 0.5 * seen / static_cast<double>(playthroughs.size()));
  });
  assembly.finish();
  progress(kStage, 1);
  return set;
}

}  // namespace playheat
