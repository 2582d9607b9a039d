#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace playheat {
namespace {

constexpr unsigned kMostThreads = 256;
std::atomic<unsigned> chosen_thread_count{0};

/// One call of parallel_for.
struct Loop {
  const std::function<void(size_t)>& task;
  size_t count;
  const Loop* outer;  ///< The loop whose task made the call.
  std::atomic<size_t> next{0};

  // The pool's lock guards the rest.
  size_t helpers = 0;
  size_t failed_index = count;
  std::exception_ptr failure;

  bool is_inside(const Loop* other) const { return outer == other || (outer != nullptr && outer->is_inside(other)); }
};

thread_local const Loop* current_loop = nullptr;

/// Threads that stay, since finding a floor takes hundreds of loops, each about as long as starting a thread.
class Pool {
 public:
  void run(Loop& loop) {
    Lock lock(mutex_);
    for (; threads_ < thread_count(); ++threads_) std::thread(&Pool::serve, this, threads_).detach();
    open_.push_back(&loop);
    announce_change();
    work_on(loop, lock);
    std::erase(open_, &loop);
    while (loop.helpers > 0) help_or_wait(&loop, lock);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  [[noreturn]] void serve(unsigned number) {
    for (Lock lock(mutex_);;) number < thread_count() ? help_or_wait(nullptr, lock) : changed_.wait(lock);
  }

  void work_on(Loop& loop, Lock& lock) {
    lock.unlock();
    const Loop* before = std::exchange(current_loop, &loop);
    for (size_t i = loop.next++; i < loop.count; i = loop.next++) {
      try {
        loop.task(i);
      } catch (...) {
        loop.next = loop.count;
        const std::scoped_lock guard(mutex_);
        if (i < loop.failed_index) {
          loop.failed_index = i;
          loop.failure = std::current_exception();
        }
      }
    }
    current_loop = before;
    lock.lock();
  }

  /// A thread that waits for its own loop helps only inside it, so it never holds two outer tasks' memory.
  void help_or_wait(const Loop* own, Lock& lock) {
    const auto found =
        std::ranges::find_if(open_, [&](const Loop* loop) { return loop->next < loop->count && loop->is_inside(own); });
    if (found == open_.end()) {
      wait_for_change(lock);
      return;
    }
    Loop& loop = **found;
    ++loop.helpers;
    work_on(loop, lock);
    --loop.helpers;
    announce_change();
  }

  void announce_change() {
    ++changes_;
    changed_.notify_all();
  }

  /// Stays awake for a moment first, as the next loop usually comes sooner than a thread can be woken.
  void wait_for_change(Lock& lock) {
    const size_t seen = changes_;
    lock.unlock();
    const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (changes_ == seen && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
    lock.lock();
    changed_.wait(lock, [&] { return changes_ != seen; });
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<size_t> changes_{0};
  std::vector<Loop*> open_;  ///< Oldest first.
  unsigned threads_ = 1;     ///< The caller's counts.
};

}  // namespace

void set_thread_count(unsigned count) { chosen_thread_count = std::min(count, kMostThreads); }

unsigned thread_count() {
#ifdef __EMSCRIPTEN__
  // Only the host knows whether it may start threads.
  constexpr unsigned cores = 1;
#else
  static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
#endif
  return chosen_thread_count == 0 ? cores : chosen_thread_count.load();
}

void parallel_for(size_t count, const std::function<void(size_t)>& task) {
  if (count <= 1 || thread_count() == 1) {
    for (size_t i = 0; i < count; ++i) task(i);
    return;
  }
  // Never destroyed: its threads run until the program ends.
  static Pool& pool = *new Pool;
  Loop loop{task, count, current_loop};
  pool.run(loop);
  if (loop.failure) std::rethrow_exception(loop.failure);
}

void parallel_ranges(size_t count, size_t chunk, const std::function<void(size_t, size_t)>& task) {
  parallel_for((count + chunk - 1) / chunk, [&](size_t i) { task(i * chunk, std::min(count, (i + 1) * chunk)); });
}

void parallel_stage(std::string_view stage, const Progress& progress, size_t count, size_t chunk,
                    const std::function<void(size_t, size_t)>& task) {
  const size_t batch = 64 * chunk * thread_count();
  for (size_t first = 0; first < count; first += batch) {
    progress(stage, static_cast<double>(first) / static_cast<double>(count));
    parallel_ranges(std::min(batch, count - first), chunk,
                    [&](size_t begin, size_t end) { task(first + begin, first + end); });
  }
}

void side_by_side(std::initializer_list<std::function<void()>> tasks) {
  parallel_for(tasks.size(), [&](size_t i) { tasks.begin()[i](); });
}

}  // namespace playheat
