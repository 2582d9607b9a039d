// Trains on a tenth of ROWS and then on ROWS of partitioned Parquet, and prints the time and peak memory of each as one
// line of JSON. Usage: telemetry_scale PLAYHEAT [ROWS]
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

#include "base/error.h"
#include "study/duck.h"
#include "study/example_folder.h"
#include "table/cells.h"

namespace playheat::cli {
namespace {

/// Each playthrough repeats one of the example's tracks for five laps, and each lap is in another partition, among the
/// rows of thousands of others. That is the hard order for a reader that has to bring a playthrough together.
constexpr int kLaps = 5, kLapSeconds = 32, kCopiesPerFile = 20;

struct TrainingCost {
  uint64_t rows = 0;
  double seconds = 0, cpu_seconds = 0, peak_mb = 0;
};

/// COPY takes no parameter for its target.
std::string sql_string(const fs::path& path) {
  std::string quoted = "'";
  for (const char c : path.string()) quoted.append(c == '\'' ? 2 : 1, c);
  return quoted + '\'';
}

uint64_t grow_study(const fs::path& folder, double wanted_rows) {
  const SimulatedStudy simulated = simulate_study();
  write_example(folder, simulated);
  uint64_t example_rows = 0;
  for (const auto& [name, contents] : simulated.files) {
    if (name.starts_with("telemetry/")) example_rows += std::ranges::count(contents, '\n') - 1;
  }
  const int copies = static_cast<int>(std::ceil(wanted_rows / static_cast<double>(example_rows * kLaps)));
  const auto run = [](const auto&... sql) { const DuckQuery query(text(sql...)); };
  run("CREATE OR REPLACE TABLE rows AS FROM read_csv(", sql_string(folder / "telemetry/*.csv"),
      ") ORDER BY time, playthrough");
  run("CREATE OR REPLACE TABLE plays AS FROM read_csv(", sql_string(folder / "playthroughs.csv"), ')');
  run("COPY (SELECT plays.* REPLACE (playthrough || '-' || range AS playthrough, match || '-' || range AS match) FROM "
      "plays, range(",
      copies, ")) TO ", sql_string(folder / "playthroughs.csv"), " (HEADER, USE_TMP_FILE false)");
  fs::remove_all(folder / "telemetry");
  for (int lap = 0; lap < kLaps; ++lap) {
    const fs::path partition = folder / "telemetry" / text("batch=", lap);
    fs::create_directories(partition);
    for (int first = 0; first < copies; first += kCopiesPerFile) {
      run("COPY (SELECT rows.* REPLACE (playthrough || '-' || range AS playthrough, to_timestamp(1.7e9 + time + ",
          lap * kLapSeconds, ") AS time) FROM rows, range(", first, ", ", std::min(copies, first + kCopiesPerFile),
          ")) TO ", sql_string(partition / text("part-", first, ".snappy.parquet")), " (FORMAT parquet)");
    }
  }
  write_file(folder / "telemetry/_SUCCESS", "");
  return example_rows * kLaps * copies;
}

TrainingCost train_on(const char* playheat, const fs::path& folder, double wanted_rows) {
  TrainingCost cost{grow_study(folder, wanted_rows)};
  const fs::path model = folder / "trained.model";
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    execl(playheat, playheat, "train", folder.c_str(), "--out", model.c_str(), nullptr);
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
    fail(Fault::bad_input, playheat, " train failed.");
  cost.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  for (const timeval time : {usage.ru_utime, usage.ru_stime})
    cost.cpu_seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
#ifdef __APPLE__
  cost.peak_mb = static_cast<double>(usage.ru_maxrss) / 1e6;
#else
  cost.peak_mb = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#endif
  return cost;
}

std::string cost_json(const TrainingCost& cost) {
  return text(R"({"rows":)", cost.rows, R"(,"seconds":)", fixed(cost.seconds, 2), R"(,"cpu_seconds":)",
              fixed(cost.cpu_seconds, 2), R"(,"peak_mb":)", fixed(cost.peak_mb, 0), '}');
}

void compare_sizes(const char* playheat, const fs::path& scratch, double rows) {
  const TrainingCost small = train_on(playheat, scratch / "small", rows / 10),
                     large = train_on(playheat, scratch / "large", rows);
  std::puts(text(R"({"small":)", cost_json(small), R"(,"large":)", cost_json(large), R"(,"row_growth":)",
                 fixed(static_cast<double>(large.rows) / static_cast<double>(small.rows), 2), R"(,"time_growth":)",
                 fixed(large.cpu_seconds / small.cpu_seconds, 2), R"(,"memory_growth":)",
                 fixed(large.peak_mb / small.peak_mb, 2), '}')
                .c_str());
}

}  // namespace
}  // namespace playheat::cli

int main(int argc, char** argv) {
  using namespace playheat;
  namespace fs = cli::fs;
  const double rows = argc == 3 ? parse_number(argv[2]).value_or(0) : 1e7;
  std::string scratch = (fs::temp_directory_path() / "playheat-scale-XXXXXX").string();
  if (argc < 2 || argc > 3 || rows < 1 || rows > 1e9 || !mkdtemp(scratch.data())) {
    std::fputs("Usage: telemetry_scale PLAYHEAT [ROWS], with a writable folder for temporary files.\n", stderr);
    return 2;
  }
  int status = 0;
  try {
    cli::compare_sizes(argv[1], scratch, rows);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  fs::remove_all(scratch);
  return status;
}
