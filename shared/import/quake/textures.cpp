#include "import/quake/textures.h"

#include "base/text.h"
#include "import/words.h"

namespace playheat::quake {
namespace {

// Quake 2 and Quake 3 agree on these.
constexpr uint32_t kSolid = 1, kLavaOrSlime = 8 | 16, kWater = 32, kPlayerClip = 0x10000, kOrigin = 0x1000000;
constexpr uint32_t kSky = 4, kNoDraw = 0x80;

constexpr Texture kNothing{Contents::empty, Look::undrawn}, kClip{Contents::clip, Look::undrawn};

bool mentions(std::string_view name, std::string_view words) {
  while (!words.empty()) {
    if (name.find(take_word(words)) != std::string_view::npos) return true;
  }
  return false;
}

Texture liquid(bool deadly) { return {deadly ? Contents::lava : Contents::water, Look::see_through}; }

Texture of_quake(std::string_view name, Game game) {
  if (name == "origin") return {Contents::origin, Look::undrawn};
  if (is_among(name, "hint hintskip")) return kNothing;
  if (is_among(name, "trigger aaatrigger")) return {.look = Look::undrawn};
  if (name == "clip") return kClip;
  if (name.starts_with("sky")) return {.look = Look::sky};
  if (name.starts_with('{')) return {.look = Look::see_through};
  if (name.starts_with('*') || (game == Game::half_life && name.starts_with('!'))) {
    return liquid(is_among(name.substr(1), "lava* slime*"));
  }
  if (game == Game::quake) return {.look = name == "skip" ? Look::undrawn : Look::opaque};
  // Hull 2 is that of large monsters.
  if (is_among(name, "skip* contentempty* boundingbox* noclip* nullnoclip* cliphull2")) return kNothing;
  if (is_among(name, "cliphull* clipbevel*")) return kClip;
  if (is_among(name, "contentwater*")) return liquid(false);
  if (is_among(name, "@* translucent*")) return {.contents = Contents::empty};
  return {.look = is_among(name, "null* bevel* solidhint* splitface*") ? Look::undrawn : Look::opaque};
}

Contents flagged_contents(uint32_t bits) {
  if (bits & kOrigin) return Contents::origin;
  if (bits & kSolid) return Contents::solid;
  if (bits & kPlayerClip) return Contents::clip;
  if (bits & kLavaOrSlime) return Contents::lava;
  return bits & kWater ? Contents::water : Contents::empty;
}

Texture of_quake2(std::string_view name, Flags flags) {
  constexpr uint32_t kWindow = 2, kVisible = 0x7f, kMonsterClip = 0x20000, kLadder = 0x20000000;
  constexpr uint32_t kTranslucent = 0x10 | 0x20, kHintOrSkip = 0x100 | 0x200;
  const std::string_view file = name.substr(name.rfind('/') + 1);
  // A side with no flags has those of its texture's own file.
  if (flags.contents == 0 && flags.surface == 0) {
    if (is_among(file, "origin hint skip trigger clip sky*")) return of_quake(file, Game::half_life);
  }
  if (flags.surface & kHintOrSkip) return kNothing;
  const uint32_t bits = flags.contents;
  const bool solid = (bits & kWindow) || !(bits & (kVisible | kPlayerClip | kMonsterClip));
  Texture texture{flagged_contents(bits | (solid ? kSolid : 0)), Look::opaque, (bits & kLadder) != 0};
  if ((flags.surface & kTranslucent) || texture.contents != Contents::solid) texture.look = Look::see_through;
  if ((flags.surface & kNoDraw) || texture.contents == Contents::clip) texture.look = Look::undrawn;
  if (flags.surface & kSky) texture.look = Look::sky;
  return texture;
}

/// The editors' own shaders, which every game of the family has.
Texture of_common(std::string_view file) {
  if (file == "origin") return {Contents::origin, Look::undrawn};
  if (mentions(file, "ladder")) return {Contents::clip, Look::undrawn, true};
  if (mentions(file, "water lava slime")) return liquid(!mentions(file, "water"));
  if (mentions(file, "sky")) return {.look = Look::sky};
  if (mentions(file, "nonsolid botclip monster")) return kNothing;
  if (mentions(file, "caulk terrain")) return {.look = Look::caulk};
  if (mentions(file, "clip slick cushion invisible nodrawsolid")) return kClip;
  if (is_among(file, "nodraw* hint* skip* trigger* nodrop donotenter lightgrid areaportal clusterportal antiportal") ||
      mentions(file, "alpha")) {
    return kNothing;
  }
  return {};
}

Texture guessed_shader(std::string_view name) {
  const size_t slash = name.rfind('/') + 1;
  const std::string_view folder = name.substr(0, slash), file = name.substr(slash);
  if (is_among(folder, "common/ system/") || folder.empty()) {
    if (!folder.empty() || is_among(file, "caulk clip origin hint skip trigger nodraw")) return of_common(file);
  }
  const bool built = mentions(file, "rock stone wall floor brick block metal trim ceil wood crack tower pipe");
  if (mentions(folder, "skies") || (mentions(file, "sky") && !built && !mentions(file, "light"))) {
    return {.look = Look::sky};
  }
  if (mentions(file, "fog nonsolid")) return {Contents::empty, Look::see_through};
  if (mentions(folder, "liquid") || (mentions(file, "water lava slime") && !built)) {
    return liquid(mentions(file, "lava slime acid"));
  }
  const bool effect = mentions(file, "flame flare smoke decal _dcl") && !built;
  if (effect || (mentions(folder, "fx") && mentions(file, "beam glow tele portal"))) {
    return {Contents::empty, Look::see_through};
  }
  return {.look = mentions(name, "glass grate fence") ? Look::see_through : Look::opaque};
}

std::string shader_key(std::string_view name) {
  std::string key = lower_case(name);
  std::ranges::replace(key, '\\', '/');
  return key.starts_with("textures/") ? key.substr(9) : key;
}

/// One shader of a script, line by line.
struct Script {
  Flags flags{.contents = kSolid};
  bool translucent = false, climbable = false;
  int stages = 0, blended_stages = 0;

  void read(std::string_view word, std::string_view rest) {
    const std::string_view first = take_word(rest);
    if (word == "alphafunc" || (word == "blendfunc" && (first != "gl_one" || take_word(rest) != "gl_zero"))) {
      // Counted only while every stage so far lets the background through.
      if (blended_stages == stages - 1) ++blended_stages;
    }
    if (word == "skyparms" || (word == "surfaceparm" && first == "sky")) flags.surface |= kSky;
    if (word != "surfaceparm") return;
    if (is_among(first,
                 "nonsolid origin areaportal trigger water slime lava playerclip monsterclip nodrop "
                 "clusterportal donotenter botclip fog")) {
      flags.contents &= ~kSolid;
    }
    if (first == "origin") flags.contents |= kOrigin;
    if (first == "playerclip") flags.contents |= kPlayerClip;
    if (first == "water") flags.contents |= kWater;
    if (first == "lava" || first == "slime") flags.contents |= kLavaOrSlime;
    if (first == "nodraw") flags.surface |= kNoDraw;
    translucent |= first == "trans";
    climbable |= first == "ladder";
  }
};

Texture of_quake3(Flags flags, bool translucent, bool see_through, bool climbable) {
  Texture texture{flagged_contents(flags.contents), see_through ? Look::see_through : Look::opaque, climbable};
  if (flags.surface & kNoDraw) texture.look = translucent ? Look::undrawn : Look::caulk;
  if (flags.surface & kSky) texture.look = Look::sky;
  return texture;
}

}  // namespace

Textures::Textures(Game game, const Host& host) : game_(game) {
  if (game != Game::quake3 || !host.shader_scripts) return;
  for (const std::string_view script : host.shader_scripts()) read_script(script);
}

void Textures::read_script(std::string_view source) {
  const std::string lower = lower_case(source);
  std::string_view name;
  Script script;
  int depth = 0;
  for (std::string_view rest = lower; !rest.empty();) {
    std::string_view line = take_line(rest);
    for (line = line.substr(0, line.find("//")); !line.empty();) {
      const std::string_view word = take_word(line);
      if (word == "{") {
        if (++depth == 1) script = {};
        if (depth == 2) ++script.stages;
      } else if (word == "}" && depth > 0) {
        if (--depth > 0) continue;
        const bool see_through = script.stages == script.blended_stages;
        scripted_[shader_key(name)] = of_quake3(script.flags, script.translucent, see_through, script.climbable);
      } else if (depth > 0) {
        script.read(word, line);
      } else if (!word.empty()) {
        name = word;
      }
    }
  }
}

Texture Textures::named(std::string_view name, Flags flags) {
  if (game_ == Game::quake2) return of_quake2(lower_case(name), flags);
  const auto [entry, added] = known_.try_emplace(name);
  if (!added) return entry->second;
  const std::string key = shader_key(name);
  if (const auto script = scripted_.find(key); script != scripted_.end()) return entry->second = script->second;
  return entry->second = game_ == Game::quake3 ? guessed_shader(key) : of_quake(key, game_);
}

Texture Textures::compiled(std::string_view name, Flags flags) const {
  constexpr uint32_t kFog = 64, kTranslucent = 0x20000000, kLadder = 8, kAlphaShadow = 0x10000;
  const std::string key = shader_key(name);
  const bool translucent = (flags.contents & kTranslucent) != 0;
  bool see_through = translucent || (flags.contents & (kFog | kWater)) || (flags.surface & kAlphaShadow);
  if (const auto script = scripted_.find(key); script != scripted_.end()) {
    see_through = script->second.look == Look::see_through;
  } else {
    // Flames and the like are often not flagged.
    const Texture guess = guessed_shader(key);
    see_through |= guess.look != Look::opaque &&
                   (guess.contents == Contents::empty || !(flags.contents & kSolid) || key == "common/invisible");
  }
  return of_quake3(flags, translucent, see_through, (flags.surface & kLadder) != 0);
}

Contents brush_contents(Game game, std::span<const Texture> sides) {
  const auto has = [&](Contents contents) { return std::ranges::count(sides, contents, &Texture::contents) > 0; };
  if (has(Contents::origin)) return Contents::origin;
  // A hint brush has skip on its other sides, and is not solid for that.
  if (game != Game::quake3 && has(Contents::empty)) return Contents::empty;
  if (game == Game::quake || game == Game::quake2) return sides.front().contents;
  const auto is_wall = [](const Texture& side) {
    return side.contents == Contents::solid && side.look == Look::opaque;
  };
  if (std::ranges::any_of(sides, is_wall)) return Contents::solid;
  for (const Contents contents : {Contents::lava, Contents::water, Contents::solid, Contents::clip}) {
    if (has(contents)) return contents;
  }
  return Contents::empty;
}

}  // namespace playheat::quake
