// A variant's value as JSON, from which pages draw its board and state its rules.
#pragma once

#include <string>

#include "games/draughts/rules/variant.hpp"

namespace crownhead::wasm {

std::string facts_json(const draughts::Variant& variant);

}  // namespace crownhead::wasm
