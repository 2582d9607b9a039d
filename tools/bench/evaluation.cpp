#include <cstdio>

#ifdef __EMSCRIPTEN__
#include <emscripten/heap.h>
#endif

#include "base/archive.h"
#include "base/parallel.h"
#include "base/random.h"
#include "enjoyment/model.h"
#include "evaluation/evaluate.h"
#include "floor/site.h"
#include "measure.h"

namespace playheat::bench {
namespace {

/// The most memory held since the last call. A WebAssembly heap never shrinks, and only Linux resets its mark.
double take_peak_mb() {
#ifdef __EMSCRIPTEN__
  return static_cast<double>(emscripten_get_heap_size()) / 1e6;
#else
  double kibibytes = NAN;
  if (std::FILE* status = std::fopen("/proc/self/status", "r")) {
    for (char line[256]; std::fgets(line, sizeof line, status);) {
      if (std::string_view(line).starts_with("VmHWM:")) kibibytes = std::strtod(line + 6, nullptr);
    }
    std::fclose(status);
  }
  if (std::FILE* marks = std::fopen("/proc/self/clear_refs", "w")) {
    std::fputs("5", marks);
    std::fclose(marks);
  }
  return kibibytes * 1024 / 1e6;
#endif
}

/// Takes a stage to last from its first report of progress to the next stage's.
class Stages {
 public:
  Stages() { take_peak_mb(); }

  void enter(std::string_view name) {
    if (!stages_.empty() && stages_[current_].name == name) return;
    if (!stages_.empty()) leave();
    current_ = std::ranges::find(stages_, name, &Stage::name) - stages_.begin();
    if (current_ == stages_.size()) stages_.push_back({std::string(name)});
  }

  void finish() {
    leave();
    for (const Stage& stage : stages_) {
      report("stage_ms/" + stage.name, stage.ms);
      report("stage_mb/" + stage.name, stage.mb);
    }
    report("peak_mb", std::ranges::max(stages_, {}, &Stage::mb).mb);
  }

 private:
  struct Stage {
    std::string name;
    double ms = 0, mb = 0;
  };

  void leave() {
    Stage& stage = stages_.at(current_);
    stage.ms += now_ms() - since_;
    stage.mb = std::max(take_peak_mb(), stage.mb);
    since_ = now_ms();
  }

  std::vector<Stage> stages_;
  size_t current_ = 0;
  double since_ = now_ms();
};

}  // namespace

void evaluation(const Arguments& arguments) {
  const fs::path folder = arguments.at(0);
  const auto level = from_bytes<Level>(cli::read_bytes(folder / "level"));
  const Model model = decode_model(cli::read_bytes(arguments.at(1)));
  set_thread_count(std::stoul(arguments.at(2)));
  const EvaluateOptions options{.player = from_bytes<Player>(cli::read_bytes(folder / "player")),
                                .paths = static_cast<uint32_t>(std::stoul(arguments.at(3)))};

  report("triangles", static_cast<double>(level.mesh.triangle_count()));
  for (int run = 0; run < std::stoi(arguments.at(4)); ++run) {
    Stages stages;
    const Progress progress([&](std::string_view stage, double /*done*/) { stages.enter(stage); });
    size_t points = 0;
    const double ms = time_ms([&] { points = Evaluator().evaluate(level, model, options, progress).floor.size(); });
    stages.finish();
    report("total_ms", ms);
    if (run == 0) report("first_ms", ms);
    report("floor_points", static_cast<double>(points));
  }
}

void edits(const Arguments& arguments) {
  const fs::path folder = arguments.at(0);
  const auto level = from_bytes<Level>(cli::read_bytes(folder / "level"));
  const Model model = decode_model(cli::read_bytes(arguments.at(1)));
  const EvaluateOptions options{.player = from_bytes<Player>(cli::read_bytes(folder / "player"))};
  Evaluator editor;
  const Evaluation start = editor.evaluate(level, model, options);
  Random random(1);
  constexpr int kEdits = 4;
  for (const std::string kind : {"marker", "block"}) {
    Level edited = level;
    double edit_ms = 0, full_ms = 0;
    for (int i = 0; i < kEdits; ++i) {
      const Vec3 place = start.floor.points[random.below(start.floor.size())];
      const MarkerKind moved = i % 2 == 0 ? MarkerKind::item : MarkerKind::spawn;
      const auto marker = std::ranges::find(edited.markers, moved, &Marker::kind);
      if (kind == "block") {
        edited.markers.push_back({MarkerKind::block, level.frame.to_file(place - Vec3{1, 0, 1}),
                                  level.frame.to_file(place + Vec3{1, 2, 1})});
      } else {
        (marker == edited.markers.end() ? edited.markers.emplace_back(Marker{moved}) : *marker).at =
            level.frame.to_file(place);
      }
      Evaluation quick, fresh;
      edit_ms += time_ms([&] { quick = editor.evaluate(edited, model, options); });
      full_ms += time_ms([&] { fresh = Evaluator().evaluate(edited, model, options); });
      if (to_bytes(quick) != to_bytes(fresh)) throw std::runtime_error("An edit differs from a fresh evaluation.");
    }
    report(kind + "_ms", edit_ms / kEdits);
    report(kind + "_full_ms", full_ms / kEdits);
    editor.evaluate(level, model, options);
  }
}

void floor_search(const Arguments& arguments) {
  const fs::path folder = arguments.at(0);
  const auto level = from_bytes<Level>(cli::read_bytes(folder / "level"));
  const auto player = from_bytes<Player>(cli::read_bytes(folder / "player"));
  for (int run = 0; run < 3; ++run) report("floor_ms", time_ms([&] { find_site(level, player); }));
}

}  // namespace playheat::bench
