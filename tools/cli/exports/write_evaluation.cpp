#include "exports/write_evaluation.h"

#include "display/legend.h"
#include "exports/heat_png.h"
#include "formats/evaluation_file.h"
#include "formats/heat_csv.h"
#include "formats/heat_glb.h"

namespace playheat::cli {

void check_export_name(const fs::path& file) {
  const std::string extension = extension_of(file);
  if (extension != ".csv" && extension != ".glb" && extension != ".png" && extension != ".playheat") {
    fail(Fault::bad_input, file.string(), ": the name must end in .csv, .glb, .png or .playheat.");
  }
  check_writable(file);
}

void write_evaluation(const fs::path& file, const Evaluation& evaluation, std::string_view layer_id) {
  check_export_name(file);
  const Layer& layer = shown_layer(evaluation, layer_id);
  const std::string extension = extension_of(file);
  if (extension == ".csv") return write_file(file, heat_csv(evaluation));
  if (extension == ".glb") return write_file(file, heat_glb(evaluation, layer.id, {}));
  if (extension == ".png") return write_file(file, heat_png(evaluation, layer));
  write_file(file, encode_evaluation(evaluation));
}

}  // namespace playheat::cli
