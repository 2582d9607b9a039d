#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

#include "io/terminal.h"
#include "prefer/actions.h"
#include "table/cells.h"

namespace playheat::cli {
namespace {

std::string frequent_sequences(const std::string& contents, const preference::Mining& mining) {
  std::map<std::string, std::map<int64_t, std::set<std::string>>> sequences;
  std::set<std::string> all_items;
  std::istringstream lines(contents);
  size_t number = 1;
  for (std::string line, sequence; std::getline(lines, line); ++number) {
    std::istringstream words(line);
    if (!(words >> sequence)) continue;
    int64_t time = 0;
    size_t size = 0;
    words >> time >> size;
    const std::vector<std::string> items{std::istream_iterator<std::string>(words), {}};
    if (items.empty() || items.size() != size) {
      fail(Fault::bad_input, "line ", number, ": expected a sequence, a time, a count, and that many items.");
    }
    sequences[sequence][time].insert(items.begin(), items.end());
    all_items.insert(items.begin(), items.end());
  }

  const std::vector<std::string> names(all_items.begin(), all_items.end());
  preference::Spade spade;
  for (const auto& [name, events] : sequences) {
    preference::Sequence numbered;
    for (const auto& [time, items] : events) {
      preference::Event& event = numbered.emplace_back();
      for (const std::string& item : items) event.push_back(std::ranges::lower_bound(names, item) - names.begin());
    }
    spade.add(numbered);
  }

  std::string table = "pattern,support\n";
  for (const auto& [pattern, support] : spade.mine(mining.settings_for(sequences.size()))) {
    std::vector<std::string> events;
    for (const preference::Event& event : pattern) {
      std::vector<std::string> items;
      for (const uint32_t item : event) items.push_back(names[item]);
      events.push_back(text('{', joined(items, ","), '}'));
    }
    table += text(text_cell(text('<', joined(events, ","), '>')), ',', support, '\n');
  }
  return table;
}

}  // namespace

void prefer_mine(const PreferArguments& arguments) {
  const auto mine = [&](const std::string& contents) {
    return frequent_sequences(contents, arguments.settings.mining);
  };
  std::cout << printable(parse_file(arguments.baskets, mine));
}

}  // namespace playheat::cli
