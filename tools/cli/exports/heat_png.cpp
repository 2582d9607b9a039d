#include "exports/heat_png.h"

#include <numbers>

#include "display/shown_layer.h"
#include "exports/lettering.h"
#include "exports/plan_view.h"
#include "floor/floor_index.h"

namespace playheat::cli {
namespace {

constexpr float kWidth = 1800, kMargin = 48, kHeaderHeight = 136, kMostPlansHeight = 1500, kLegendHeight = 100;
constexpr float kPanelGap = 16, kPanelPadding = 28, kPanelLabelHeight = 26, kLineHeight = 26, kRampWidth = 460;

const Vec3 kPaper = colour_of(0x101318), kPanel = colour_of(0x191d24), kInk = colour_of(0xf2f4f7);
const Lettering kTitle{28, kInk}, kSubtitle{17, colour_of(0xc3c9d4)}, kSmall{13, colour_of(0xb0b7c3)};

/// How the storeys' panels are laid out: in whichever number of columns shows the level largest.
struct Panels {
  Panels(size_t count, Pixel extent) : label_height(count > 1 ? kPanelLabelHeight : 0) {
    for (size_t across = 1; across <= count; ++across) {
      const size_t down = (count + across - 1) / across;
      const float wide = (kWidth - 2 * kMargin + kPanelGap) / across - kPanelGap;
      const float tall = (kMostPlansHeight + kPanelGap) / down - kPanelGap;
      const float fits = std::min((wide - 2 * kPanelPadding) / std::max(extent.x, 0.01F),
                                  (tall - 2 * kPanelPadding - label_height) / std::max(extent.y, 0.01F));
      if (fits <= pixels_per_metre) continue;
      pixels_per_metre = fits;
      columns = across;
      size = {std::floor(wide), std::ceil(fits * extent.y + 2 * kPanelPadding + label_height)};
      height = down * (size.y + kPanelGap) - kPanelGap;
    }
  }

  Pixel corner_of(size_t panel) const {
    const size_t row = panel / columns;
    return {kMargin + (panel % columns) * (size.x + kPanelGap), kHeaderHeight + row * (size.y + kPanelGap)};
  }

  float label_height, pixels_per_metre = 0, height = 0;
  size_t columns = 1;
  Pixel size;
};

struct Symbol {
  const char* name;
  float radius;
  int sides;
  float turn;
  bool hollow;
};

/// By MarkerKind, up to the boxes.
constexpr std::array<Symbol, 7> kSymbols{{{"Spawn", 5, 24, 0, false},
                                          {"Objective", 7, 4, std::numbers::pi_v<float> / 4, false},
                                          {"Item", 2, 24, 0, false},
                                          {"Teleporter", 6.5F, 24, 0, true},
                                          {"Jump pad", 4, 3, 0, false},
                                          {"Ladder", 4.5F, 4, 0, false},
                                          {"Lift", 6, 4, 0, true}}};

void draw_symbol(Canvas& canvas, Pixel at, const Symbol& symbol) {
  canvas.polygon(at, symbol.radius + 1.6F, symbol.sides, symbol.turn, kPaper);
  canvas.polygon(at, symbol.radius, symbol.sides, symbol.turn, kInk);
  if (symbol.hollow) canvas.polygon(at, symbol.radius - 2.4F, symbol.sides, symbol.turn, kPaper);
}

/// Round numbers that fall about `count` times in `range`.
float round_step(float range, float count) {
  const float rough = range / count, power = std::pow(10.0F, std::floor(std::log10(rough)));
  return power * (rough < 1.5F * power ? 1 : rough < 3.5F * power ? 2 : rough < 7.5F * power ? 5 : 10);
}

/// Gives the x at which it ends.
float draw_legend(Canvas& canvas, float top, const Layer& layer) {
  const Palette& palette = palettes().front();
  const auto swatch = [&](float x, uint32_t colour, std::string_view words) {
    canvas.fill({x, top}, {x + 28, top + 18}, colour_of(colour));
    kSmall.write(canvas, {x + 36, top + 15}, words);
    return x + 36 + kSmall.width_of(words);
  };
  if (layer.scale == Scale::neutral) return swatch(kMargin, palette.neutral, "No trustworthy prediction");

  const float range = layer.high - layer.low;
  for (int x = 0; x < static_cast<int>(kRampWidth); ++x) {
    canvas.fill({kMargin + x, top}, {kMargin + x + 1, top + 18},
                heat_colour(palette, layer, layer.low + range * x / (kRampWidth - 1)));
  }
  const float step = round_step(range, 5);
  for (int i = 0; i < 10; ++i) {
    const float value = (std::ceil(layer.low / step - 0.01F) + i) * step;
    if (!(value <= layer.high + 0.01F * step)) break;
    const float x = std::floor(kMargin + (kRampWidth - 1) * (value - layer.low) / range) + 0.5F;
    canvas.line({x, top + 19}, {x, top + 23}, 1, kSmall.colour);
    kSmall.write(canvas, {x, top + 43}, text(layer.low < 0 && value > 0 ? "+" : "", value), 0.5F);
  }
  float end = kMargin + kRampWidth + 14;
  for (const std::u32string& unit : kSmall.wrapped(layer.unit, 260, 1)) {
    kSmall.write(canvas, {end, top + 15}, unit);
    end += kSmall.width_of(unit);
  }
  const bool has_gaps = std::ranges::any_of(layer.values, [](float value) { return std::isnan(value); });
  return has_gaps ? swatch(end + 28, palette.no_data, "No data") : end;
}

void draw_marker_key(Canvas& canvas, Pixel at, const Evaluation& evaluation) {
  const float left = at.x;
  for (size_t kind = 0; kind < kSymbols.size(); ++kind) {
    if (std::ranges::count(evaluation.markers, static_cast<MarkerKind>(kind), &Marker::kind) == 0) continue;
    if (at.x > kWidth - 460) at = {left, at.y + kLineHeight + 2};
    draw_symbol(canvas, {at.x, at.y + 9}, kSymbols[kind]);
    kSmall.write(canvas, {at.x + 14, at.y + 15}, kSymbols[kind].name);
    at.x += 46 + kSmall.width_of(kSymbols[kind].name);
  }
}

void draw_scale_bar(Canvas& canvas, float top, float pixels_per_metre) {
  const float metres = round_step(140 / pixels_per_metre, 1);
  const float right = kWidth - kMargin - 1, left = right - metres * pixels_per_metre, y = top + 17;
  canvas.stroke({{{{left, y - 8}, {left, y}}, {{left, y}, {right, y}}, {{right, y}, {right, y - 8}}}}, 2,
                kSmall.colour);
  kSmall.write(canvas, {(left + right) / 2, top + 43}, text(metres, " m"), 0.5F);
}

std::string storey_label(const FloorPlan& floor, Storey storey) {
  Box all, own;
  for (const Vec3 point : floor.points) {
    all.add(point);
    if (storey.holds(point.y)) own.add(point);
  }
  const std::string low = fixed(own.low.y - all.low.y, 1), high = fixed(own.high.y - all.low.y, 1);
  return text("Height ", low, low == high ? "" : " to " + high, " m");
}

}  // namespace

Bytes heat_png(const Evaluation& evaluation, const Layer& layer) {
  const PlanView view(evaluation, layer);
  const std::vector<Storey> storeys = storeys_of(evaluation.floor);
  const Panels panels(storeys.size(), view.extent());
  const auto caption = kSmall.wrapped(layer_caption(evaluation, layer), kWidth - 2 * kMargin, 4);
  const float legend_top = kHeaderHeight + panels.height + 28;
  Canvas canvas(kWidth, static_cast<int>(legend_top + kLegendHeight + kLineHeight * caption.size()), kPaper);

  for (const std::u32string& name : kTitle.wrapped(evaluation.name, kWidth - 300, 1))
    kTitle.write(canvas, {kMargin - 2, 70}, name);
  kSubtitle.write(canvas, {kMargin, 108}, layer.title);
  kSmall.write(canvas, {kWidth - kMargin, 70}, "Playheat", 1);

  const FloorIndex index(evaluation.floor);
  for (size_t i = 0; i < storeys.size(); ++i) {
    const Pixel panel = panels.corner_of(i);
    const float scale = panels.pixels_per_metre;
    const Pixel corner{std::floor(panel.x + (panels.size.x - scale * view.extent().x) / 2),
                       panel.y + kPanelPadding + panels.label_height};
    canvas.fill(panel, {panel.x + panels.size.x, panel.y + panels.size.y}, kPanel);
    if (storeys.size() > 1)
      kSmall.write(canvas, {panel.x + 16, panel.y + 30}, storey_label(evaluation.floor, storeys[i]));
    view.draw(canvas, corner, scale, storeys[i]);
    for (const Marker& marker : evaluation.markers) {
      const Vec3 at = evaluation.frame.to_level(marker.at);
      const float height = evaluation.player.height;
      const uint32_t point = index.beneath(at, {height, 10 * height, height / 2});
      if (is_box(marker.kind) || point == kNoPoint || !storeys[i].holds(evaluation.floor.points[point].y)) continue;
      const Pixel place = view.place_of(at);
      if (place.x < -height || place.y < -height || place.x > view.extent().x + height ||
          place.y > view.extent().y + height)
        continue;
      draw_symbol(canvas, {corner.x + scale * place.x, corner.y + scale * place.y},
                  kSymbols[static_cast<size_t>(marker.kind)]);
    }
  }

  draw_marker_key(canvas, {draw_legend(canvas, legend_top, layer) + 64, legend_top}, evaluation);
  draw_scale_bar(canvas, legend_top, panels.pixels_per_metre);
  for (size_t i = 0; i < caption.size(); ++i)
    kSmall.write(canvas, {kMargin, legend_top + 86 + kLineHeight * i}, caption[i]);
  return canvas.png();
}

}  // namespace playheat::cli
