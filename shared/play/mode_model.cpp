#include "play/mode_model.h"

#include <utility>

#include "base/error.h"
#include "features/catalogue.h"
#include "features/goals.h"

namespace playheat {
namespace {

/// People spread out more than the chain's routes do, and keep near them.
LogLinear usual_traffic(std::initializer_list<Term> more = {}) {
  LogLinear traffic{{{"route_time", 0.6F}, {"near_route", 0.2F}}};
  traffic.terms.insert(traffic.terms.end(), more);
  return traffic;
}

void check(const LogLinear& sum, size_t features_allowed) {
  const auto sound = [](float value) { return std::abs(value) < 1e4F; };
  bool whole = sound(sum.offset) && sum.terms.size() <= kGoalFeatures.size() + kFeatureCount;
  for (const Term& term : sum.terms) {
    const bool of_goals = std::ranges::count(kGoalFeatures, term.feature) > 0;
    if (!of_goals && feature_index(term.feature) == kFeatureCount)
      fail(Fault::newer_version,
           "this model uses a feature from a newer version of Playheat. Update Playheat to open it.");
    whole = whole && sound(term.weight) && sound(term.low) && sound(term.high) && term.low <= term.high &&
            (of_goals || feature_index(term.feature) < features_allowed);
  }
  if (!whole) fail(Fault::damaged, "this model is damaged: its weights do not fit its features.");
}

}  // namespace

std::vector<ModeModel> usual_modes() {
  // Players go for the few items that decide a fight, and pick up the rest on the way.
  const Habits roaming{.shares = {1, 1, 0.3F},
                       .nearness = {1, 1, 1},
                       .lingering = {1, 0.5F, 0.3F},
                       .appeal = {0.3F, 2, 3, 0.5F, 0.3F, 2},
                       .life_seconds = 25,
                       .strong_items = 3,
                       .lanes = 1,
                       .wander_seconds = 2};
  // A flag can't be captured without crossing the level, and some of a team stay at home to guard their own.
  Habits flag = roaming;
  flag.shares = {1, 0.5F, 0.3F};
  flag.nearness[0] = 0;
  flag.lingering[0] = 4;
  flag.lanes = 6;
  flag.lane_slack = 0.3F;
  flag.own_flag = 1.5F;
  flag.carrying = 0.9F;
  // Attackers pick any site and any fair lane, since being expected is fatal, and seldom live to try a second.
  Habits attackers = flag;
  attackers.shares = {1, 0.1F, 0.15F};
  attackers.lingering[0] = 2;
  attackers.life_seconds = 8;
  attackers.lanes = 12;
  // Defenders spend the round at a site or a little in front of it, and cross to the other when called.
  Habits defenders = attackers;
  defenders.shares[2] = 1;
  defenders.lingering = {6, 0.3F, 4};
  defenders.life_seconds = 20;
  defenders.lanes = 1;
  // Whoever dies starts again from a save, so everyone gets to the end. Not knowing the way, they mostly wander.
  Habits campaign = roaming;
  campaign.shares[2] = 2;
  campaign.lingering = {1, 1, 2};
  campaign.life_seconds = 10'000;
  campaign.wander_seconds = 6;

  // Fights come in proportion to the players in sight, and where the sides meet. Two a minute is usual in a shooter.
  const LogLinear fights{{{"seen_close", 0.5F}, {"seen_near", 0.5F}, {"near_front", 0.6F, 0, 1}}, 0.3F};
  // Only enemies are there to fight, and a player kills many more than the times that they die.
  const std::vector<Term> by_enemies{{"near_enemy", 4, 0, 1}};
  return {
      {{{roaming, usual_traffic()}}, fights, fights},
      {{{roaming, usual_traffic()}}, fights, fights},
      {{{flag, usual_traffic()}}, fights, fights},
      {{{attackers, usual_traffic({{"short_of_front", 0.7F, 0, 1}, {"lead", 0.3F, -1, 1}, {"exposure", -0.5F, 0, 5}})},
        {defenders, usual_traffic({{"lead", 0.3F, -1, 1}})}},
       fights,
       fights},
      {{{campaign, usual_traffic({{"near_enemy", 1, 0, 1}, {"walk_to_item", -0.1F, 0, 4}})}},
       {by_enemies, -2},
       {by_enemies, -4.5F}}};
}

std::vector<ModeModel> modes_with(Habits habits, const std::string& source) {
  add_missing_kinds(habits);
  // Its players did not wander on the way, but strolled from place to place.
  habits.strolling = std::exchange(habits.shares.back(), 1e-6F);
  std::vector<ModeModel> modes = usual_modes();
  for (ModeModel& mode : std::span(modes).first(static_cast<size_t>(Mode::campaign))) {
    std::ranges::fill(mode.roles, RoleModel{habits});
    mode.routes_source = source;
  }
  return modes;
}

void check_and_complete(std::vector<ModeModel>& modes) {
  const std::vector<ModeModel> usual = usual_modes();
  if (modes.size() > usual.size()) fail(Fault::damaged, "this model is damaged: it has too many modes.");
  modes.insert(modes.end(), usual.begin() + std::ssize(modes), usual.end());
  for (size_t mode = 0; mode < modes.size(); ++mode) {
    std::vector<RoleModel>& roles = modes[mode].roles;
    if (roles.size() != usual[mode].roles.size() || !std::ranges::all_of(roles, is_valid, &RoleModel::habits))
      fail(Fault::damaged, "this model is damaged: its habits are out of range.");
    for (RoleModel& role : roles) {
      add_missing_kinds(role.habits);
      check(role.traffic, kShapeFeatures.size());
    }
    check(modes[mode].kills, kFeatureCount);
    check(modes[mode].deaths, kFeatureCount);
  }
}

std::string fitted_to(std::string_view source) {
  return source.empty() ? "Not fitted to any play." : text("Fitted to ", source, '.');
}

}  // namespace playheat
