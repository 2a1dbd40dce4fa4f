#include "games/wasm/json.hpp"

#include "base/overloaded.hpp"

namespace crownhead::wasm::json {

std::string text(std::string_view value) {
  std::string written = "\"";
  for (const char letter : value) {
    if (letter == '"' || letter == '\\' || letter == '\n') written += '\\';
    const char blank = letter == '\n' ? 'n' : ' ';
    written += static_cast<unsigned char>(letter) < ' ' ? blank : letter;
  }
  return written + '"';
}

std::string number(int value) { return std::to_string(value); }

std::string boolean(bool value) { return value ? "true" : "false"; }

std::string object(std::initializer_list<Field> fields) {
  std::string written = "{";
  for (const Field& field : fields) {
    if (written.size() > 1) written += ',';
    written += text(field.name);
    written += ':';
    written += field.value;
  }
  return written + '}';
}

std::string error(const Error& error) {
  const auto whole = [](std::int64_t number) { return std::to_string(number); };
  const Overloaded write{
      whole,
      [](const std::string& words) { return text(words); },
      [&](const Param::Numbers& numbers) { return array(numbers, whole); },
      [](const Param::Texts& texts) { return array(texts, text); },
  };
  std::string params;
  for (const auto& [name, value] : error.params) {
    if (!params.empty()) params += ',';
    params += text(name) + ':' + std::visit(write, value);
  }
  return object({
      {"code", text(error.code)},
      {"message", text(error.message)},
      {"params", '{' + params + '}'},
  });
}

std::string seat(Seat value) { return std::to_string(index_of(value)); }

std::string side(game::Side value) { return text(value == game::Side::white ? "white" : "black"); }

std::string outcome(const std::optional<game::Outcome>& value) {
  if (!value) return "null";
  return object({{"winner", value->winner ? seat(*value->winner) : "null"},
                 {"reason", text(value->ending.name)}});
}

}  // namespace crownhead::wasm::json
