// The games of a file, one at a time, in a few megabytes however long the file is.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/records/grammar.hpp"
#include "games/records/record.hpp"

namespace crownhead::records {

// Gives a file's next piece, which stays valid until the next call; none at its end.
using Source = std::function<std::string_view()>;

class Reader {
 public:
  // The pieces are whole characters of UTF-8, with any line ends.
  Reader(const Grammar& grammar, Source source) : grammar_(grammar), source_(std::move(source)) {}

  // `text` must outlive the reader.
  Reader(const Grammar& grammar, std::string_view text);

  // None after the last game. A faulty game is given like any other, with its `fault`.
  const Record* next();

  // What that record was read from, with any titles above it. It lasts as long as the record.
  std::string_view text_of_game() const { return text_of_game_; }

  // What the last call of `next` passed before that, or before the end: text with no game in it.
  struct Passed {
    std::string asides;          // see `append_asides`
    std::optional<Problem> cut;  // if there were too many to keep
  };
  const Passed& passed() const { return passed_; }

  // Once `next` has given none: why the file is not of the format at all, if it is not.
  const std::optional<Error>& refusal() const { return refusal_; }

 private:
  std::string_view unread() const { return std::string_view(text_).substr(at_); }

  void fill();
  void pass(std::size_t bytes);
  void keep_passed(std::string_view text);
  void skip_blank_lines();
  void skip_to_next_tag();

  const Grammar& grammar_;
  Source source_;
  std::string text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  bool source_has_ended_ = false;
  bool is_after_return_ = false;
  bool is_in_oversized_game_ = false;
  Record record_;
  std::string_view text_of_game_;
  Passed passed_;
  std::optional<Error> refusal_;
};

}  // namespace crownhead::records
