// A file of games named on the command line: its games, and what is said about them on standard
// error.
#pragma once

#include <chrono>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/records/format.hpp"
#include "games/records/reader.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/cli/text_file.hpp"

namespace crownhead::cli {

struct RecordOptions {
  std::string path;
  std::optional<std::string> variant;
  std::optional<std::string> encoding;
  bool json = false;

  void add_to(CLI::App& command);
  void add_all_but_path_to(CLI::App& command);
};

// `pdn` or `pgn`.
std::string short_name_of(const records::Format& format);

// The problem's message, and the option that would settle it if there is one.
std::string advice_on(const records::Problem& problem);

// Shows progress while a long run has a terminal.
class RecordFile {
 public:
  // "-" is standard input. Without a `format` it has that of the variant, or else the one that its
  // first games show. Ends the subcommand if it can't be opened, or the variant does not fit.
  explicit RecordFile(const RecordOptions& options, const records::Format* format = nullptr);
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;
  ~RecordFile();

  const records::Format& format() const { return format_; }
  records::Checker& checker() { return *checker_; }

  // By its first games; `format()` if they leave any doubt.
  const records::Format& seeming_format() const;

  // Before the first game: reads those that name no variant as the likeliest, which it gives.
  std::string_view assume_likeliest_variant();

  const records::Record* next();
  std::string_view text_of_game() const { return reader_.text_of_game(); }
  const records::Reader::Passed& passed() const { return reader_.passed(); }

  // Once `next` has given none: why the file could not be read, or has no games of its format.
  std::optional<Error> refusal() const;

  const std::string& name() const { return name_; }

  void report_assumed(std::string_view variant);
  void report_fault(std::size_t game, const records::Problem& fault);
  void report_warning(std::size_t game, const records::Problem& warning);

 private:
  std::string_view read();
  std::string_view next_text();
  void show_progress();
  void hide_progress();

  std::string_view fallback_;
  std::string name_;
  std::FILE* file_;
  std::vector<char> buffer_;
  std::optional<Error> read_failure_;

  std::size_t size_ = 0;  // 0 if it is not known
  std::size_t bytes_ = 0;
  std::size_t games_ = 0;
  std::chrono::steady_clock::time_point progress_due_;
  bool progress_is_shown_ = false;

  TextFile text_;
  std::string head_;  // the first piece of the text, which is read ahead for its format
  bool is_head_unread_ = true;
  const records::Format& format_;
  std::unique_ptr<records::Checker> checker_;
  records::Reader reader_;
};

}  // namespace crownhead::cli
