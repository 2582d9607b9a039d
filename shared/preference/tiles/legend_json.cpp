#include "base/error.h"
#include "base/json.h"
#include "base/lists.h"
#include "preference/tiles/level_text.h"
#include "table/cells.h"
#include "table/table.h"

namespace playheat::preference {
namespace {

constexpr size_t kLegendBytes = 100'000;

void add_symbols(Legend& legend, const std::string& kind, const Json& symbols) {
  const auto tile = enum_named<Tile>(column_key(kind));
  if (!tile) {
    fail(Fault::bad_input, quoted_cell(kind), " is not a kind of tile. The kinds are ", joined(all_names<Tile>()), ".");
  }
  if (!symbols.is_string()) fail(Fault::bad_input, "give the symbols of ", kind, " as one string, such as \"X#\".");
  for (const char symbol : symbols.get_ref<const std::string&>()) {
    if (symbol < ' ' || symbol > '~') fail(Fault::bad_input, "the symbols of ", kind, " must be printable ASCII.");
    const size_t earlier = legend.symbols.find(symbol);
    if (earlier != std::string::npos && legend.tiles[earlier] != *tile) {
      fail(Fault::bad_input, '"', symbol, "\" is given for both ", name_of(legend.tiles[earlier]), " and ", kind, ".");
    }
    legend.symbols += symbol;
    legend.tiles.push_back(*tile);
  }
}

}  // namespace

Legend read_legend(std::string_view json) {
  if (json.size() > kLegendBytes)
    fail(Fault::too_large, "a legend may have at most ", grouped(kLegendBytes), " bytes.");
  const Json kinds = parse_settings(json);
  if (kinds.empty()) {
    fail(Fault::bad_input, R"(a legend gives the symbols of each kind of tile, as in {"empty": ".", "ground": "#"}.)");
  }
  Legend legend;
  for (const auto& [kind, symbols] : kinds.items()) add_symbols(legend, kind, symbols);
  return legend;
}

}  // namespace playheat::preference
