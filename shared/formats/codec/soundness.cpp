#include "formats/codec/soundness.h"

#include "display/floor_cells.h"
#include "formats/codec/range_coder.h"
#include "level/game.h"

namespace playheat {
namespace {

void require(bool sound, std::string_view part) {
  if (!sound) fail_damaged(text("something is wrong with its ", part));
}

bool all_below(const std::vector<uint32_t>& indices, size_t limit) {
  return std::ranges::all_of(indices, [&](uint32_t index) { return index < limit; });
}

/// Near enough that sums and products of coordinates stay finite.
bool is_in_reach(Vec3 p) { return length(p) < 1e12F; }

void check_floor(const FloorPlan& floor) {
  const size_t count = floor.size();
  require(count > 0 && floor.areas.size() == count && floor.coarseness.size() == count && floor.spacing > 0 &&
              std::ranges::all_of(floor.points, is_in_reach) &&
              std::ranges::all_of(floor.areas, [](float area) { return area > 0 && area < 1e24F; }) &&
              std::ranges::max(floor.coarseness) <= GridCell::kCoarsest,
          "floor");
  require(floor.walks.size() % 2 == 0 && all_below(floor.walks, count), "walks");
  for (size_t i = 0; i < floor.walks.size(); i += 2) require(floor.walks[i] < floor.walks[i + 1], "walks");
}

bool is_sound(const Player& player) {
  try {
    check_player(player);
    return true;
  } catch (const Error&) {
    return false;
  }
}

void check_evidence(const Evidence& evidence) {
  require(std::ranges::all_of(evidence.points, is_in_reach) &&
              (evidence.kind == EvidenceKind::route || evidence.points.size() % 2 == 0),
          "review");
}

void check_review(const Review& review) {
  require(std::ranges::all_of(review.findings, is_in_reach, &Finding::at) &&
              std::ranges::all_of(review.timings, is_in_reach, &Timing::at) &&
              std::ranges::all_of(review.pacing, is_in_reach, &PaceStep::at),
          "review");
  for (const Finding& finding : review.findings) std::ranges::for_each(finding.evidence, check_evidence);
  for (const Timing& timing : review.timings) check_evidence(timing.route);
}

void check_playtest(const PlaytestReport& report) {
  const auto in_reach = [](const std::vector<Vec3>& places) { return std::ranges::all_of(places, is_in_reach); };
  const auto in_order = [](const std::vector<float>& times) {
    return std::ranges::all_of(times, [](float time) { return time >= 0 && time < 1e12F; }) &&
           std::ranges::is_sorted(times);
  };
  bool sound = report.groups.size() <= 2 && in_reach(report.logs.positions) &&
               std::ranges::all_of(report.surprises, is_in_reach, &PlaySpot::centre) &&
               std::ranges::all_of(report.event_spots, is_in_reach, &PlaySpot::centre);
  for (const PlayGroup& group : report.groups) {
    const auto& [positions, times, lines] = group.events;
    sound = sound && in_reach(positions) && in_reach(lines) && lines.size() % 2 == 0 &&
            (times.empty() || times.size() == positions.size());
    for (const ShownTrack& track : group.tracks) {
      const size_t rows = track.times.size();
      sound = sound && rows > 0 && track.positions.size() == rows && track.joined.size() == rows &&
              track.joined[0] == 0 && in_reach(track.positions) && in_order(track.times);
    }
  }
  require(sound, "playtest");
}

void check_frame(const Frame& frame) {
  require(frame.metres_per_unit > 1e-12 && frame.metres_per_unit < 1e12 && std::isfinite(frame.heading) &&
              length(frame.origin) < 1e15,
          "coordinates");
}

}  // namespace

void check_soundness(const Comparison& comparison) {
  check_frame(comparison.aligned);
  for (const ChangedRegion& region : comparison.regions) require(is_in_reach(region.centre), "comparison");
}

void check_soundness(const Evaluation& e) {
  check_frame(e.frame);
  require(is_sound(e.player), "player");
  require(e.mesh.indices.size() % 3 == 0 && all_below(e.mesh.indices, e.mesh.vertices.size()) &&
              std::ranges::all_of(e.mesh.vertices, is_in_reach),
          "mesh");
  check_floor(e.floor);
  // Searches and blurs take a number of cells that goes by the player's size.
  require(e.floor.spacing > 0.05F * e.player.height && e.floor.spacing < 100 * e.player.height, "floor");

  const size_t points = e.floor.size();
  require(!e.layers.empty(), "layers");
  for (const Layer& layer : e.layers) {
    require(layer.values.size() == points && layer.low <= layer.high && std::isfinite(layer.high - layer.low),
            "layers");
  }
  require(e.reasons.codes.empty() || e.reasons.codes.size() == points * Reasons::kPerPoint, "reasons");
  for (const uint8_t code : e.reasons.codes) {
    require(code == Reasons::kNone || code / 2U < e.reasons.phrases.size(), "reasons");
  }
  for (const auto& path : e.paths) require(all_below(path, points), "paths");
  for (const Marker& marker : e.markers) require(is_finite(marker.at) && is_finite(marker.to), "markers");
  for (const Region& region : e.regions) require(is_in_reach(region.centre), "regions");
  for (const Figure& figure : e.figures) require(std::isfinite(figure.value), "figures");
  for (const Note& note : e.notes) require(is_in_reach(note.at), "notes");
  require(std::ranges::all_of(e.areas, is_in_reach, &AreaRow::centre), "areas");
  if (e.review) check_review(*e.review);
  if (e.playtest) check_playtest(*e.playtest);
  if (const auto& view = e.view) {
    require(is_in_reach(view->eye) && is_in_reach(view->target) && std::isfinite(view->zoom) && view->zoom > 0 &&
                std::isfinite(view->slice_height.value_or(0)) && std::isfinite(view->replay_time.value_or(0)),
            "view");
  }
}

}  // namespace playheat
