#include "study/simulation/simulated_study.h"

#include <memory>
#include <numeric>

#include "base/parallel.h"
#include "base/statistics.h"
#include "base/text.h"
#include "level/understand.h"
#include "routes/wander.h"
#include "study/simulation/made_up_level.h"

namespace playheat {
namespace {

constexpr uint32_t kPlayersPerMatch = 4, kPlayerPool = 40;
constexpr float kPlaySeconds = 30, kRowSeconds = 0.5F;

struct SimulatedPlay {
  Track track;
  double taste = 0;
};

bool is_near_marker(const Site& site, Vec3 place, MarkerKind kind, float radius) {
  return std::ranges::any_of(site.level.markers, [&](const Marker& marker) {
    return marker.kind == kind && distance(site.level.frame.to_level(marker.at), place) < radius;
  });
}

SimulatedPlay play_out(const Site& site, const Path& path, std::span<const float> taste, Random& random) {
  SimulatedPlay play;
  Track& track = play.track;
  float health = 100;
  bool was_at_item = false;
  for (size_t row = 0, step = 0; static_cast<float>(row) * kRowSeconds <= path.times.back(); ++row) {
    const float time = static_cast<float>(row) * kRowSeconds;
    while (step + 1 < path.points.size() && path.times[step + 1] <= time) ++step;
    const Vec3 place = site.floor.points[path.points[step]];
    const bool fighting = is_near_marker(site, place, MarkerKind::objective, 6) && random.uniform() < 0.15;
    const bool at_item = is_near_marker(site, place, MarkerKind::item, 1.5F), picks_up = at_item && !was_at_item;
    was_at_item = at_item;
    health = std::clamp(health + (picks_up ? 25.0F : 0.0F) - (fighting ? 30.0F : 0.0F), 10.0F, 100.0F);
    track.times.push_back(time);
    track.positions.push_back(site.level.frame.to_file(place));
    track.alive.push_back(1);
    track.actions.insert(track.actions.end(), {fighting ? 1.0F : 0.0F, picks_up ? 1.0F : 0.0F});
    track.states.push_back(health);
    play.taste += taste[path.points[step]];
  }
  play.taste /= static_cast<double>(track.size());
  return play;
}

void play_map(const Level& level, std::span<SimulatedPlay> plays, Random& random) {
  const Site site = find_site(level, Player{});
  const std::vector<float> taste = planted_taste(site);
  const RouteMap routes(site);
  Habits habits;
  habits.lingering = {3, 2, 2};
  const PathSampler sampler = route_chain(routes, habits);
  for (SimulatedPlay& play : plays) play = play_out(site, sampler(random, kPlaySeconds), taste, random);
}

std::string numbered(std::string_view stem, size_t number, size_t digits) {
  const std::string figure = std::to_string(number);
  return text(stem, std::string(digits - std::min(digits, figure.size()), '0'), figure);
}

void cast_players(const SimulationOptions& options, Study& study, Random& random) {
  study.facts = {{"skill"}, {"team"}};
  Fact &skill = study.facts[0], &team = study.facts[1];
  std::vector<uint32_t> pool(kPlayerPool);
  std::iota(pool.begin(), pool.end(), 0);
  for (uint32_t match = 0; match < options.maps * options.matches_per_map; ++match) {
    random.shuffle(pool);
    const uint32_t winners = random.below(2);
    for (uint32_t seat = 0; seat < kPlayersPerMatch; ++seat) {
      study.playthroughs.push_back({numbered("simulated-", study.playthroughs.size() + 1, 5),
                                    match / options.matches_per_map, match, pool[seat], std::nullopt,
                                    seat % 2 == winners});
      skill.numbers.push_back(1 + pool[seat] % 5);
      skill.labels.push_back(shortest(skill.numbers.back()));
      team.labels.emplace_back(seat % 2 == 0 ? "red" : "blue");
    }
  }
}

void plant_ratings(std::span<const SimulatedPlay> plays, Study& study, Random& random) {
  std::vector<double> tastes;
  for (const SimulatedPlay& play : plays) tastes.push_back(play.taste);
  const double centre = mean(tastes), spread = standard_deviation(tastes);
  for (size_t i = 0; i < plays.size(); ++i) {
    Playthrough& playthrough = study.playthroughs[i];
    const double mood = (tastes[i] - centre) / spread + (*playthrough.won ? 0.25 : -0.25) + 0.45 * random.normal();
    if (random.below(8) != 0) playthrough.rating = std::clamp(std::round(3.2 + mood), 1.0, 5.0);
  }
}

}  // namespace

std::vector<float> planted_taste(const Site& site) {
  constexpr int kRays = 24;
  constexpr float kFarthest = 20;
  std::vector<float> taste(site.floor.size());
  for (int ray = 0; ray < kRays; ++ray) {
    const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(ray) + 0.3F) / kRays;
    for (size_t point = 0; point < taste.size(); ++point) {
      const Vec3 eye = raised(site.floor.points[point], site.player.eye_height);
      taste[point] += site.sight.cast(eye, {std::cos(angle), 0, std::sin(angle)}, kFarthest).distance / kRays;
    }
  }
  return taste;
}

SimulatedStudy simulate_study(const SimulationOptions& options) {
  Study study{
      .name = "simulated",
      .rating_column = "rating",
      .rating_meaning =
          "Simulated, not an opinion: a planted liking for open space, from made-up players on generated levels.",
      .rating_label = "Simulated: a planted liking for open space"};
  std::vector<Scene> scenes(options.maps);
  study.levels.resize(options.maps);
  const size_t per_map = size_t{options.matches_per_map} * kPlayersPerMatch;
  const auto plays = std::make_shared<std::vector<SimulatedPlay>>(options.maps * per_map);
  parallel_for(options.maps, [&](size_t map) {
    Random random(options.seed, 1 + map);
    MadeUpLevel level = make_up_level(random);
    study.levels[map] = understand_scene(numbered("simulated_", map + 1, std::to_string(options.maps).size()),
                                         level.scene, std::move(level.markers), {.up = Up::y, .metres_per_unit = 1.0});
    scenes[map] = std::move(level.scene);
    play_map(study.levels[map], std::span(*plays).subspan(map * per_map, per_map), random);
  });
  Random random(options.seed);
  cast_players(options, study, random);
  plant_ratings(*plays, study, random);
  study.telemetry = {
      {"kills", "pickups"}, {"health"}, [plays, playthroughs = study.playthroughs](const Telemetry::Visitor& visit) {
        for (size_t i = 0; i < plays->size(); ++i) visit(playthroughs[i].id, (*plays)[i].track);
      }};
  return {std::move(study), std::move(scenes)};
}

}  // namespace playheat
