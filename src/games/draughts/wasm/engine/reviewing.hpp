// The engine module's answers about a review.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/draughts/rules/variant.hpp"

namespace crownhead::wasm {

// The lines are a FEN, the moves, and the ply to judge. The last ply begins a review, and each
// later question must be about the ply before.
Result<std::string> review_json(const draughts::Variant& variant, std::string_view question);

// The lines are a FEN, the moves, the move that is tried next, and the best move there.
Result<std::string> attempt_json(const draughts::Variant& variant, std::string_view question);

}  // namespace crownhead::wasm
