#pragma once

#include <plutovg.h>

#include <memory>

#include "base/archive.h"
#include "base/vec.h"

namespace playheat::cli {

/// Pixels, from the top left.
struct Pixel {
  float x = 0, y = 0;
};

/// A style of text, in DejaVu Sans.
struct TextStyle {
  float size;  ///< In pixels.
  Vec3 colour;
  bool bold = false;

  float width_of(std::string_view words) const;
  /// Breaks at spaces where it can, and ends with an ellipsis if there would be more than `most_lines`.
  std::vector<std::string> wrapped(std::string_view words, float width, size_t most_lines) const;
};

/// An image that plutovg draws on. Colours are sRGB from 0 to 1, and text is UTF-8.
class Picture {
 public:
  Picture(int width, int height, Vec3 background);

  /// Threads may set different pixels at once.
  void set(int x, int y, Vec3 colour);
  void fill(Pixel corner, Pixel size, Vec3 colour, float corner_radius = 0);
  /// `at` is on the baseline, and `anchor` says where: 0 at the left end, 0.5 in the middle, 1 at the right. Gives the
  /// x at which the text ends.
  float write(Pixel at, std::string_view words, const TextStyle& style, float anchor = 0);
  /// One character as a symbol, with a `rim` that shows it on any colour.
  void stamp(Pixel centre, char32_t sign, const TextStyle& style, Vec3 rim);

  Bytes png() const;

 private:
  void use(Vec3 colour) { plutovg_canvas_set_rgb(canvas_.get(), colour.x, colour.y, colour.z); }

  int width_, height_;
  std::vector<uint32_t> pixels_;  ///< 0xAARRGGBB
  std::unique_ptr<plutovg_canvas_t, void (*)(plutovg_canvas_t*)> canvas_{nullptr, plutovg_canvas_destroy};
};

}  // namespace playheat::cli
