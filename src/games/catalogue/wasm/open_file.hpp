// A file that the browser has handed over, to be listed a little at a time and opened by number.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "games/records/format.hpp"
#include "games/records/reader.hpp"

namespace crownhead::wasm {

class OpenFile {
 public:
  // Games that name no variant are of `variant`. If that is only a guess, one that is illegal in
  // it may still be of the one variant in which it is legal.
  OpenFile(const records::Format& format, std::string text, std::string_view variant,
           bool is_guess);

  // The reader looks into the text.
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  // The next few games; none after the last. Fails with "not_a_record".
  Result<std::string> list_json();

  // Counting from 1. Fails if not even its first position can be made out.
  Result<std::string> game_json(std::size_t number);

 private:
  const records::Replay& check(const records::Record& record);

  const records::Grammar& grammar_;
  std::string text_;
  records::Reader lister_{grammar_, text_};
  std::unique_ptr<records::Checker> checker_;
  std::unique_ptr<records::Checker> inferrer_;  // null unless the variant is a guess
  const records::Checker* last_used_ = nullptr;
};

}  // namespace crownhead::wasm
