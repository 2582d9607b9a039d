#include "study/read/read_playtest.h"
#include "study_files/scratch_study.h"

namespace playheat::cli {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class TelemetryFiles : public testing::ScratchStudy {
 protected:
  void SetUp() override {
    ScratchStudy::SetUp();
    clean_ = bytes_of(read().telemetry);
    drop("telemetry/all.csv");
  }

  void expect_as_clean() const { EXPECT_EQ(bytes_of(read().telemetry), clean_); }

  Bytes clean_;
};

TEST_F(TelemetryFiles, ManyFilesOfDifferentDialectsInAnyOrder) {
  put("telemetry/b.TSV",
      "health\tkills\tz\ty\tx\ttime\tplaythrough\r\n90\t0\t2\t0\t3\t1.5\t1\r\n80\t2\t4\t0\t5\t1\t2.0\r\n");
  put("telemetry/week 2/a.csv",
      "Export\n\nPlaythrough;Time;X;Y;Z;Kills;Health\n3;0;6;0;6;;70\n1;0,5;2,25;0;2;1;90\n;;\n1;0;1,5;0;2;0;100\n");
  export_rows("telemetry/c.csv.gz", "FROM rows WHERE playthrough = 2", "HEADER, COMPRESSION gzip");
  expect_as_clean();
}

TEST_F(TelemetryFiles, PartitionedParquetAsSparkLeavesIt) {
  for (const char* id : {"1", "2", "3"}) {
    const std::string part = text("telemetry/day=2024-05-31/playthrough=", *id == '1' ? "%31" : id, '/');
    put(part + ".part-0.snappy.parquet.crc", "crc");
    export_rows(part + (*id == '2' ? "000000000000" : "part-0.snappy.parquet"),
                text("SELECT to_timestamp(1717165805 + time) AS time, x::FLOAT AS x, y, z::DECIMAL(6, 2) AS z, "
                     "kills::TINYINT AS kills, "
                     "health::VARCHAR AS health, [1, 2] AS tags FROM rows WHERE playthrough = ",
                     id),
                "FORMAT parquet");
  }
  put("telemetry/_SUCCESS", "");
  put("telemetry/_temporary/0/part-1.parquet", "PAR1");
  put("telemetry/manifest.json", "{}");
  expect_as_clean();
  EXPECT_THAT(read().notices, Contains(HasSubstr("manifest.json")));
}

TEST_F(TelemetryFiles, TimesInAnySpellingUnderTheStudiosOwnNames) {
  describe(R"(, "columns": {"playthrough": "session'; DROP", "time": "at", "x": "east", "kills": "frags"})");
  for (const char* time : {"epoch_ms((1717165805000 + 1000 * time)::BIGINT)", "(1717165805000 + 1000 * time)::BIGINT",
                           "1717165805.1 + time", "epoch_ms((1717165805000 + 1000 * time)::BIGINT)::TIMESTAMP_NS"}) {
    for (const char* format : {"FORMAT csv, HEADER", "FORMAT parquet"}) {
      SCOPED_TRACE(text(time, ' ', format));
      export_rows("telemetry/shard",
                  text("SELECT playthrough AS \"session'; DROP\", ", time,
                       " AS at, x AS east, y, z, kills AS frags, health FROM rows"),
                  format);
      expect_as_clean();
    }
  }
}

TEST_F(TelemetryFiles, UnitsAndAxesFromTheDescription) {
  describe(R"(, "time_unit": "ms", "telemetry_scale": 0.25, "telemetry_axes": "-x,z,y")");
  export_rows("telemetry/all.csv",
              "SELECT playthrough, 1000 * time AS time, -4 * x AS x, 4 * z AS y, y AS z, kills, health FROM rows",
              "HEADER");
  expect_as_clean();
  EXPECT_NE(bytes_of(read({.telemetry_axes = "x,z,y"}).telemetry), clean_);
}

TEST_F(TelemetryFiles, LinesAreCountedAcrossPiecesOfALongFile) {
  std::string csv = "playthrough,time,x,y,z,kills,health,note\r\n";
  for (int row = 0; row < 60'000; ++row)
    csv += text("1,", row, ",1,0,2,0,100,\"two\r\nlines of a note that is long\"\r\n");
  put("telemetry/long.csv", csv);
  read().telemetry.for_each_track(
      [](const std::string& /*id*/, const Track& track) { EXPECT_EQ(track.size(), 60'000U); });
  put("telemetry/long.csv", csv + "1,0,1,0,2,many,100\r\n");
  EXPECT_THAT(complaint(), HasSubstr("long.csv: line 120002: kills is \"many\""));
}

TEST_F(TelemetryFiles, SaysWhatWasLeftOut) {
  put("telemetry/all.csv",
      "playthrough,time,x,y,z,kills,health,ping\n1,0,1,0,2,0,100,9\n1,1,NaN,0,2,0,100,9\n9,0,1,0,2,0,100,9\n");
  const Study study = read();
  EXPECT_EQ(study.playthroughs.size(), 1U);
  EXPECT_EQ(study.levels.size(), 1U);
  EXPECT_THAT(study.notices,
              ElementsAre(HasSubstr("1 unlisted playthrough"), HasSubstr("2 playthroughs with no telemetry"),
                          HasSubstr("ping"), HasSubstr("all.csv: line 3: x is \"NaN\"")));
}

TEST_F(TelemetryFiles, AFaultyFileIsNamedWithItsCause) {
  EXPECT_THAT(complaint(), HasSubstr("no telemetry"));
  export_rows("telemetry/a.parquet", "SELECT * EXCLUDE (z) FROM rows", "FORMAT parquet");
  EXPECT_THAT(complaint(), AllOf(HasSubstr("a.parquet"), HasSubstr("no column \"z\"")));
  export_rows("telemetry/a.parquet", "SELECT * REPLACE (if(x = 3, 'far', '1') AS x) FROM rows", "FORMAT parquet");
  EXPECT_THAT(complaint(), HasSubstr("a.parquet: row 3: x is \"far\""));
  put("telemetry/a.parquet", read_text(folder_ / "telemetry/a.parquet").substr(0, 200));
  EXPECT_THAT(complaint(), HasSubstr("a.parquet: the Parquet file is cut off"));
  drop("telemetry/a.parquet");
  export_rows("telemetry/a.csv.gz", "FROM rows", "HEADER, COMPRESSION gzip");
  put("telemetry/a.csv.gz", read_text(folder_ / "telemetry/a.csv.gz").substr(0, 60));
  EXPECT_THAT(complaint(), HasSubstr("a.csv.gz: the gzip file is cut off"));
}

TEST_F(TelemetryFiles, ADamagedPageIsNotTakenForTheEnd) {
  export_rows("telemetry/a.parquet", "SELECT rows.* REPLACE (range AS time) FROM rows, range(60000)",
              "FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 10000");
  std::string bytes = read_text(folder_ / "telemetry/a.parquet");
  bytes.replace(bytes.size() * 2 / 3, bytes.size() / 10, bytes.size() / 10, '\xFF');
  put("telemetry/a.parquet", bytes);
  EXPECT_THAT(complaint(), HasSubstr("damaged"));
}

TEST_F(TelemetryFiles, AnEndlessRowIsRefused) {
  put("telemetry/a.csv", text(kTelemetry, std::string(3'000'000, '1')));
  EXPECT_THAT(complaint(), HasSubstr("line 8: the row is longer than the limit"));
}

TEST_F(TelemetryFiles, OneLevelsRowsAreChosenByThePlaythroughs) {
  put("telemetry/all.csv", kTelemetry);
  const auto open = [&](const fs::path& description, const std::string& level) {
    return read_playtest(DiskFiles(), std::array{folder_ / "telemetry"}, description, {level});
  };
  for (const fs::path& description : {folder_ / "study.json", fs::path()}) {
    std::vector<std::string> ids;
    open(description, "lanes").for_each_track([&](const std::string& id, const Track& /*track*/) {
      ids.push_back(id);
    });
    EXPECT_THAT(ids, ElementsAre("3"));
  }
  EXPECT_THAT(open("", "lanes_v2").notices, ElementsAre(HasSubstr("Used 3 playthroughs")));
  EXPECT_EQ(bytes_of(open("", "")), clean_);
  put("telemetry/all.csv", "time,x,y,z\n0,1,0,1\n");
  EXPECT_THAT(open(folder_ / "study.json", "").notices, ElementsAre(HasSubstr("no layer, for kills")));
}

TEST_F(TelemetryFiles, ParquetWithBinaryColumnsAndIntervals) {
  export_rows(
      "telemetry/a.parquet",
      R"(SELECT * REPLACE (playthrough::VARCHAR::BLOB AS playthrough, to_milliseconds((1000 * time)::INT) AS time), '\xFF\xFE'::BLOB AS state FROM rows)",
      "FORMAT parquet");
  expect_as_clean();
  EXPECT_EQ(bytes_of(read_playtest(DiskFiles(), std::array{folder_}, {}, {})), clean_);
}

TEST_F(TelemetryFiles, ATableMayBeAFolderOfPartsButNotAnyFolder) {
  export_rows(
      "telemetry/part-0.json.gz",
      R"(SELECT format('{{"playthrough":{},"time":{},"x":{},"y":{},"z":{},"kills":{},"health":{}}}', playthrough, time, x, y, z, kills, health) FROM rows)",
      "FORMAT csv, HEADER false, QUOTE '', DELIMITER '|', COMPRESSION gzip");
  drop("playthroughs.csv");
  put("playthroughs.parquet/map=arena/_SUCCESS", "");
  export_rows("playthroughs.parquet/map=arena/part-0.parquet", "SELECT 5 AS rating, unnest([1, 2]) AS playthrough",
              "FORMAT parquet");
  put("playthroughs.parquet/map=lanes/part-1.csv", "playthrough,rating\n3,2\n");
  put("pairs/drafts.csv", "not,a,table\n");
  expect_as_clean();
  EXPECT_EQ(read().playthroughs.at(2).rating, 2);
  put("playthroughs.parquet/map=lanes/part-1.csv", "3,2\n");
  EXPECT_THAT(complaint(), HasSubstr("part-1.csv: it has no header row"));
}

TEST(ScratchFile, ReadsBackWhatWasAppended) {
  const Overflow overflow = DiskFiles().overflow();
  for (const std::string_view part : {"first", "second"}) overflow.append(std::as_bytes(std::span(part)));
  std::string middle(4, ' ');
  overflow.read(3, std::as_writable_bytes(std::span(middle)));
  EXPECT_EQ(middle, "stse");
}

}  // namespace
}  // namespace playheat::cli
