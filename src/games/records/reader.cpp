#include "games/records/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "games/records/aside.hpp"
#include "games/records/limits.hpp"
#include "games/records/parser.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

// Room for the longest game, any titles above it, and the tag that shows where it ends. With a
// whole game in view, the parser needs no copies and can look ahead freely.
constexpr std::size_t in_view = max_game_bytes + (std::size_t{128} << 10);

bool is_control(char letter) {
  return static_cast<unsigned char>(letter) < ' ' && !is_space(letter);
}

bool is_binary(std::string_view text) {
  std::string_view sample = text.substr(0, 4096);
  // Old programs pad a file's end with zeros or Ctrl-Z.
  const std::size_t last = sample.find_last_not_of(std::string_view("\0\x1a", 2));
  if (last != std::string_view::npos) sample = sample.substr(0, last + 1);
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(sample, is_control));
  return controls > 2 && controls > sample.size() / 32;
}

void clear(Record& record) {
  record.line = 0;
  record.asides.clear();
  record.tags.clear();
  record.items.clear();
  record.ending = {};
  record.fault.reset();
  record.unread = {};
  record.warnings.clear();
}

}  // namespace

Reader::Reader(const Grammar& grammar, std::string_view text)
    : grammar_(grammar), source_([text]() mutable {
        const std::string_view piece = text.substr(0, text.find('\n', std::size_t{64} << 10));
        text.remove_prefix(piece.size());
        return piece;
      }) {}

const Record* Reader::next() {
  if (text_.empty() && !source_has_ended_) {
    fill();
    if (is_binary(text_)) {
      refusal_ = Error{"not_a_record",
                       "this is not a text file; unpack it, or save it as " +
                           std::string(grammar_.name) + " in UTF-8",
                       because("not_text", {{"format", grammar_.name}})};
      source_has_ended_ = true;
      text_.clear();
    }
  }
  if (std::exchange(is_in_oversized_game_, false)) skip_to_next_tag();

  passed_ = {};
  bool has_seen_prose = false;
  for (skip_blank_lines(); !unread().empty(); skip_blank_lines()) {
    const std::string_view view = unread().substr(0, in_view);
    Lexer lexer(grammar_, view, line_);
    clear(record_);
    const Found found = parse_game(lexer, record_);
    const std::size_t used = view.size() - lexer.rest().size();
    if (found != Found::game) keep_passed(view.substr(0, used));
    at_ += used;
    line_ = lexer.line();
    has_seen_prose = has_seen_prose || found == Found::prose;
    if (found != Found::game) continue;

    if (used > max_game_bytes) {
      record_.fault = Problem{record_.line, too_long()};
      record_.unread = {};
    }
    is_in_oversized_game_ = used == in_view;
    ++record_.number;
    text_of_game_ = view.substr(0, used);
    return &record_;
  }
  if (record_.number == 0 && has_seen_prose) {
    refusal_ = Error{"not_a_record",
                     "this is not " + std::string(grammar_.name) + ": it has no tags and no moves",
                     because("no_games", {{"format", grammar_.name}})};
  }
  return nullptr;
}

void Reader::fill() {
  if (source_has_ended_ || unread().size() >= in_view) return;
  text_.erase(0, std::exchange(at_, 0));
  while (text_.size() < 2 * in_view && !source_has_ended_) {
    std::string_view piece = source_();
    source_has_ended_ = piece.empty();
    const bool splits_line_end = is_after_return_ && piece.starts_with('\n');
    is_after_return_ = piece.ends_with('\r');
    if (splits_line_end) piece.remove_prefix(1);
    text_ += with_plain_lines(piece);
  }
}

void Reader::pass(std::size_t bytes) {
  line_ += static_cast<std::size_t>(std::ranges::count(unread().substr(0, bytes), '\n'));
  at_ += std::min(bytes, unread().size());
  fill();
}

void Reader::keep_passed(std::string_view text) {
  if (passed_.cut) return;
  if (passed_.asides.size() + text.size() <= max_passed_bytes) {
    return append_asides(passed_.asides, text);
  }
  const std::string limit = std::to_string(max_passed_bytes >> 20) + " MiB";
  passed_.cut =
      Problem{line_,
              {"bad_record", "Text between games is left out past the limit of " + limit + ".",
               because("long_gap", {{"mebibytes", max_passed_bytes >> 20}})}};
}

void Reader::skip_blank_lines() {
  do {
    pass(unread().find_first_not_of(" \n"));
  } while (unread().starts_with(' ') || unread().starts_with('\n'));
}

void Reader::skip_to_next_tag() {
  fill();
  while (!unread().empty() && !opens_tag(unread())) pass(unread().find('[', 1));
}

}  // namespace crownhead::records
