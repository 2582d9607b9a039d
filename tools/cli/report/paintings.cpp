#include "report/paintings.h"

#include <png.h>

#include "compare/floor_match.h"
#include "evaluation/evaluate.h"
#include "evaluation/stamp.h"
#include "formats/evaluation_file.h"
#include "io/terminal.h"
#include "table/cells.h"
#include "table/table.h"

namespace playheat::cli {
namespace {

constexpr uint64_t kMostPixels = uint64_t{8192} * 8192;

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

struct Picture {
  size_t width, height;
  Bytes rgb;

  /// `across` and `down` run from 0 to 1.
  int8_t class_at(double across, double down) const {
    // Enough to tell a see-through brush from the grey or sand of a screenshot, and yellow from either colour.
    constexpr int kTint = 48;
    const auto pixel = [](double share, size_t count) {
      return std::min(count - 1, static_cast<size_t>(std::max(0.0, share) * static_cast<double>(count)));
    };
    const uint8_t* colour = &rgb[3 * (pixel(down, height) * width + pixel(across, width))];
    const int red = colour[0], green = colour[1], blue = colour[2];
    if (green - std::max(red, blue) >= kTint) return 1;
    return red - std::max(green, blue) >= kTint ? -1 : 0;
  }
};

Picture decode_picture(const Bytes& bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_image*)> release(&image, png_image_free);
  const auto require = [&](int succeeded) {
    if (succeeded == 0) fail(Fault::damaged, "this is not a readable PNG image: ", &image.message[0], ".");
  };
  require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  if (uint64_t{image.width} * image.height > kMostPixels) {
    fail(Fault::too_large, "the image has more than ", grouped(kMostPixels), " pixels.");
  }
  image.format = PNG_FORMAT_RGB;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Picture picture{image.width, image.height, Bytes(size_t{3} * image.width * image.height)};
  const png_color white{255, 255, 255};
  require(png_image_finish_read(&image, &white, picture.rgb.data(), 0, nullptr));
  return picture;
}

/// Seen from above with x to the right, upright z runs down the picture: that is the file's z, or its y upwards.
PaintClasses classes_from_picture(const Picture& picture, const Site& site) {
  Frame unturned = site.level.frame;
  unturned.heading = 0;
  const auto in_file_axes = [&](Vec3 point) { return unturned.to_level(site.level.frame.to_file(point)); };
  Box bounds;
  for (const uint32_t index : site.level.mesh.indices) bounds.add(in_file_axes(site.level.mesh.vertices[index]));
  PaintClasses classes;
  for (const Vec3 point : site.floor.points) {
    const Vec3 offset = in_file_axes(point) - bounds.low;
    classes.push_back(picture.class_at(offset.x / bounds.size().x, offset.z / bounds.size().z));
  }
  return classes;
}

/// None if it says that it is of another version of the level.
PaintClasses classes_from(const Bytes& bytes, std::string_view extension, const Site& site) {
  if (extension == ".png") return classes_from_picture(decode_picture(bytes), site);
  if (extension == ".csv") return classes_from_csv(std::string(bytes.begin(), bytes.end()), site);
  const Evaluation painting = decode_evaluation(bytes);
  const Level& level = site.level;
  const PaintClasses classes = carry_painting(painting, site.floor, level.frame);
  const Evaluation ours{
      .stamp = stamp_of(level), .frame = level.frame, .player = site.player, .mesh = visible_mesh(level)};
  return painting.stamp.empty() || is_same_version(painting, ours) ? classes : PaintClasses();
}

}  // namespace

std::vector<Painting> read_paintings(const fs::path& study_folder, const Site& site) {
  const fs::path all = find_entry(study_folder, "paintings");
  const fs::path folder = all.empty() ? all : find_entry(all, site.level.name);
  if (!fs::is_directory(folder)) return {};
  std::vector<fs::path> files(fs::directory_iterator(folder), fs::directory_iterator{});
  std::erase_if(files, [](const fs::path& file) { return file.filename().string().starts_with('.'); });
  std::ranges::sort(files);

  std::vector<Painting> paintings;
  for (const fs::path& file : files) {
    const std::string extension = extension_of(file);
    if (extension != ".playheat" && extension != ".csv" && extension != ".png") {
      tell(text("Left out ", file.string(), ": a painting is a .playheat, .csv or .png file."));
      continue;
    }
    const Bytes bytes = read_bytes(file);
    PaintClasses classes = within(file.string(), [&] { return classes_from(bytes, extension, site); });
    if (classes.empty()) {
      tell(text("Left out ", file.string(), ": it was painted on another version of ", site.level.name, '.'));
      continue;
    }
    // Any heat would match such a painting perfectly.
    if (std::ranges::min(classes) == std::ranges::max(classes)) {
      tell(text("Left out ", file.string(), ": it puts the whole floor in one class."));
      continue;
    }
    paintings.push_back({file.stem().string(), std::move(classes)});
  }
  return paintings;
}

}  // namespace playheat::cli
