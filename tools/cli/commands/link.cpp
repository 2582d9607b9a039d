#include "formats/link.h"

#include <iostream>

#include "command.h"
#include "formats/evaluation_file.h"
#include "io/files.h"
#include "io/terminal.h"
#include "preference/ranking.h"

namespace playheat::cli {
namespace {

struct LinkArguments {
  fs::path file;
  std::string base;
};

Bytes document_for_link(const Bytes& file) {
  if (has_tag(preference::kRankingFormat, file)) return encode_ranking(preference::decode_ranking(file));
  return encode_file(decode_file(file), true);
}

void print_link(const LinkArguments& arguments) {
  const std::string& base = arguments.base;
  if (!lower_case(base).starts_with("http://") && !lower_case(base).starts_with("https://")) {
    fail(Fault::bad_input, "--base must be the page's address, beginning with https:// or http://.");
  }
  const Bytes bytes = read_bytes(arguments.file);
  const std::string link =
      within(arguments.file.string(), [&] { return write_link(base, {.bytes = document_for_link(bytes)}); });
  tell(text("This link (", counted(link.size(), "character"), ") contains the level: anyone who has it can see it."));
  if (works_only_here(base)) tell("Its address works only on this computer.");
  std::cout << link << '\n';
}

const Command kLink(60, [](CLI::App& program) {
  const auto arguments = std::make_shared<LinkArguments>();
  CLI::App* command = program.add_subcommand("link", "Print a link that holds a whole evaluation and needs no server");
  command->add_option("file", arguments->file, "A .playheat file, from `playheat evaluate` or the page")
      ->required()
      ->type_name("FILE");
  command->add_option("--base", arguments->base, "The address of a Playheat page that the receiver can reach")
      ->required()
      ->type_name("URL");
  command->callback([arguments] { print_link(*arguments); });
});

}  // namespace
}  // namespace playheat::cli
