#include "report/picture_file.h"

#include <png.h>

#include "base/error.h"

namespace playheat::cli {

RgbImage decode_picture(std::span<const uint8_t> png) {
  constexpr uint64_t kMostPixels = uint64_t{8192} * 8192;
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_image*)> release(&image, png_image_free);
  const auto require = [&](int succeeded) {
    if (succeeded == 0) fail(Fault::damaged, "this is not a readable PNG image: ", &image.message[0], ".");
  };
  require(png_image_begin_read_from_memory(&image, png.data(), png.size()));
  if (uint64_t{image.width} * image.height > kMostPixels) {
    fail(Fault::too_large, "the image has more than ", grouped(kMostPixels), " pixels.");
  }
  image.format = PNG_FORMAT_RGB;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  RgbImage picture{image.width, image.height, std::vector<uint8_t>(size_t{3} * image.width * image.height)};
  const png_color white{255, 255, 255};
  require(png_image_finish_read(&image, &white, picture.rgb.data(), 0, nullptr));
  return picture;
}

}  // namespace playheat::cli
