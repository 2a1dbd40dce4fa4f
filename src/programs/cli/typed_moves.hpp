// The moves of `--moves`, typed by hand or pasted from a record.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/records/grammar.hpp"

namespace crownhead::cli {

// Hands `play` each move in turn. Move numbers, marks, comments, variations and a closing result
// are passed over. Anything else counts as a move, and one that is refused ends the subcommand.
void play_typed_moves(const records::Grammar& grammar, std::string text,
                      const std::function<Result<>(std::string_view)>& play);

}  // namespace crownhead::cli
