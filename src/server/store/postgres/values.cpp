#include "server/store/postgres/values.hpp"

#include <algorithm>

#include <boost/algorithm/hex.hpp>
#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/utf8.hpp"

namespace crownhead::store::postgres {
namespace {

std::string well_formed(std::string_view text) {
  const auto is_plain = [](unsigned char byte) { return byte > 0 && byte < 0x80; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string mended;
  while (!text.empty()) {
    const auto character = first_character(text);
    append_utf8(character && character->point != 0 ? character->point : U'\ufffd', mended);
    text.remove_prefix(character ? character->length : 1);
  }
  return mended;
}

}  // namespace

std::string as_text(const Parameter& parameter) {
  const Overloaded spell{
      [](Parameter::Null) { return std::string(); },
      [](std::int64_t number) { return std::to_string(number); },
      [](double number) { return fmt::format("{}", number); },  // the shortest that reads back
      [](std::string_view text) { return well_formed(text); },
      [](Blob blob) {
        std::string text(2 + 2 * blob.bytes.size(), '\\');
        text[1] = 'x';
        boost::algorithm::hex(blob.bytes.begin(), blob.bytes.end(), text.begin() + 2);
        return text;
      },
  };
  return std::visit(spell, parameter.value);
}

void Array::add(const Parameter& value) {
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  if (std::holds_alternative<Parameter::Null>(value.value)) {
    text_ += "NULL}";
    return;
  }
  text_ += '"';
  for (const char letter : as_text(value)) {
    if (letter == '"' || letter == '\\') text_ += '\\';
    text_ += letter;
  }
  text_ += "\"}";
}

}  // namespace crownhead::store::postgres
