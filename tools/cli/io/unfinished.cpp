#include "io/unfinished.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <deque>
#include <utility>

#include "base/error.h"

namespace playheat::cli {
namespace {

struct Made {
  fs::path path, target;
  const Made* before;
};

bool is_open = false;
/// Never shortened, since a signal may be following it on another thread.
std::deque<Made> all_made;
std::atomic<const Made*> latest;
std::atomic<bool> finishing;
std::atomic<int> postponed;

void remove_all_made() {
  for (const Made* made = latest.exchange(nullptr); made; made = made->before)
    (made->target.empty() ? rmdir : unlink)(made->path.c_str());
}

void on_interrupt(int signal) {
  postponed = signal;
  if (finishing) return;
  remove_all_made();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

AllOrNone::AllOrNone() : outermost_(!std::exchange(is_open, true)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    if (std::signal(signal, on_interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

AllOrNone::~AllOrNone() {
  if (!outermost_) return;
  remove_all_made();
  is_open = false;
  finishing = false;
  if (postponed != 0) std::raise(postponed);
}

void AllOrNone::add(const fs::path& made, const fs::path& target) {
  if (is_open) latest = &all_made.emplace_back(Made{made, target, latest});
}

void AllOrNone::finish() const {
  if (!outermost_) return;
  finishing = true;
  for (const Made* made = latest; made; made = made->before) {
    std::error_code error;
    if (!made->target.empty()) fs::rename(made->path, made->target, error);
    if (error) fail(Fault::bad_input, "cannot write ", made->target.string(), ": ", lower_case(error.message()), '.');
  }
  latest = nullptr;
  finishing = false;
  if (postponed != 0) std::raise(postponed);
}

}  // namespace playheat::cli
