// Just enough JSON writing for the browser, where a library would outweigh the rules.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "games/game/outcome.hpp"
#include "games/game/side.hpp"

namespace crownhead::wasm::json {

struct Field {
  std::string_view name;
  std::string value;  // already JSON
};

std::string text(std::string_view value);
std::string number(int value);
std::string boolean(bool value);
std::string object(std::initializer_list<Field> fields);
std::string seat(Seat value);
std::string side(game::Side value);
std::string outcome(const std::optional<game::Outcome>& value);

// `{code, message, params}`
std::string error(const Error& error);

template <typename Items, typename Write>
std::string array(const Items& items, Write write) {
  std::string written = "[";
  for (const auto& item : items) {
    if (written.size() > 1) written += ',';
    written += write(item);
  }
  return written + ']';
}

}  // namespace crownhead::wasm::json
