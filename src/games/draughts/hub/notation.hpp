// Positions and moves as Hub writes them. Squares are numbers in every variant.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/draughts/engine/line.hpp"

namespace crownhead::hub {

// Hub's GUIs know three variants by other names.
std::string_view hub_name_of(const engine::Variant& variant);

// `position` is `W` or `B` for the turn and one of `wbWBe` for each square. Fails with
// "bad_position" or "illegal_move".
Result<engine::Line> read_line(const engine::Variant& variant, std::string_view position,
                               std::string_view moves);

// One that goes on from `line`. Fails with "illegal_move".
Result<engine::Move> read_hub_move(const engine::Line& line, std::string_view text);

std::string write_position(const engine::Variant& variant, const engine::Position& position);

// With spaces between. A capture is its start, its end and the pieces that it takes: `28x19x23`.
std::string write_moves(const engine::Variant& variant, std::span<const engine::Move> moves);

}  // namespace crownhead::hub
