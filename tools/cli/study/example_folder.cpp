#include "study/example_folder.h"

#include "base/error.h"

namespace playheat::cli {

void write_example(const fs::path& folder, const SimulatedStudy& simulated) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    fail(Fault::bad_input, folder.string(),
         " already exists and is not an empty folder. Give a new one: nothing was written.");
  }
  std::vector<fs::path> made;
  try {
    for (const fs::path& path : {folder, folder / "levels", folder / "telemetry"}) {
      if (make_folder(path)) made.push_back(path);
    }
    for (const auto& [name, contents] : simulated.files) write_file(made.emplace_back(folder / name), contents);
  } catch (const Error&) {
    std::error_code ignored;
    for (auto path = made.rbegin(); path != made.rend(); ++path) fs::remove(*path, ignored);
    throw;
  }
}

}  // namespace playheat::cli
