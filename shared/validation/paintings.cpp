#include "validation/paintings.h"

#include "compare/floor_match.h"
#include "evaluation/evaluate.h"
#include "evaluation/heat_accuracy.h"
#include "evaluation/stamp.h"
#include "formats/evaluation_file.h"
#include "study/files/table_files.h"
#include "study/files/text_file.h"
#include "study/read/roster.h"
#include "table/cells.h"
#include "table/table.h"

namespace playheat {
namespace {

int8_t class_in(const Table& table, size_t row, size_t column) {
  const std::string word = lower_case(trimmed(table.cell(row, column)));
  const std::optional<double> number = parse_number(word);
  if (word == "good" || number == 1) return 1;
  if (word == "bad" || number == -1) return -1;
  if (word == "neutral" || number == 0 || is_missing(word)) return 0;
  table.reject(row, column, "but a class is -1, 0 or 1, or bad, neutral or good.");
}

PaintClasses classes_from_csv(std::string_view csv, const Site& site) {
  const Table table(csv, {"x", "y", "z", "class"});
  const size_t x = table.column("x"), y = table.column("y"), z = table.column("z"), kind = table.column("class");
  if (table.size() == 0) fail(Fault::bad_input, "the painting has no rows.");
  std::vector<Vec3d> points;
  PaintClasses classes;
  for (size_t row = 0; row < table.size(); ++row) {
    points.push_back({table.number(row, x), table.number(row, y), table.number(row, z)});
    classes.push_back(class_in(table, row, kind));
  }
  return carry_points(points, classes, site.floor, site.level.frame, site.player);
}

/// `across` and `down` run from 0 to 1.
int8_t class_at(const RgbImage& picture, double across, double down) {
  // Enough to tell a see-through brush from the grey or sand of a screenshot, and yellow from either colour.
  constexpr int kTint = 48;
  const auto pixel = [](double share, size_t count) {
    return std::min(count - 1, static_cast<size_t>(std::max(0.0, share) * static_cast<double>(count)));
  };
  const uint8_t* colour =
      &picture.rgb[3 * (pixel(down, picture.height) * picture.width + pixel(across, picture.width))];
  const int red = colour[0], green = colour[1], blue = colour[2];
  if (green - std::max(red, blue) >= kTint) return 1;
  return red - std::max(green, blue) >= kTint ? -1 : 0;
}

/// Seen from above with x to the right, upright z runs down the picture: that is the file's z, or its y upwards.
PaintClasses classes_from_picture(const RgbImage& picture, const Site& site) {
  Frame unturned = site.level.frame;
  unturned.heading = 0;
  const auto in_file_axes = [&](Vec3 point) { return unturned.to_level(site.level.frame.to_file(point)); };
  Box bounds;
  for (const uint32_t index : site.level.mesh.indices) bounds.add(in_file_axes(site.level.mesh.vertices[index]));
  PaintClasses classes;
  for (const Vec3 point : site.floor.points) {
    const Vec3 offset = in_file_axes(point) - bounds.low;
    classes.push_back(class_at(picture, offset.x / bounds.size().x, offset.z / bounds.size().z));
  }
  return classes;
}

/// None if it says that it is of another version of the level.
PaintClasses classes_from(std::string_view contents, std::string_view extension, const Site& site,
                          const StudyOptions& options) {
  if (extension == ".csv") return classes_from_csv(contents, site);
  const std::span bytes(reinterpret_cast<const uint8_t*>(contents.data()), contents.size());
  if (extension == ".png") return classes_from_picture(options.decode_png(bytes), site);
  const Evaluation painting = decode_evaluation(bytes);
  const Level& level = site.level;
  const PaintClasses classes = carry_painting(painting, site.floor, level.frame);
  const Evaluation ours{
      .stamp = stamp_of(level), .frame = level.frame, .player = site.player, .mesh = visible_mesh(level)};
  return painting.stamp.empty() || is_same_version(painting, ours) ? classes : PaintClasses();
}

}  // namespace

std::vector<Painting> read_paintings(const FileSource& files, const FilePath& study, const Site& site,
                                     const StudyOptions& options, std::vector<std::string>& notices) {
  std::vector<Painting> paintings;
  const auto read = [&](const FilePath& file) -> std::string {
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".png" && !options.decode_png) return "only the command reads paintings that are pictures";
    if (extension != ".playheat" && extension != ".csv" && extension != ".png")
      return "a painting is a .playheat, .csv or .png file";
    PaintClasses classes = classes_from(TextFile(files, file).whole(), extension, site, options);
    if (classes.empty()) return "it was painted on another version of " + site.level.name;
    // Any heat would match such a painting perfectly.
    if (std::ranges::min(classes) == std::ranges::max(classes)) return "it puts the whole floor in one class";
    paintings.push_back({file.stem().string(), std::move(classes)});
    return "";
  };
  const auto inside = [&](const FilePath& path) {
    return !path.empty() && files.find(path)->is_folder ? entries_of(files, path) : std::vector<FilePath>();
  };
  for (const FilePath& folder : inside(entry_named(files, study, "paintings"))) {
    if (!names_level(folder.filename().string(), site.level.name)) continue;
    for (const FilePath& file : inside(folder)) {
      const std::string objection = within(file.string(), [&] { return read(file); });
      if (!objection.empty()) notices.push_back(text("Left out ", file.string(), ": ", objection, '.'));
    }
  }
  return paintings;
}

}  // namespace playheat
