#include "validation/paintings.h"

#include <gmock/gmock.h>
#include <png.h>
#include <unistd.h>

#include "evaluation/heat_accuracy.h"
#include "evaluation/stamp.h"
#include "formats/evaluation_file.h"
#include "report/picture_file.h"
#include "study/disk_files.h"
#include "support/faults.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class PaintingFiles : public ::testing::Test {
 protected:
  PaintingFiles() { cli::fs::create_directories(study_ / "paintings/test"); }
  ~PaintingFiles() override { cli::fs::remove_all(study_); }

  cli::fs::path file(const char* name) const { return study_ / "paintings/test" / name; }
  std::vector<Painting> read(const Site& site) const {
    std::vector<std::string> notices;
    return read_paintings(cli::DiskFiles(), study_, site, {.decode_png = cli::decode_picture}, notices);
  }

  /// Green and yellow on top; a see-through green and a pale red below.
  void write_picture(const char* name) const {
    const std::array<uint8_t, 16> pixels{0, 200, 0, 255, 255, 255, 0, 255, 0, 255, 0, 0, 255, 0, 0, 110};
    png_image image{.version = PNG_IMAGE_VERSION, .width = 2, .height = 2, .format = PNG_FORMAT_RGBA};
    ASSERT_NE(png_image_write_to_file(&image, file(name).c_str(), 0, pixels.data(), 0, nullptr), 0);
  }

 private:
  cli::fs::path study_ = cli::fs::temp_directory_path() / text("playheat-paintings-", getpid());
};

/// As in that picture, for a place this far right of the middle and below it.
int8_t corner_class(double right, double down) {
  return static_cast<int8_t>(right < 0 && down < 0 ? 1 : right > 0 && down > 0 ? -1 : 0);
}

/// Turned, so that the level's frame is not the file's. Its middle is at (100, 0, -50).
Blockout turned_ground() {
  Blockout level = Blockout().ground(-10.25, -5.85, 10.25, 5.85);
  // Its cells are all whole, and of one size, since each quarter has a marker.
  for (const double x : {-5, 5}) level.spawn({x, 0, -3}).spawn({x, 0, 3});
  return level.move(30, {100, 0, -50});
}

TEST_F(PaintingFiles, TheThreeFormatsGiveTheSameClasses) {
  const Site site = site_of(turned_ground());
  EXPECT_TRUE(read(site).empty());
  PaintClasses expected;
  std::string csv = "Ada's opinion\n\nX;Y;Z;Class\n";
  for (const Vec3 point : site.floor.points) {
    const Vec3d place = site.level.frame.to_file(point);
    expected.push_back(corner_class(place.x - 100, place.z + 50));
    if (expected.back() != 0) csv += text(place.x, ";0;", place.z, expected.back() > 0 ? ";Good\n" : ";-1\n");
  }
  cli::write_file(file("a.csv"), csv);
  write_picture("b.PNG");
  const Layer layer{.id = "painting", .group = LayerGroup::painting, .values = {expected.begin(), expected.end()}};
  cli::write_file(
      file("c.playheat"),
      encode_evaluation({.frame = site.level.frame, .mesh = site.level.mesh, .floor = site.floor, .layers = {layer}}));
  cli::write_file(file("blank.csv"), "x,y,z,class\n100,0,-50,0\n");

  const std::vector<Painting> paintings = read(site);
  ASSERT_EQ(paintings.size(), 3U);
  EXPECT_EQ(paintings[1].painter, "b");
  for (const Painting& painting : paintings) EXPECT_EQ(painting.classes, expected) << painting.painter;
}

TEST_F(PaintingFiles, OneOfAnotherVersionIsLeftOut) {
  const auto walled = [](double x) { return Blockout().ground(-10, -6, 10, 6).box({x, 0, 0}, {x + 1, 2, 4}); };
  const auto paint = [&](const char* name, const Blockout& blockout, std::string stamp, bool with_mesh) {
    const Site site = site_of(blockout);
    Layer layer{.id = "painting"};
    for (const Vec3 point : site.floor.points) layer.values.push_back(site.level.frame.to_file(point).x > 0 ? 1 : 0);
    cli::write_file(file(name), encode_evaluation({.stamp = std::move(stamp),
                                                   .frame = site.level.frame,
                                                   .mesh = with_mesh ? site.level.mesh : Mesh{},
                                                   .floor = site.floor,
                                                   .layers = {layer}}));
  };
  paint("simplified.playheat", walled(2), stamp_of(walled(2).level()), false);
  paint("other format.playheat", walled(2), "1", true);
  paint("wall moved.playheat", walled(3), stamp_of(walled(3).level()), true);
  paint("unstamped.playheat", walled(3), "", true);
  EXPECT_THAT(read(site_of(walled(2).spawn({-5, 0, 0}))),
              ::testing::ElementsAre(::testing::Field(&Painting::painter, "other format"),
                                     ::testing::Field(&Painting::painter, "simplified"),
                                     ::testing::Field(&Painting::painter, "unstamped")));
}

TEST_F(PaintingFiles, APictureOfAZUpLevelHasYUpwards) {
  Scene scene = turned_ground().scene;
  for (Vec3d& vertex : scene.vertices) vertex = Vec3d{vertex.x, vertex.z, vertex.y} * 100.0;
  const Site site = find_site(understand_scene("test", scene, {}, {.up = Up::z, .metres_per_unit = 0.01}), {});
  write_picture("b.png");
  const PaintClasses classes = read(site).at(0).classes;
  for (size_t point = 0; point < classes.size(); ++point) {
    const Vec3d place = site.level.frame.to_file(site.floor.points[point]);
    ASSERT_EQ(classes[point], corner_class(place.x - 10'000, -5000 - place.y));
  }
}

TEST_F(PaintingFiles, ErrorsNameTheFileAndTheCause) {
  const Site site = site_of(turned_ground());
  const auto message = [&] { return message_of([&] { read(site); }); };
  write_picture("c.png");
  cli::fs::resize_file(file("c.png"), 70);
  EXPECT_THAT(message(), AllOf(HasSubstr("c.png"), HasSubstr("not a readable PNG")));
  cli::write_file(file("b.csv"), "x,y,z,class\n100,0,-50,1\n101,0,-50,great\n");
  EXPECT_THAT(message(), AllOf(HasSubstr("b.csv"), HasSubstr("line 3")));
  cli::write_file(file("a.csv"), "x,y,z,class\n100,-50,0,1\n");
  EXPECT_THAT(message(), AllOf(HasSubstr("a.csv"), HasSubstr("own coordinates")));
}

}  // namespace
}  // namespace playheat::testing
