#include "exports/picture.h"

#include <gmock/gmock.h>

#include <set>

namespace playheat::cli {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;

const TextStyle kStyle{17, {1, 1, 1}};

Bytes picture_of(std::string_view words) {
  Picture picture(60, 30, {});
  picture.write({5, 20}, words, kStyle);
  return picture.png();
}

TEST(Picture, DrawsEachScriptInItsOwnLetters) {
  // The font lacks the last, so no other may come out as its box.
  const std::array letters{"", "e", "é", "L", "Ł", "Zh", "Ж", "ж", "Ї", "O", "Ω", "ώ", "−", "関"};
  std::set<Bytes> pictures;
  for (const char* letter : letters) pictures.insert(picture_of(letter));
  EXPECT_EQ(pictures.size(), letters.size());
  EXPECT_EQ(picture_of("関"), picture_of("所"));
  EXPECT_NE(picture_of("a\xff\xe9\x96"), picture_of("a"));
}

TEST(TextStyle, WrapsWithinTheWidthAndLosesNothing) {
  const std::string words = "Большая площадь, a planted liking for open space, ΩμέγαΩμέγαΩμέγαΩμέγαΩμέγα";
  for (int width = 150; width < 300; ++width) {
    const std::vector<std::string> lines = kStyle.wrapped(words, static_cast<float>(width), 99);
    EXPECT_EQ(joined(lines, ""), words);
    for (const std::string& line : lines) {
      EXPECT_LE(kStyle.width_of(line), width);
      EXPECT_TRUE(line.front() != ' ' && (line.front() & 0xc0) != 0x80) << line;
    }
  }
  EXPECT_THAT(kStyle.wrapped("one two three four five six", 100, 1), ElementsAre(EndsWith("…")));
  EXPECT_THAT(kStyle.wrapped("one\r\ntwo", 200, 1), ElementsAre("one two"));
}

}  // namespace
}  // namespace playheat::cli
