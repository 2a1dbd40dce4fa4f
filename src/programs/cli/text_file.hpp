// The text of a file of games, in whatever encoding, and what is said of that on standard error.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "programs/cli/subcommands.hpp"
#include "programs/encoding/decoder.hpp"

namespace crownhead::cli {

void add_encoding_option(CLI::App& command, std::optional<std::string>& encoding);

// Standard input for "-". Ends the subcommand if there is no such file.
std::FILE* open_input(const std::string& path);

class TextFile {
 public:
  // Ends the subcommand if `encoding` names none.
  TextFile(std::string name, records::Source bytes, const std::optional<std::string>& encoding);

  std::string_view next() { return decoder_.next(); }

  // Says once which encoding has been taken, unless it is Unicode or the user's own choice.
  void report_guess();
  bool has_guess_to_report() const;

  // After the last of the text.
  void report_strays() const;

 private:
  std::string name_;
  encoding::Decoder decoder_;
  bool is_encoding_known_;  // to the user
};

}  // namespace crownhead::cli
