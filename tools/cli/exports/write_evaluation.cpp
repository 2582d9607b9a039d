#include "exports/write_evaluation.h"

#include "display/legend.h"
#include "exports/heat_png.h"
#include "formats/heat_csv.h"
#include "formats/heat_glb.h"
#include "formats/link.h"

namespace playheat::cli {
namespace {

fs::path viewer_file() { return bundled_file("viewer.html"); }

}  // namespace

void check_export_name(const fs::path& file) {
  const std::string extension = extension_of(file);
  if (std::ranges::count(std::array{".html", ".csv", ".glb", ".png", ".playheat"}, extension) == 0) {
    fail(Fault::bad_input, file.string(), ": the name must end in .html, .csv, .glb, .png or .playheat.");
  }
  if (extension == ".html" && !fs::exists(viewer_file())) {
    fail(Fault::bad_input, file.string(),
         ": this command was built without the page's viewer, which an HTML file needs. "
         "Build both with `npm run build`, or write a .playheat file and export it from the page.");
  }
  check_writable(file);
}

void write_evaluation(const fs::path& file, const EvaluationFile& contents) {
  check_export_name(file);
  const Evaluation evaluation = with_difference(contents);
  const View view = evaluation.view.value_or(View{});
  Layer layer = view.compare == "difference" ? evaluation.layers.back() : shown_layer(evaluation, view.layer);
  if (const auto ends = view.fit_scale ? fitted_ends(layer) : std::nullopt)
    std::tie(layer.low, layer.high) = ends->fields();
  const std::string extension = extension_of(file);
  if (extension == ".csv") return write_file(file, heat_csv(evaluation));
  if (extension == ".png") return write_file(file, heat_png(evaluation, layer));
  if (extension == ".playheat") return write_file(file, encode_file(contents));
  if (extension == ".html")
    return write_file(file, write_page(read_text(viewer_file()), evaluation.name, encode_file(contents)));
  Evaluation coloured = evaluation;
  coloured.layers = {std::move(layer)};
  write_file(file, heat_glb(coloured, {}, {}));
}

}  // namespace playheat::cli
