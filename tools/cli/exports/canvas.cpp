#include "exports/canvas.h"

#include <zlib.h>

#include <numbers>

#include "base/envelope.h"

namespace playheat::cli {
namespace {

float distance_to(const Segment& s, Pixel p) {
  const float dx = s.to.x - s.from.x, dy = s.to.y - s.from.y, px = p.x - s.from.x, py = p.y - s.from.y;
  const float t = std::clamp((px * dx + py * dy) / std::max(dx * dx + dy * dy, 1e-9F), 0.0F, 1.0F);
  return length(Vec3{px - t * dx, py - t * dy, 0});
}

void put_big_endian(Bytes& bytes, size_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<uint8_t>(value >> shift));
}

void put_chunk(Bytes& png, std::string_view type, const Bytes& data) {
  put_big_endian(png, data.size());
  const size_t start = png.size();
  for (const char letter : type) png.push_back(static_cast<uint8_t>(letter));
  png.insert(png.end(), data.begin(), data.end());
  put_big_endian(png, playheat::crc32(std::span(png).subspan(start)));
}

}  // namespace

Canvas::Canvas(int width, int height, Vec3 background)
    : width_(width), height_(height), pixels_(static_cast<size_t>(width) * height, background) {}

template <class Distance>
void Canvas::paint(Pixel low, Pixel high, Vec3 colour, Distance outside) {
  const auto within = [](float value, int most) { return static_cast<int>(std::clamp<float>(value, 0, most)); };
  for (int y = within(low.y - 1, height_); y < within(high.y + 2, height_); ++y) {
    for (int x = within(low.x - 1, width_); x < within(high.x + 2, width_); ++x) {
      const float cover = std::clamp(0.5F - outside(Pixel{x + 0.5F, y + 0.5F}), 0.0F, 1.0F);
      at(x, y) += (colour - at(x, y)) * cover;
    }
  }
}

void Canvas::fill(Pixel low, Pixel high, Vec3 colour) {
  paint(low, high, colour, [&](Pixel p) { return std::max({low.x - p.x, p.x - high.x, low.y - p.y, p.y - high.y}); });
}

void Canvas::stroke(std::span<const Segment> segments, float width, Vec3 colour) {
  Box box;
  for (const Segment& s : segments) {
    box.add(Vec3{s.from.x, s.from.y, 0});
    box.add(Vec3{s.to.x, s.to.y, 0});
  }
  paint({box.low.x - width, box.low.y - width}, {box.high.x + width, box.high.y + width}, colour, [&](Pixel p) {
    float nearest = kInfinity;
    for (const Segment& segment : segments) nearest = std::min(nearest, distance_to(segment, p));
    return nearest - width / 2;
  });
}

void Canvas::polygon(Pixel centre, float radius, int sides, float turn, Vec3 colour) {
  paint({centre.x - 2 * radius, centre.y - 2 * radius}, {centre.x + 2 * radius, centre.y + 2 * radius}, colour,
        [&](Pixel p) {
          float reach = -kInfinity;
          for (int side = 0; side < sides; ++side) {
            const float angle = turn + 2 * std::numbers::pi_v<float> * side / sides;
            reach = std::max(reach, (p.x - centre.x) * std::sin(angle) + (p.y - centre.y) * std::cos(angle));
          }
          return reach - radius;
        });
}

Bytes Canvas::png() const {
  constexpr uint8_t kMinusPixelBefore = 1, kBitsPerChannel = 8, kRgb = 2;
  Bytes rows;
  std::array<uint8_t, 3> before{};
  for (size_t i = 0; i < pixels_.size(); ++i) {
    if (i % width_ == 0) {
      rows.push_back(kMinusPixelBefore);
      before = {};
    }
    for (int channel = 0; channel < 3; ++channel) {
      const auto value = static_cast<uint8_t>(std::lrint(255 * std::clamp(pixels_[i][channel], 0.0F, 1.0F)));
      rows.push_back(static_cast<uint8_t>(value - before[channel]));
      before[channel] = value;
    }
  }
  uLongf size = compressBound(rows.size());
  Bytes compressed(size);
  if (compress(compressed.data(), &size, rows.data(), rows.size()) != Z_OK) throw std::bad_alloc();
  compressed.resize(size);

  Bytes header, png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  put_big_endian(header, width_);
  put_big_endian(header, height_);
  header.insert(header.end(), {kBitsPerChannel, kRgb, 0, 0, 0});
  put_chunk(png, "IHDR", header);
  put_chunk(png, "IDAT", compressed);
  put_chunk(png, "IEND", {});
  return png;
}

}  // namespace playheat::cli
