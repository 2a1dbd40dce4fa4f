// Positions and moves as Hub writes them. Squares are numbers in every variant.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/line.hpp"

namespace crownhead::hub {

// `position` is `W` or `B` for the turn and one of `wbWBe` for each square. Fails with
// "bad_position" or "illegal_move".
Result<engine::Line> read_line(const engine::Variant& variant, std::string_view position,
                               std::string_view moves);

// With spaces between. A capture is its start, its end and the pieces that it takes: `28x19x23`.
std::string write_moves(const engine::Variant& variant, std::span<const engine::Move> moves);

}  // namespace crownhead::hub
