#include "exports/picture.h"

#include <png.h>

#include "io/files.h"

namespace playheat::cli {
namespace {

constexpr auto kUtf8 = PLUTOVG_TEXT_ENCODING_UTF8;

plutovg_font_face_t* load_font(const fs::path& file) {
  plutovg_font_face_t* font = plutovg_font_face_load_from_file(file.c_str(), 0);
  if (font == nullptr) fail(Fault::damaged, file.string(), ": the font can't be read. Install Playheat again.");
  return font;
}

plutovg_font_face_t* font_of(const TextStyle& style) {
  static const std::array fonts{load_font(bundled_file("fonts/DejaVuSans.ttf")),
                                load_font(bundled_file("fonts/DejaVuSans-Bold.ttf"))};
  return fonts[style.bold ? 1 : 0];
}

}  // namespace

float TextStyle::width_of(std::string_view words) const {
  return plutovg_font_face_text_extents(font_of(*this), size, words.data(), static_cast<int>(words.size()), kUtf8,
                                        nullptr);
}

std::vector<std::string> TextStyle::wrapped(std::string_view words, float width, size_t most_lines) const {
  std::vector<std::string> lines(1);
  for (const char byte : words) {
    std::string& line = lines.back();
    const bool starts_character = (byte & 0xc0) != 0x80, is_space = static_cast<uint8_t>(byte) <= ' ';
    // Marks that take no room could otherwise make a line of any length.
    if (starts_character && !is_space && (line.size() > 2000 || width_of(line) > width - 2 * size)) {
      if (lines.size() == most_lines) {
        line += "…";
        break;
      }
      const size_t after_space = line.rfind(' ') + 1, end = after_space > line.size() / 2 ? after_space : line.size();
      std::string rest = line.substr(end);
      line.resize(end);
      lines.push_back(std::move(rest));
    }
    if (!is_space || !lines.back().ends_with(' ')) lines.back() += is_space ? ' ' : byte;
  }
  return lines;
}

Picture::Picture(int width, int height, Vec3 background)
    : width_(width), height_(height), pixels_(static_cast<size_t>(width) * height) {
  plutovg_surface_t* surface =
      plutovg_surface_create_for_data(reinterpret_cast<uint8_t*>(pixels_.data()), width, height, 4 * width);
  canvas_.reset(plutovg_canvas_create(surface));
  plutovg_surface_destroy(surface);
  plutovg_canvas_set_line_width(canvas_.get(), 3.5F);
  plutovg_canvas_set_line_join(canvas_.get(), PLUTOVG_LINE_JOIN_ROUND);
  use(background);
  plutovg_canvas_paint(canvas_.get());
}

void Picture::set(int x, int y, Vec3 colour) {
  const plutovg_color_t opaque{colour.x, colour.y, colour.z, 1};
  pixels_[static_cast<size_t>(y) * width_ + x] = plutovg_color_to_argb32(&opaque);
}

void Picture::fill(Pixel corner, Pixel size, Vec3 colour, float corner_radius) {
  use(colour);
  plutovg_canvas_round_rect(canvas_.get(), corner.x, corner.y, size.x, size.y, corner_radius, corner_radius);
  plutovg_canvas_fill(canvas_.get());
}

float Picture::write(Pixel at, std::string_view words, const TextStyle& style, float anchor) {
  const float left = std::round(at.x - anchor * style.width_of(words));
  use(style.colour);
  plutovg_canvas_set_font(canvas_.get(), font_of(style), style.size);
  return left + plutovg_canvas_fill_text(canvas_.get(), words.data(), static_cast<int>(words.size()), kUtf8, left,
                                         std::round(at.y));
}

void Picture::stamp(Pixel centre, char32_t sign, const TextStyle& style, Vec3 rim) {
  plutovg_rect_t ink;
  plutovg_canvas_set_font(canvas_.get(), font_of(style), style.size);
  plutovg_canvas_glyph_metrics(canvas_.get(), sign, nullptr, nullptr, &ink);
  plutovg_canvas_add_glyph(canvas_.get(), sign, centre.x - ink.x - ink.w / 2, centre.y - ink.y - ink.h / 2);
  use(rim);
  plutovg_canvas_stroke_preserve(canvas_.get());
  use(style.colour);
  plutovg_canvas_fill(canvas_.get());
}

Bytes Picture::png() const {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<uint32_t>(width_),
                  .height = static_cast<uint32_t>(height_),
                  .format = PNG_FORMAT_BGR};
  Bytes colours(3 * pixels_.size()), png(PNG_IMAGE_PNG_SIZE_MAX(image));
  for (size_t i = 0; i < pixels_.size(); ++i) std::memcpy(&colours[3 * i], &pixels_[i], 3);
  png_alloc_size_t size = png.size();
  if (png_image_write_to_memory(&image, png.data(), &size, 0, colours.data(), 0, nullptr) == 0) throw std::bad_alloc();
  png.resize(size);
  return png;
}

}  // namespace playheat::cli
