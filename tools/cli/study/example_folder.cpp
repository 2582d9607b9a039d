#include "study/example_folder.h"

#include "base/error.h"
#include "io/unfinished.h"

namespace playheat::cli {

void write_example(const fs::path& folder, const SimulatedStudy& simulated) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    fail(Fault::bad_input, folder.string(),
         " already exists and is not an empty folder. Give a new one: nothing was written.");
  }
  const AllOrNone outputs;
  for (const char* name : {"levels", "telemetry"}) make_folder(folder / name);
  for (const auto& [name, contents] : simulated.files) write_file(folder / name, contents);
  outputs.finish();
}

}  // namespace playheat::cli
