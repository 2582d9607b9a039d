#include <chrono>
#include <cstdio>
#include <map>

#include "base/parallel.h"
#include "measure.h"

namespace playheat::bench {

double now_ms() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double time_ms(const std::function<void()>& work) {
  const double start = now_ms();
  work();
  return now_ms() - start;
}

void report(std::string_view name, double value) { std::printf("%s\t%.9g\n", std::string(name).c_str(), value); }

}  // namespace playheat::bench

int main(int count, char** words) {
  using namespace playheat::bench;
  const std::map<std::string, void (*)(const Arguments&)> measurements{
      {"rays", our_rays},     {"evaluation", evaluation}, {"edits", edits},        {"floor", floor_search},
#ifndef __EMSCRIPTEN__
      {"prepare", prepare},   {"town", generate_town},    {"embree", embree_rays}, {"learning", learning},
      {"searches", searches}, {"exposure", exposure},
#endif
  };
  if (count < 2 || !measurements.contains(words[1])) {
    std::fputs("This program is a part of `npm run bench`.\n", stderr);
    return 2;
  }
  try {
    playheat::set_thread_count(1);
    measurements.at(words[1])({words + 2, words + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
