#include "mesh/isolated.h"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/archive.h"
#include "import/faults.h"

namespace playheat::cli {
namespace {

constexpr int kOverBudget = 77;

struct Outcome {
  Scene scene;
  std::string message;  ///< Empty on success.
  Fault fault = Fault::damaged;
  PLAYHEAT_FIELDS(scene, message, fault)
};

struct Usage {
  int64_t bytes;
  int64_t seconds;
};

Usage usage() {
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
#ifdef __APPLE__
  return {used.ru_maxrss, used.ru_utime.tv_sec};
#else
  return {used.ru_maxrss * 1024, used.ru_utime.tv_sec};
#endif
}

/// Polls, because a limit on address space would count what the parent has reserved and never used.
void watch_budget(int64_t file_bytes) {
  static Usage budget;
  budget = {usage().bytes + static_cast<int64_t>(limits::kFileBytes) + 200 * file_bytes, 10 + file_bytes / 500'000};
  std::signal(SIGALRM, [](int /*signal*/) {
    const Usage used = usage();  // NOLINT(bugprone-signal-handler): getrusage is a bare system call.
    if (used.bytes > budget.bytes || used.seconds > budget.seconds) _exit(kOverBudget);
  });
  const itimerval often{{0, 20'000}, {0, 20'000}};
  setitimer(ITIMER_REAL, &often, nullptr);
}

Outcome outcome_of(const std::function<Scene()>& read) {
  try {
    return {read()};
  } catch (const Error& error) {
    return {{}, error.what(), error.fault()};
  } catch (const std::bad_alloc&) {
    return {{}, "there is not enough memory to read the file.", Fault::too_large};
  }
}

/// Never returns, and never unwinds into the parent's frames.
[[noreturn]] void run_child(const std::function<Scene()>& read, size_t file_bytes, int pipe_end) noexcept {
  // A crash is expected here, and a core dump would leave a copy of the level on the disk.
  const rlimit none{};
  setrlimit(RLIMIT_CORE, &none);
  watch_budget(static_cast<int64_t>(file_bytes));
  const Outcome outcome = outcome_of(read);
  std::signal(SIGALRM, SIG_IGN);
  const Bytes bytes = to_bytes(outcome);
  for (std::span left(bytes); !left.empty();) {
    const ssize_t written = write(pipe_end, left.data(), left.size());
    if (written < 0) _exit(1);
    left = left.subspan(written);
  }
  _exit(0);
}

}  // namespace

Scene read_isolated(const std::function<Scene()>& read, size_t file_bytes) {
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) fail(Fault::too_large, "cannot start a process to read the file: ", std::strerror(errno), '.');
  close(ends[child == 0 ? 0 : 1]);
  if (child == 0) run_child(read, file_bytes, ends[1]);

  Bytes bytes, block(1 << 16);
  for (ssize_t count = 0; (count = ::read(ends[0], block.data(), block.size())) > 0;) {
    bytes.insert(bytes.end(), block.begin(), block.begin() + count);
  }
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == kOverBudget) {
    fail(Fault::too_large,
         "decoding it takes far more memory or time than a level of its size would. It may be damaged.");
  }
  if (status != 0) fail_damaged("it crashed the decoder");
  Outcome outcome;
  ArchiveReader(bytes).read(outcome);
  if (!outcome.message.empty()) throw Error(outcome.fault, outcome.message);
  return std::move(outcome.scene);
}

}  // namespace playheat::cli
