#include "programs/cli/record_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "base/text.hpp"
#include "base/time.hpp"
#include "games/catalogue/formats.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/game_arguments.hpp"

namespace crownhead::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::string_view fallback_for(const RecordOptions& options, const records::Format* format) {
  if (!options.variant) return {};
  const game::Game& game = game_named(*options.variant);
  const records::Format* own = format_of(catalogue::formats(), game.id());
  if (own == nullptr) {
    fail(Status::wrong_usage,
         fmt::format("This subcommand is for draughts and chess, not {}.", game.name()));
  }
  if (format == nullptr || format == own) return game.id();
  fail(Status::wrong_usage, fmt::format("{} is written in {}, not {}.", game.name(),
                                        own->grammar.name, format->grammar.name));
}

// The name's ending only settles a tie, since some sites export draughts as `.pgn`.
const records::Format& format_for(std::string_view game, std::string_view path,
                                  std::string_view head) {
  const records::Formats formats = catalogue::formats();
  if (!game.empty()) return *format_of(formats, game);
  const records::Format* named = formats.front();
  for (const records::Format* format : formats) {
    if (equal_ignoring_case(path.substr(path.rfind('.') + 1), format->grammar.name))
      named = format;
  }
  return likeliest_format(formats, head, *named);
}

}  // namespace

void RecordOptions::add_to(CLI::App& command) {
  command.add_option("FILE", path, "A file of games, or - for standard input")->required();
  add_all_but_path_to(command);
}

void RecordOptions::add_all_but_path_to(CLI::App& command) {
  command.add_option("--variant", variant, "The variant of the games whose tags name none")
      ->type_name("GAME");
  add_encoding_option(command, encoding);
  command.add_flag("--json", json, "Print the result as JSON");
}

std::string short_name_of(const records::Format& format) {
  std::string name(format.grammar.name);
  std::ranges::transform(name, name.begin(), lower_case);
  return name;
}

std::string advice_on(const records::Problem& problem) {
  const auto& [code, message, params] = problem.error;
  return code == "unknown_variant" ? message + " Name the variant with --variant." : message;
}

RecordFile::RecordFile(const RecordOptions& options, const records::Format* format)
    : fallback_(fallback_for(options, format)),
      name_(options.path == "-" ? "standard input" : options.path),
      file_(open_input(options.path)),
      buffer_(records::telling_bytes),
      progress_due_(isatty(STDERR_FILENO) != 0 ? Clock::now() + 200ms : Clock::time_point::max()),
      text_(
          name_, [this] { return read(); }, options.encoding),
      head_(text_.next()),
      format_(format != nullptr ? *format : format_for(fallback_, options.path, head_)),
      checker_(format_.checker(fallback_)),
      reader_(format_.grammar, [this] { return next_text(); }) {
  std::error_code no_size;
  const auto size =
      std::filesystem::file_size(options.path == "-" ? "/dev/stdin" : options.path, no_size);
  if (!no_size) size_ = size;
}

RecordFile::~RecordFile() {
  if (file_ != stdin) std::fclose(file_);
}

const records::Format& RecordFile::seeming_format() const {
  return likeliest_format(catalogue::formats(), head_, format_);
}

std::string_view RecordFile::assume_likeliest_variant() {
  fallback_ = format_.likeliest_game(head_, {});
  checker_ = format_.checker(fallback_);
  return fallback_;
}

const records::Record* RecordFile::next() {
  const records::Record* const record = reader_.next();
  if (record == nullptr || text_.has_guess_to_report()) hide_progress();
  if (refusal()) return record;
  text_.report_guess();
  if (record == nullptr) {
    text_.report_strays();
  } else {
    games_ = record->number;
  }
  return record;
}

std::optional<Error> RecordFile::refusal() const {
  return read_failure_ ? read_failure_ : reader_.refusal();
}

void RecordFile::report_assumed(std::string_view variant) {
  hide_progress();
  fmt::print(stderr, "{}: games that name no variant are read as {}; --variant changes that\n",
             name_, variant);
}

void RecordFile::report_fault(std::size_t game, const records::Problem& fault) {
  hide_progress();
  fmt::print(stderr, "{}: game {}, line {}: {}\n", name_, game, fault.line, advice_on(fault));
}

void RecordFile::report_warning(std::size_t game, const records::Problem& warning) {
  hide_progress();
  fmt::print(stderr, "{}: game {}, line {}: warning: {}\n", name_, game, warning.line,
             warning.error.message);
}

std::string_view RecordFile::read() {
  if (read_failure_) return {};
  const std::size_t size = std::fread(buffer_.data(), 1, buffer_.size(), file_);
  if (std::ferror(file_) != 0) {
    read_failure_ = Error{"unreadable", fmt::format("reading failed: {}", std::strerror(errno))};
  }
  bytes_ += size;
  if (Clock::now() >= progress_due_) show_progress();
  return {buffer_.data(), size};
}

std::string_view RecordFile::next_text() {
  return std::exchange(is_head_unread_, false) ? head_ : text_.next();
}

void RecordFile::show_progress() {
  const std::string amount = size_ >= bytes_ && size_ > 0
                                 ? fmt::format("{}%", 100 * bytes_ / size_)
                                 : fmt::format("{} MB", bytes_ / 1'000'000);
  fmt::print(stderr, "\r{} read, {}\x1b[K", amount, counted(games_, "game", "games"));
  progress_is_shown_ = true;
  progress_due_ = Clock::now() + 100ms;
}

void RecordFile::hide_progress() {
  if (std::exchange(progress_is_shown_, false)) fmt::print(stderr, "\r\x1b[K");
}

}  // namespace crownhead::cli
