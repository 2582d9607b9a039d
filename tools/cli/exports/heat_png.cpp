#include "exports/heat_png.h"

#include <ranges>

#include "display/legend.h"
#include "exports/plan_view.h"
#include "floor/graph.h"

namespace playheat::cli {
namespace {

constexpr float kWidth = 1800, kMargin = 48, kHeaderHeight = 136, kMostPlansHeight = 1500, kLegendHeight = 140;
constexpr float kPanelGap = 16, kPanelPadding = 28, kPanelLabelHeight = 26, kLineHeight = 26, kRampWidth = 620;

const Vec3 kPaper = colour_of(0x101318), kPanel = colour_of(0x191d24), kInk = colour_of(0xf2f4f7);
const TextStyle kTitle{36, kInk, true}, kSubtitle{22, colour_of(0xc3c9d4)};
const TextStyle kLabel{17, kInk, true}, kSmall{17, colour_of(0xb0b7c3)};

/// How the storeys' panels are laid out: in whichever number of columns shows the level largest, with
/// few places left empty.
struct Panels {
  Panels(size_t count, Pixel extent) : label_height(count > 1 ? kPanelLabelHeight : 0) {
    float best = 0;
    for (size_t across = 1; across <= count; ++across) {
      const size_t down = (count + across - 1) / across;
      const float wide = (kWidth - 2 * kMargin + kPanelGap) / across - kPanelGap;
      const float tall = (kMostPlansHeight * std::max(1.0F, count / 12.0F) + kPanelGap) / down - kPanelGap;
      const float fits = std::min((wide - 2 * kPanelPadding) / std::max(extent.x, 0.01F),
                                  (tall - 2 * kPanelPadding - label_height) / std::max(extent.y, 0.01F));
      const float worth = fits * count / (across * down);
      if (worth <= best) continue;
      best = worth;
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
  MarkerKind kind;
  const char* name;
  char32_t sign;
  float size;
};

constexpr auto kSymbols = std::to_array<Symbol>({{MarkerKind::item, "Item", U'●', 8},
                                                 {MarkerKind::teleporter, "Teleporter", U'◉', 20},
                                                 {MarkerKind::jump_pad, "Jump pad", U'▲', 19},
                                                 {MarkerKind::ladder, "Ladder", U'☰', 19},
                                                 {MarkerKind::lift, "Lift", U'▣', 17},
                                                 {MarkerKind::enemy, "Enemy", U'✖', 15},
                                                 {MarkerKind::key, "Key", U'★', 22},
                                                 {MarkerKind::exit, "Exit", U'⚑', 24},
                                                 {MarkerKind::spawn, "Spawn", U'●', 16},
                                                 {MarkerKind::objective, "Objective", U'◆', 26}});

void draw_markers(Picture& picture, const Evaluation& evaluation, const Layout& layout, Storey storey, auto pixel_of) {
  for (const Symbol& symbol : kSymbols) {
    for (size_t i = 0; i < evaluation.markers.size(); ++i) {
      const Marker& marker = evaluation.markers[i];
      const uint32_t point = layout.marker_points[i];
      if (marker.kind != symbol.kind || point == kNoPoint || !storey.holds(evaluation.floor.points[point].y)) continue;
      picture.stamp(pixel_of(evaluation.frame.to_level(marker.at)), symbol.sign, {symbol.size, kInk}, kPaper);
    }
  }
}

/// Gives the x at which it ends.
float draw_legend(Picture& picture, float top, const Layer& layer, const Legend& legend) {
  const Palette& palette = palettes().front();
  for (int x = 0; x < static_cast<int>(kRampWidth); ++x) {
    const float value = std::lerp(layer.low, layer.high, x / (kRampWidth - 1));
    picture.fill({kMargin + x, top}, {1, 18}, heat_colour(palette, layer, value));
  }
  for (const Tick& tick : legend.ticks) {
    const float x = std::floor(kMargin + (kRampWidth - 1) * tick.share);
    picture.fill({x, top + 18}, {1, 6}, kSmall.colour);
    picture.write({x, top + 43}, tick.label, kSmall, tick.share < 0.02F ? 0 : tick.share > 0.98F ? 1 : 0.5F);
  }
  for (const auto& [share, words] : legend.meanings) {
    const auto lines = kSmall.wrapped(words, kRampWidth / legend.meanings.size(), 2);
    for (size_t i = 0; i < lines.size(); ++i)
      picture.write({kMargin + kRampWidth * share, top + 68 + 21 * i}, lines[i], kSmall, share);
  }
  const float end =
      picture.write({kMargin + kRampWidth + 14, top + 15}, kSmall.wrapped(legend.unit, 260, 1)[0], kSmall);
  if (std::ranges::none_of(layer.values, [](float value) { return std::isnan(value); })) return end;
  picture.fill({end + 28, top}, {28, 18}, colour_of(palette.no_data), 3);
  return picture.write({end + 64, top + 15}, "No data", kSmall);
}

void draw_marker_key(Picture& picture, Pixel at, const Evaluation& evaluation) {
  const float left = at.x;
  for (const Symbol& symbol : std::views::reverse(kSymbols)) {
    if (std::ranges::count(evaluation.markers, symbol.kind, &Marker::kind) == 0) continue;
    if (at.x > kWidth - 420) at = {left, at.y + kLineHeight + 2};
    picture.stamp({at.x, at.y + 9}, symbol.sign, {symbol.size, kInk}, kPaper);
    at.x = picture.write({at.x + 17, at.y + 15}, symbol.name, kSmall) + 34;
  }
}

void draw_scale_bar(Picture& picture, float top, float pixels_per_metre) {
  const double metres = round_number(80 / pixels_per_metre);
  const float length = std::round(static_cast<float>(metres) * pixels_per_metre), left = kWidth - kMargin - length;
  picture.fill({left, top + 16}, {length, 2}, kSmall.colour);
  for (const float x : {left, left + length - 2}) picture.fill({x, top + 8}, {2, 10}, kSmall.colour);
  picture.write({left + length / 2, top + 43}, text(metres, " m"), kSmall, 0.5F);
}

std::string heights_of(const FloorPlan& floor, Storey storey) {
  Box all, own;
  for (const Vec3 point : floor.points) {
    all.add(point);
    if (storey.holds(point.y)) own.add(point);
  }
  if (own.empty()) return {};
  const std::string low = fixed(own.low.y - all.low.y, 1), high = fixed(own.high.y - all.low.y, 1);
  return text(low, low == high ? "" : " to " + high, " m");
}

}  // namespace

Bytes heat_png(const Evaluation& evaluation, const Layer& layer) {
  const Layout layout = lay_out(evaluation);
  const Legend legend = legend_of(layer, evaluation.card);
  const PlanView view(evaluation, layout, layer);
  const std::vector<float>& cuts = layout.storeys.cuts;
  const Panels panels(cuts.size() + 1, view.extent());
  const auto caption = kSmall.wrapped(legend.caption, kWidth - 2 * kMargin, 4);
  const float legend_top = kHeaderHeight + panels.height + 28, scale = panels.pixels_per_metre;
  Picture picture(kWidth, static_cast<int>(legend_top + kLegendHeight + kLineHeight * caption.size()), kPaper);

  picture.write({kMargin, 70}, kTitle.wrapped(evaluation.name, kWidth - 300, 1)[0], kTitle);
  picture.write({kMargin, 108}, kSubtitle.wrapped(layer.title, kWidth - 2 * kMargin, 1)[0], kSubtitle);
  picture.write({kWidth - kMargin, 70}, "Playheat", kSmall, 1);

  for (size_t i = 0; i <= cuts.size(); ++i) {
    const Storey storey{i > 0 ? cuts[i - 1] : -kInfinity, i < cuts.size() ? cuts[i] : kInfinity};
    const Pixel panel = panels.corner_of(i);
    const Pixel corner{std::floor(panel.x + (panels.size.x - scale * view.extent().x) / 2),
                       panel.y + kPanelPadding + panels.label_height};
    picture.fill(panel, panels.size, kPanel, 12);
    if (!cuts.empty()) {
      const float end = picture.write({panel.x + 18, panel.y + 32}, text("Storey ", i + 1), kLabel);
      picture.write({end + 14, panel.y + 32}, heights_of(evaluation.floor, storey), kSmall);
    }
    view.draw(picture, corner, scale, storey, kPanel);
    draw_markers(picture, evaluation, layout, storey, [&](Vec3 position) {
      const Pixel place = view.place_of(position);
      return Pixel{corner.x + scale * place.x, corner.y + scale * place.y};
    });
  }

  draw_marker_key(picture, {draw_legend(picture, legend_top, layer, legend) + 56, legend_top}, evaluation);
  draw_scale_bar(picture, legend_top, scale);
  for (size_t i = 0; i < caption.size(); ++i)
    picture.write({kMargin, legend_top + 126 + kLineHeight * i}, caption[i], kSmall);
  return picture.png();
}

}  // namespace playheat::cli
