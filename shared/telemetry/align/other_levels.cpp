// A folder of logs often holds those of other levels, with nothing but their positions to show it.
#include <cmath>
#include <map>

#include "base/text.h"
#include "telemetry/align/alignment.h"
#include "telemetry/trail.h"

namespace playheat {
namespace {

struct Share {
  double value, doubt;
};

/// Of the positions that are at most `jumps` above the floor.
Share share_over_floor(const PositionSample& positions, float jumps) {
  const Site& site = positions.site();
  const float height = site.player.height;
  const auto sample = std::span(positions.sample()).first(std::min<size_t>(positions.sample().size(), 400));
  const auto over = std::ranges::count_if(sample, [&](const SampledPosition& one) {
    const Vec3 feet = site.level.frame.to_level(one.position);
    return site.index.nearest(feet, {standing_radius(site), jumps * (height + site.player.jump_height), height / 4}) !=
           kNoPoint;
  });
  const auto count = static_cast<double>(std::max<size_t>(sample.size(), 1));
  return {static_cast<double>(over) / count, 0.7 / std::sqrt(count)};
}

void leave_out_other_levels(const Site& site, Telemetry& telemetry) {
  std::map<uint32_t, PositionSample> samples;
  telemetry.for_each_track([&](const std::string& /*playthrough*/, const Track& track) {
    if (track.files.size() == 1) samples.try_emplace(track.files[0], site).first->second.add(track);
  });
  std::map<uint32_t, Share> shares;
  double best = 0;
  for (const auto& [file, sample] : samples) {
    const Share share = shares[file] = share_over_floor(sample, 1);
    best = std::max(best, share.value - share.doubt);
  }
  if (best < 0.7) return;
  std::vector<uint8_t> foreign(telemetry.files.size());
  std::vector<std::string> names;
  for (const auto& [file, share] : shares) {
    // A swimmer is high above the floor for much of the time, but still over it.
    const double likely = share.value + share.doubt < best / 2 ? 0 : share_over_floor(samples.at(file), 8).value;
    if (likely + share.doubt >= 0.85 * best || samples.at(file).sample().size() < 10) continue;
    foreign[file] = 1;
    names.push_back(telemetry.files[file].name);
    telemetry.files[file].refusal =
        text("only ", fixed(100 * share.value, 0),
             "% of it is over the floor, far less than of other logs. It may be of another level or version.");
  }
  if (names.empty()) return;
  telemetry.notices.push_back(text(
      "Left out ", counted(names.size(), "log"), " that may be of other levels, as much of each is off this floor: ",
      joined(std::span(names).first(std::min<size_t>(names.size(), 10))), names.size() > 10 ? " and more." : "."));
  telemetry.for_each_track = [all = std::move(telemetry.for_each_track), foreign](const Telemetry::Visitor& visit) {
    all([&](const std::string& playthrough, const Track& track) {
      if (track.files.size() != 1 || !foreign[track.files[0]]) visit(playthrough, track);
    });
  };
}

}  // namespace

std::optional<Misfit> fit_playtest(const Site& site, Telemetry& telemetry) {
  if (telemetry.files.size() > 1) leave_out_other_levels(site, telemetry);
  PositionSample positions(site);
  telemetry.for_each_track([&](const std::string& /*playthrough*/, const Track& track) { positions.add(track); });
  return find_misfit({&positions, 1}, telemetry.axes);
}

}  // namespace playheat
