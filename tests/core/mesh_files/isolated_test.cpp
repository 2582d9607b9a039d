#include "mesh/isolated.h"

#include <gmock/gmock.h>

#include <csignal>

#include "support/faults.h"

namespace playheat::cli {
namespace {

using ::testing::HasSubstr;

TEST(Isolated, TurnsACrashIntoAnErrorAndPassesOthersOn) {
  const auto complaint = [](const std::function<Scene()>& read) {
    return testing::message_of([&] { read_isolated(read, 0); });
  };
  EXPECT_THAT(complaint([]() -> Scene { std::_Exit(std::raise(SIGKILL)); }), HasSubstr("crashed the decoder"));
  EXPECT_THAT(complaint([]() -> Scene { throw std::bad_alloc(); }), HasSubstr("not enough memory"));
  EXPECT_EQ(complaint([]() -> Scene { fail(Fault::cut_off, "as it was"); }), "as it was");
}

}  // namespace
}  // namespace playheat::cli
