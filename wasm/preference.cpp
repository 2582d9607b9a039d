#include "expose.h"
#include "named_file.h"
#include "preference/ranking.h"

namespace playheat::js {
namespace {

Bytes rank_tile_files(const std::vector<NamedFile>& files, const NamedFile& model_file,
                      const std::optional<NamedFile>& legend_file) {
  using namespace preference;
  if (files.empty()) fail(Fault::bad_input, "there are no tile levels (.txt or .lvl) among these files.");
  const auto model = within(model_file.name, [&] { return decode_model(model_file.bytes); });
  Legend legend = within(model_file.name, [&] { return legend_of(model); });
  if (legend_file) legend = within(legend_file->name, [&] { return read_legend(legend_file->words()); });
  std::vector<TileLevel> levels;
  levels.reserve(files.size());
  for (const NamedFile& file : files) {
    const std::string name = file.name.substr(0, file.name.rfind('.'));
    levels.push_back(within(file.name, [&] { return read_tile_level(name, file.words(), legend); }));
  }
  return encode_ranking(rank_levels(levels, model));
}

}  // namespace

EMSCRIPTEN_BINDINGS(preference) {
  /// A sealed ranking, as a .playheat file holds it. Without a legend, the model's own is used.
  expose<rank_tile_files>("rankTileLevels", "levels, model, legend?");
  expose<preference::decode_ranking>("decodeRanking", "bytes");
  expose<preference::encode_ranking>("encodeRanking", "ranking");
}

}  // namespace playheat::js
