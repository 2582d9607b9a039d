#include "study/simulation/simulated_study.h"

#include <numeric>

#include "base/parallel.h"
#include "base/statistics.h"
#include "base/text.h"
#include "level/markers_csv.h"
#include "level/understand.h"
#include "routes/sample_paths.h"
#include "study/simulation/made_up_level.h"

namespace playheat {
namespace {

constexpr uint32_t kPlayerPool = 40;
constexpr float kPlaySeconds = 30, kRowSeconds = 0.5F;

constexpr const char* kExampleReadme = R"(# A simulated study

Nothing here is real. `playheat example` generated the levels, made up the players, and planted their ratings.

The planted taste is a liking for open space: the mean distance that one can see at eye height, up to 20 m. A rating is
that taste averaged along the playthrough, plus a little for winning and some noise. A model trained here should paint
the plazas as enjoyable and the roofed warrens as not. It says nothing about what people enjoy.

| File | Holds |
|---|---|
| `study.json` | Units, the player's size, which columns are actions and states, and what the rating means |
| `playthroughs.csv` | A row for each playthrough: its map, its rating if it has one, and facts about the player |
| `telemetry/` | Where each player's feet were, and what they did |
| `levels/` | A mesh for each map, with its spawns, objectives and items beside it |

To make a study of your own, copy this layout and replace the contents.
)";

std::string obj_of(const Scene& scene) {
  std::string obj = "# A generated level for a simulated study. Metres, y up.\n";
  for (const Vec3d v : scene.vertices) obj += text("v ", v.x, ' ', v.y, ' ', v.z, '\n');
  for (size_t i = 0; i < scene.indices.size(); i += 3) {
    obj += text("f ", scene.indices[i] + 1, ' ', scene.indices[i + 1] + 1, ' ', scene.indices[i + 2] + 1, '\n');
  }
  return obj;
}

std::string description_json(const Player& player) {
  return text(R"({
  "rating_meaning": "Simulated, not an opinion: a planted liking for open space, from made-up players on generated levels.",
  "rating_label": "Simulated: a planted liking for open space",
  "played_by": "simulated players",
  "up": "y",
  "metres_per_unit": 1,
  "player": { "height": )",
              player.height, R"(, "radius": )", player.radius, R"(, "jump_height": )", player.jump_height,
              R"(, "speed": )", player.speed, R"( },
  "actions": ["kills", "pickups"],
  "states": ["health"]
}
)");
}

std::string numbered(std::string_view stem, size_t number, size_t digits) {
  const std::string figure = std::to_string(number);
  return text(stem, std::string(digits - std::min(digits, figure.size()), '0'), figure);
}

std::string playthrough_name(size_t index) { return numbered("simulated-", index + 1, 5); }

bool is_near_marker(const Site& site, Vec3 place, MarkerKind kind, float radius) {
  return std::ranges::any_of(site.level.markers, [&](const Marker& marker) {
    return marker.kind == kind && distance(site.level.frame.to_level(marker.at), place) < radius;
  });
}

/// Adds one playthrough's rows to `csv`, and returns the mean of `taste` along it.
double play_out(const Site& site, const Path& path, std::span<const float> taste, const std::string& name,
                Random& random, std::string& csv) {
  double sum = 0;
  float health = 100;
  bool was_at_item = false;
  size_t row = 0;
  for (size_t step = 0; static_cast<float>(row) * kRowSeconds <= path.times.back(); ++row) {
    const float time = static_cast<float>(row) * kRowSeconds;
    while (step + 1 < path.points.size() && path.times[step + 1] <= time) ++step;
    const Vec3 place = site.floor.points[path.points[step]];
    const bool fighting = is_near_marker(site, place, MarkerKind::objective, 6) && random.uniform() < 0.15;
    const bool at_item = is_near_marker(site, place, MarkerKind::item, 1.5F), picks_up = at_item && !was_at_item;
    was_at_item = at_item;
    health = std::clamp(health + (picks_up ? 25.0F : 0.0F) - (fighting ? 30.0F : 0.0F), 10.0F, 100.0F);
    const Vec3d at = site.level.frame.to_file(place);
    csv += text(name, ',', time, ',', fixed(at.x, 2), ',', fixed(at.y, 2), ',', fixed(at.z, 2), ',', fighting ? 1 : 0,
                ',', picks_up ? 1 : 0, ',', health, '\n');
    sum += taste[path.points[step]];
  }
  return sum / static_cast<double>(row);
}

/// The telemetry of a playthrough for each of `tastes`, numbered from `first`.
std::string play_map(const Level& level, size_t first, std::span<double> tastes, Random& random) {
  const Site site = find_site(level, Player{});
  const std::vector<float> taste = planted_taste(site);
  const RouteMap routes(site);
  Habits habits;
  habits.lingering = {3, 2, 2};
  const PathSampler sampler = route_chain(routes, std::vector(routes.teams.size(), habits));
  std::string csv = "playthrough,time,x,y,z,kills,pickups,health\n";
  for (size_t i = 0; i < tastes.size(); ++i)
    tastes[i] = play_out(site, sampler(random, kPlaySeconds), taste, playthrough_name(first + i), random, csv);
  return csv;
}

std::string playthroughs_csv(std::span<const Level> levels, std::span<const double> tastes, Random random) {
  std::vector<uint32_t> pool(kPlayerPool), players, winners;
  std::iota(pool.begin(), pool.end(), 0);
  while (players.size() < tastes.size()) {
    random.shuffle(pool);
    players.insert(players.end(), pool.begin(), pool.begin() + kPlayersPerMatch);
    winners.push_back(random.below(2));
  }
  const double centre = mean(tastes), spread = standard_deviation(tastes);
  std::string csv = "playthrough,map,match,player,skill,team,won,rating\n";
  for (size_t i = 0; i < tastes.size(); ++i) {
    const size_t match = i / kPlayersPerMatch, team = i % 2;
    const bool won = team == winners[match];
    const double mood = (tastes[i] - centre) / spread + (won ? 0.25 : -0.25) + 0.45 * random.normal();
    const std::string rating = random.below(8) == 0 ? "" : shortest(std::clamp(std::round(3.2 + mood), 1.0, 5.0));
    csv += text(playthrough_name(i), ',', levels[i * levels.size() / tastes.size()].name, ',', match + 1,
                ",simulated-player-", players[i] + 1, ',', 1 + players[i] % 5, team == 0 ? ",red," : ",blue,",
                won ? 1 : 0, ',', rating, '\n');
  }
  return csv;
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
  const size_t per_map = size_t{options.matches_per_map} * kPlayersPerMatch;
  std::vector<double> tastes(options.maps * per_map);
  SimulatedStudy study{.levels = std::vector<Level>(options.maps)};
  study.files.resize(3 * study.levels.size());
  parallel_for(options.maps, [&](size_t map) {
    Random random(options.seed, 1 + map);
    const MadeUpLevel made = make_up_level(random);
    const std::string name = numbered("simulated_", map + 1, std::to_string(options.maps).size());
    const Level& level = study.levels[map] =
        understand_scene(name, made.scene, made.markers, {.up = Up::y, .metres_per_unit = 1.0});
    const size_t first = map * per_map;
    study.files[3 * map] = {"levels/" + name + ".obj", obj_of(made.scene)};
    study.files[3 * map + 1] = {"levels/" + name + ".markers.csv", format_markers(level.markers)};
    study.files[3 * map + 2] = {"telemetry/" + name + ".csv",
                                play_map(level, first, std::span(tastes).subspan(first, per_map), random)};
  });
  study.files.emplace_back("README.md", kExampleReadme);
  study.files.emplace_back("study.json", description_json(Player{}));
  study.files.emplace_back("playthroughs.csv", playthroughs_csv(study.levels, tastes, Random(options.seed)));
  return study;
}

}  // namespace playheat
