#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

#include "base/archive.h"
#include "study/disk_files.h"
#include "study/duck.h"
#include "study/read/read_study.h"
#include "support/faults.h"

namespace playheat::testing {

/// A study of three playthroughs on two maps, in a folder whose name DuckDB would take for a pattern.
class ScratchStudy : public ::testing::Test {
 protected:
  static constexpr std::string_view kTelemetry =
      "playthrough,time,x,y,z,kills,health\n"
      "1,0,1.5,0,2,0,100\n1,0.5,2.25,0,2,1,90\n1,1.5,3,0,2,0,90\n2,0,4,0,4,0,100\n2,1,5,0,4,2,80\n3,0,6,0,6,0,70\n";

  void SetUp() override {
    for (const char* map : {"arena", "lanes"})
      put(text("levels/", map, ".obj"), "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nf 1 2 3 4\n");
    describe("");
    put("playthroughs.csv", "playthrough,map,rating\n1,arena,5\n2,arena,\n3,lanes,2\n");
    put("telemetry/all.csv", kTelemetry);
  }

  void TearDown() override { cli::fs::remove_all(folder_); }

  void put(const std::string& name, std::string_view contents) const {
    cli::fs::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << contents;
  }

  void drop(const std::string& name) const { cli::fs::remove_all(folder_ / name); }

  /// `more` is further settings, each after a comma.
  void describe(std::string_view more) const {
    put("study.json",
        text(R"({"up": "y", "metres_per_unit": 1, "player": {}, "actions": ["kills"], "states": ["health"])", more,
             '}'));
  }

  /// Writes a query over `rows`, which are those of kTelemetry, with DuckDB's own writer.
  void export_rows(const std::string& name, std::string_view query, std::string_view options) const {
    const cli::fs::path source = cli::fs::temp_directory_path() / text("playheat-rows-", getpid(), ".csv");
    cli::write_file(source, kTelemetry);
    const cli::DuckQuery copy(text("COPY (WITH rows AS (FROM read_csv('", source.string(), "')) ", query, ") TO '",
                                   (folder_ / name).string(), "' (", options, ')'));
    cli::fs::remove(source);
  }

  Study read(const StudyOptions& options = {}) const { return read_study(cli::DiskFiles(), folder_, options); }

  std::string complaint(const StudyOptions& options = {}) const {
    return message_of([&] { read(options); });
  }

  static Bytes bytes_of(const Telemetry& telemetry) {
    ArchiveWriter writer;
    telemetry.for_each_track([&](const std::string& id, const Track& track) {
      std::apply([&](const auto&... part) { (writer.write(part), ...); },
                 std::tie(id, track.times, track.positions, track.alive, track.actions, track.states));
    });
    return writer.take();
  }

  const cli::fs::path folder_ = cli::fs::temp_directory_path() / text("playheat-study [", getpid(), "] *");
};

}  // namespace playheat::testing
