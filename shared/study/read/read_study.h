#pragma once

#include "base/progress.h"
#include "study/files/file_source.h"
#include "study/study.h"

namespace playheat {

struct RgbImage {
  size_t width, height;
  std::vector<uint8_t> rgb;
};

struct StudyOptions {
  std::string rating_column = "rating";
  std::vector<std::string> excluded_maps;  ///< Nothing of these is read. An unknown name is an error.
  std::vector<std::string> extra_facts;    ///< Columns to read as facts, beside those that the study declares.
  std::string telemetry_axes;              ///< Such as "-x,z,y"; wins over the study's own setting.
  std::optional<Mode> mode;                ///< Of every map; wins over the study's own setting.
  std::vector<OpinionKind> without;        ///< Kinds of opinion not to learn from.
  std::optional<Player> usual_player;      ///< For a study that gives none.
  std::function<RgbImage(std::span<const uint8_t>)> decode_png;  ///< For paintings. May be empty.
};

/// The telemetry's rows are grouped by playthrough, in the source's overflow if they are many, and stream through
/// Study::telemetry.
Study read_study(const FileSource& files, const FilePath& folder, const StudyOptions& options = {},
                 const Progress& progress = {});

}  // namespace playheat
