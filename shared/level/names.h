// What the name of a node or material says that it is. docs/levels.md lists the words for users.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace playheat {

enum class Role : uint8_t {
  unknown,
  structure,  ///< Plainly solid, whatever it is a part of: the frame of a door, the shaft of a lift.
  clip,
  proxy,  ///< The collision shape of something else.
  sky,
  unseen,  ///< Neither seen nor touched in the game.
  door,
  lock,
  lift,
  ladder,
  water,
  hazard,
  spawn,
  objective,
  exit,
  key,
  enemy,
  item,
  teleporter,
  jump_pad,
  target,  ///< The far end of a link.
};

/// Which of a node's children are what it is, if their own names don't say.
enum class Scope : uint8_t {
  all,
  nameless,  ///< Water's Plane is the water, but its Bridge is not.
  none,      ///< Level_Ocean is a theme.
};

struct Meaning {
  Role role = Role::unknown;
  bool volume = false;      ///< A trigger or the like: it marks a space, and is not there to see.
  bool plural = false;      ///< A folder of such things.
  bool only_empty = false;  ///< With a mesh it is a part of the level, as spawn_room is.
  bool walked_on = false;   ///< Named as a floor or the like.
  bool coloured = false;
  bool shape_only = false;  ///< A collider or a trigger, and no more is said.
  bool decoration = false;  ///< A door that is not even stood on.
  Scope scope = Scope::all;
};

/// What a name says of how something looks.
enum class Look : uint8_t {
  plain,
  built,
  glass,
  grate,
  ground_cover,  ///< Grass may be cards, or the ground itself.
  card,
};

/// In lower case, split at punctuation, capitals and digits: "SM_DoorLeft.001" gives sm, door, left and 001.
std::vector<std::string> words_of(std::string_view name);

/// Whether one of a name's words is in `list`, which has a space before and after each of its own.
bool mentions(std::string_view name, std::string_view list);

Meaning node_meaning(std::string_view name);
Meaning material_meaning(std::string_view name);
/// Of a word that is meant for us, in a property or an overrule.
Meaning stated_meaning(std::string_view word);
/// The word that would state it.
std::string_view word_for(const Meaning& meaning);

/// Whether a material of this meaning may be no more than the colour of a floor.
bool is_theme(const Meaning& material);
bool passes_on(const Meaning& parent, std::string_view child);
Look look_of(std::string_view name);

/// Empty if the name has none.
std::string team_in(std::string_view name);
/// A letter, such as the T of T_Spawn, which names a team only beside its opposite.
std::string side_in(std::string_view name);

/// What the names of a link's two ends share: portal_1_in and Portal1Exit give the same.
std::string link_stem(std::string_view name);

}  // namespace playheat
