#include "level/names.h"

#include <algorithm>
#include <optional>
#include <span>

#include "base/json.h"
#include "base/text.h"

namespace playheat {
namespace {

using Words = std::span<const std::string>;

/// Lists have a space before and after every word.
bool is_in(std::string_view list, std::string_view word) {
  for (size_t at = list.find(word); at != list.npos && !word.empty(); at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
  }
  return false;
}

bool has_any(Words words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_in(list, word); });
}

bool has_any_or_plural(Words words, std::string_view list) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return is_in(list, word) || (word.ends_with('s') && is_in(list, word.substr(0, word.size() - 1)));
  });
}

struct Nouns {
  Role role;
  std::string_view list;
};

/// Two words in a row are also looked up as one.
constexpr std::array<Nouns, 18> kNouns{{
    {Role::structure,
     " solid caulk nodraw wall floor ceiling roof ground terrain frame doorframe doorway way arch archway jamb lintel"
     " sill trim casing surround opening hole step stair ramp pillar column post beam rail railing shaft room hall"
     " corridor tunnel bridge tower building house base platform pad rock rack shelf crate barrel table sign tile "
     "button switch panel lobby "},
    {Role::clip,
     " clip playerclip clipplayer fullclip invisible invisiblewall invisiblebarrier blocker blockingvolume colonly"
     " convcolonly "},
    {Role::proxy, " collider collision "},
    {Role::sky, " sky skybox skydome skysphere "},
    {Role::unseen,
     " hint hintskip skip reflectioncapture areaportal clusterportal antiportal occluder occonly noimp navmesh "
     "meshbounds lightgrid"
     " donotenter nodrop nodrawnonsolid nonsolid botclip monsterclip monclip npcclip weapclip weaponclip grenadeclip"
     " blocklight blockbullets blocklos postprocess lightmassimportance reflectionprobe killz "},
    {Role::door, " door doorleaf trapdoor mover "},
    {Role::lift, " lift elevator plat liftplatform elevatorplatform elevatorcar elevatorcabin "},
    {Role::ladder, " ladder ladderclip invisibleladder "},
    {Role::water, " water ocean "},
    {Role::hazard,
     " lava lavafloor slime acid hazard hurt killzone killbox killvolume killplane killtrigger deathzone deathplane"
     " damagezone damagevolume paincausing killzvolume "},
    {Role::spawn,
     " spawn spawnpoint respawn playerspawn playerstart startpoint redspawn bluespawn redplayer blueplayer "},
    {Role::objective,
     " objective capturepoint controlpoint dompoint bombsite bombtarget redflag blueflag ctfflag flagred flagblue "},
    {Role::key, " key keycard "},
    {Role::enemy, " enemy monster zombie "},
    {Role::item, " item pickup powerup weapon ammo ammoclip healthpack medkit "},
    {Role::teleporter, " teleporter teleport "},
    {Role::jump_pad, " jumppad launchpad bouncepad triggerpush "},
    {Role::target, " target to exit out destination dest apex end targetposition "},
}};

/// Words that may follow a noun without making it something else: a door_left is a door, and a door_frame is not.
constexpr std::string_view kQualifiers =
    " red blue green yellow white black grey gray left right front back top bottom upper lower north south east west"
    " main side big small large long short double single secret sliding rotating auto wood wooden metal steel glass"
    " day night cloud clouds dome sphere box cube plane mesh geo shape brush surface mat material mtl shader instance"
    " inst clone copy prefab lod col convcol pool pit lake river deep shallow point marker team in entry entrance"
    " attackers defenders ct axis allies terrorist terrorists ";
constexpr std::string_view kVolumes = " trigger triggers aaatrigger volume zone ";
/// Engines and style guides put these before a name.
constexpr std::string_view kPrefixes = " sm bp m mi t mat pf prop env func ";
constexpr std::string_view kTeams =
    " red blue green yellow orange purple attackers defenders attacker defender attack defence defense offense allies "
    "allied axis ct"
    " terrorist terrorists counterterrorist counterterrorists ";
/// These are as often a level's theme, or a colour, as the thing itself.
constexpr std::string_view kThemes = " sky water ocean lava slime acid ";
constexpr std::string_view kWalkedOn =
    " floor ground terrain platform bridge walkway path road street stair step ramp deck dock pier catwalk ledge island"
    " balcony tile landing wall pillar column crate ";
/// What exporters and designers call a mesh that is no more than its parent's shape.
constexpr std::string_view kNameless =
    " mesh object geo geometry shape default node primitive plane surface sphere dome lod collider collision trigger d"
    " pool pit lake river pond sea moat cloud ";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; }

std::optional<Meaning> noun_meaning(std::string_view word) {
  // Source's tool textures are one word, as in toolsnodraw.
  if (word.starts_with("tools")) word.remove_prefix(5);
  for (const auto& [role, list] : kNouns) {
    if (is_in(list, word)) return Meaning{role};
    if (word.ends_with('s') && is_in(list, word.substr(0, word.size() - 1))) return Meaning{role, false, true};
  }
  return std::nullopt;
}

/// By the last word that is not a qualifier, as English has it: a sky_bridge is a bridge.
Meaning head_meaning(Words words) {
  for (size_t i = words.size(); i-- > 0;) {
    if (const auto pair = i > 0 ? noun_meaning(words[i - 1] + words[i]) : std::nullopt) return *pair;
    if (const auto single = noun_meaning(words[i])) return *single;
    if (words[i].size() > 1 && !is_in(kQualifiers, words[i]) && !is_in(kVolumes, words[i])) break;
  }
  return {};
}

/// By the first word, as in item_rocket_launcher.
Meaning leading_meaning(Words words) {
  while (words.size() > 1 && (is_in(kPrefixes, words[0]) || is_in(kTeams, words[0]))) words = words.subspan(1);
  const auto pair = words.size() > 1 ? noun_meaning(words[0] + words[1]) : std::nullopt;
  return pair ? *pair : noun_meaning(words[0]).value_or(Meaning{});
}

bool is_marker(Role role) { return role >= Role::spawn && role <= Role::jump_pad; }

/// Names that only look like one of ours.
Meaning corrected(Meaning meaning, Words words) {
  const Role role = meaning.role;
  if (role == Role::door && has_any(words, " wall frame fake ")) return {Role::structure};
  if (role == Role::door && has_any(words, " locked key keycard ")) return {Role::lock};
  if (role == Role::lift && has_any(words, " fork ski ")) return {};
  if (has_any(words, " cutter cutters ")) return {Role::unseen};
  // Of Unreal's many volumes, only a few matter to players.
  const auto volume = std::ranges::find(words, "volume");
  if (volume != words.begin() && volume != words.end() && (role < Role::clip || has_any(words, " camera ")) &&
      !is_in(kNouns.front().list, volume[-1]) && !is_in(kQualifiers, volume[-1]))
    return {Role::unseen};
  // The pad of a jump pad is not the pad of a helicopter.
  const bool built = has_any(words, kNouns.front().list) && !has_any(words, " jump launch bounce teleport teleporter ");
  if (role == Role::target && has_any(words, " door ")) return corrected({Role::door}, words);
  if (role == Role::target && built) return {Role::structure};
  if (!is_marker(role)) return meaning;
  meaning.only_empty = built;
  if (has_any(words, " npc vehicle light lamp camera sound audio fx vfx particle socket ")) return {};
  if (has_any_or_plural(words, " enemy enemies monster zombie ") && role != Role::enemy)
    return role == Role::spawn ? Meaning{.role = Role::enemy, .plural = meaning.plural, .only_empty = built}
                               : Meaning{};
  if (role == Role::item && has_any(words, " key keycard ")) meaning.role = Role::key;
  if (role == Role::spawn && has_any(words, " item pickup powerup weapon ammo health ")) meaning.role = Role::item;
  return meaning;
}

/// Floor_Ocean is a floor, and Sky_Blue is paint.
Meaning without_theme(Meaning meaning, Words words) {
  // Engines hang the whole level under the node that holds its navigation mesh.
  if (meaning.role == Role::unseen && has_any(words, " nav navmesh ")) meaning.scope = Scope::nameless;
  const auto theme = std::ranges::find_if(words, [](const std::string& word) { return is_in(kThemes, word); });
  const bool themed = meaning.role == Role::sky || meaning.role == Role::water || meaning.role == Role::hazard;
  if (!themed || theme == words.end() || has_any(words, " trigger func kill hurt ")) return meaning;
  const bool deadly_floor = meaning.role == Role::hazard && has_any(words, " floor ground ");
  if (meaning.walked_on && !deadly_floor) return {.role = Role::structure, .walked_on = true};
  const bool colour =
      theme + 1 != words.end() && is_in(" sky ocean acid ", *theme) && is_in(" blue green grey gray teal ", theme[1]);
  if (colour || has_any(words, " paint colour color theme ")) return {};
  const bool bare = std::ranges::all_of(words, [](const std::string& word) {
    return is_in(kThemes, word) || is_in(kQualifiers, word) || is_in(kPrefixes, word) || is_in(kVolumes, word) ||
           is_in(" area d ", word);
  });
  meaning.coloured = has_any(words, " red green blue yellow ");
  meaning.scope = bare ? Scope::nameless : Scope::none;
  return meaning;
}

/// Start and Exit are common words, so they count only where the name says little else.
Role end_of_level(Words words) {
  const auto little_else = [&](std::string_view ends) {
    return has_any(words, ends) && std::ranges::all_of(words, [&](const std::string& word) {
             return is_in(ends, word) || is_in(kVolumes, word) || is_in(kPrefixes, word) ||
                    is_in(" level map mission player objective point marker main secret ", word);
           });
  };
  if (little_else(" start ")) return Role::spawn;
  return little_else(" exit finish ") || (has_any(words, " level map mission ") && little_else(" end "))
             ? Role::exit
             : Role::unknown;
}

Meaning words_meaning(Words words) {
  if (words.empty()) return {};
  if (words.size() > 2 && words[0] == "info" && words[1] == "player") {
    return {words[2] == "intermission" ? Role::unknown : Role::spawn};
  }
  if (words.size() == 2 && has_any(words, " site ") && words[words[0] == "site" ? 1 : 0].size() == 1)
    return {Role::objective};
  if (const Role end = end_of_level(words); end != Role::unknown)
    return {.role = end, .volume = has_any(words, kVolumes)};
  if (words.size() <= 3 && has_any(words, " locked ") && has_any(words, " gate ")) return {Role::lock};
  if (is_in(" ucx ubx usp ucp ", words[0])) {
    const Role of = words_meaning(words.subspan(1)).role;
    return {of >= Role::sky && of <= Role::ladder ? Role::unseen : Role::proxy};
  }
  Meaning meaning = head_meaning(words);
  const Meaning leading = leading_meaning(words);
  if (meaning.role == Role::proxy && leading.role >= Role::door && leading.role <= Role::ladder) return {Role::unseen};
  if (leading.role == Role::clip && !has_any(words, " invisible ")) return leading;
  if (meaning.role <= Role::structure &&
      (is_marker(leading.role) || leading.role == Role::door || leading.role == Role::ladder)) {
    if (is_marker(leading.role) || meaning.role == Role::unknown) meaning = {leading.role};
  }
  meaning = corrected(meaning, words);
  meaning.walked_on = has_any_or_plural(words, kWalkedOn);
  meaning = without_theme(meaning, words);
  meaning.shape_only = meaning.role == Role::proxy;

  const bool trigger = has_any(words, " trigger triggers aaatrigger toolstrigger ");
  if (trigger && meaning.role < Role::ladder) return {.role = Role::unseen, .shape_only = words.size() == 1};
  // A landing_zone is a place, but a water_zone is not a thing.
  meaning.volume = trigger ||
                   has_any(words, " volume zone invisible toolsinvisibleladder killzone killbox killplane ") ||
                   (meaning.role == Role::ladder && has_any(words, " func clip ladderclip common "));
  return meaning;
}

/// Numbers say nothing of what a thing is, and the bound keeps a page of text from being slow.
std::vector<std::string> telling_words(std::string_view name) {
  constexpr size_t kLongestName = 300;
  std::vector<std::string> words = words_of(name.substr(0, kLongestName));
  std::erase_if(words, [](const std::string& word) { return is_digit(word[0]); });
  return words;
}

bool is_coarser_copy(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const auto lod = std::ranges::find(words, "lod");
  return lod != words.begin() && words.end() - lod > 1 && lod[1].size() == 1 && lod[1] >= "1" && lod[1] <= "9";
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (size_t begin = 0, end = 0; begin < name.size(); begin = std::max(end, begin + 1)) {
    const auto take = [&](auto&& belongs) {
      while (end < name.size() && belongs(name[end])) ++end;
    };
    end = begin;
    take(is_digit);
    if (end == begin) take(is_capital);
    const bool small_follows = end < name.size() && is_small(name[end]) && !is_digit(name[begin]);
    // In CTFFlag, the last capital starts the next word.
    if (small_follows && end - begin > 1) {
      --end;
    } else if (small_follows) {
      take(is_small);
    }
    if (end > begin) words.push_back(lower_case(name.substr(begin, end - begin)));
  }
  return words;
}

bool mentions(std::string_view name, std::string_view list) { return has_any(telling_words(name), list); }

Meaning node_meaning(std::string_view name) {
  return is_coarser_copy(name) ? Meaning{Role::unseen} : words_meaning(telling_words(name));
}

Meaning material_meaning(std::string_view name) {
  std::vector<std::string> words = telling_words(name);
  if (!words.empty() && is_in(" png jpg tga ", words.back())) words.pop_back();
  if (words.empty()) return {};
  if (has_any(words, " skies ") || has_any(std::span(words).first(1), " skybox ")) return {Role::sky};
  // Quake marks every liquid with a star. In Quake III, unlike Source, nodraw is not solid.
  if (name.starts_with('*'))
    return {has_any(words, " lava slime ") ? Role::hazard : words[0] == "teleport" ? Role::unseen : Role::water};
  if (words == std::vector<std::string>{"skip"}) return {Role::clip};
  if (words.back() == "origin" && (words.size() == 1 || has_any(words, " common "))) return {Role::unseen};
  if (words.back() == "nodraw" && has_any(words, " common ")) return {Role::unseen};
  const Meaning meaning = words_meaning(words);
  // Walls have the textures of doors, lifts and ladders too, and a material called hazard is usually stripes of paint.
  const bool paint = meaning.role == Role::hazard && !meaning.volume && has_any(words, " hazard ");
  const bool fitting = meaning.role >= Role::door && meaning.role <= Role::ladder && !meaning.volume;
  return paint || fitting || meaning.role >= Role::spawn ? Meaning{} : meaning;
}

Meaning stated_meaning(std::string_view word) {
  if (plain_key(word) == "decoration") return {.role = Role::door, .decoration = true};
  if (plain_key(word) == "lock") return {Role::lock};
  Meaning meaning = plain_key(word) == "ignore" ? Meaning{Role::unseen} : node_meaning(word);
  meaning.scope = Scope::all;
  return meaning;
}

std::string_view word_for(const Meaning& meaning) {
  constexpr std::array kWords{"solid", "solid", "clip",   "clip",  "sky",        "ignore",   "door",
                              "lock",  "lift",  "ladder", "water", "hazard",     "spawn",    "objective",
                              "exit",  "key",   "enemy",  "item",  "teleporter", "jump_pad", "ignore"};
  if (meaning.decoration) return "decoration";
  return meaning.role == Role::hazard && meaning.volume ? "kill_zone" : kWords.at(static_cast<size_t>(meaning.role));
}

bool is_theme(const Meaning& material) {
  return material.scope != Scope::all && (material.role != Role::hazard || material.coloured) &&
         material.role != Role::unseen;
}

bool passes_on(const Meaning& parent, std::string_view child) {
  if (parent.scope != Scope::nameless) return parent.scope == Scope::all;
  return std::ranges::all_of(telling_words(child),
                             [](const std::string& word) { return has_any_or_plural({&word, 1}, kNameless); });
}

Look look_of(std::string_view name) {
  const std::vector<std::string> words = telling_words(name);
  const auto has = [&](std::string_view list) { return has_any_or_plural(words, list); };
  if (has(" glass windowpane plexiglass perspex "))
    return has(" frame tower building house room hall table shelf ") ? Look::built : Look::glass;
  if (has(" window grate grating grille grill fence chainlink wire net netting bars cage railing lattice "))
    return Look::grate;
  if (has(" decal graffiti splat splatter stain puddle cobweb godray lightshaft lightbeam fog smoke mist "))
    return Look::card;
  if (has(" ivy vine ") ||
      (!has(kWalkedOn) && has(" foliage leaf leaves fern frond weed reed flower plant bush shrub tuft ")))
    return Look::card;
  if (has(kWalkedOn) || has(" ceiling roof frame ")) return Look::built;
  return has(" grass moss ") ? Look::ground_cover : Look::plain;
}

std::string team_in(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  for (const std::string& word : words) {
    if (word.starts_with("terrorist") && has_any(words, " counter ")) return "counter" + word;
    if (is_in(kTeams, word)) return word;
    for (const std::string_view colour : {"red", "blue"}) {
      if (word.starts_with(colour) && noun_meaning(word)) return std::string(colour);
    }
  }
  const auto team = std::ranges::find(words, "team");
  return words.end() - team > 1 && !noun_meaning(team[1]) && team[1] != "dom" ? team[1] : "";
}

std::string side_in(std::string_view name) {
  const std::vector<std::string> words = telling_words(name);
  const auto side =
      std::ranges::find_if(words, [](auto& word) { return word.size() == 1 || is_in(" alpha bravo charlie ", word); });
  return side == words.end() ? "" : *side;
}

std::string link_stem(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) {
    return is_in(kNouns.back().list, word) || is_in(" in entry entrance ", word);
  });
  return joined(words, " ");
}

}  // namespace playheat
