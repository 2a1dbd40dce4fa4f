#include "games/chess/records/format.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/chess/records/checker.hpp"
#include "games/chess/records/grammar.hpp"
#include "games/chess/records/trail.hpp"
#include "games/chess/records/writer.hpp"

namespace crownhead::pgn {
namespace {

bool has_game(std::string_view game) { return chess::variant_with_id(game).has_value(); }

std::unique_ptr<records::Checker> new_checker(std::string_view fallback) {
  return std::make_unique<Checker>(
      chess::variant_with_id(fallback).value_or(chess::Variant::standard));
}

// By the standard, a game that names no variant is chess.
std::string_view likeliest_game(std::string_view /*file*/, std::string_view /*preferred*/) {
  return {};
}

// Enough ranks for a mistyped one to be told what is wrong with it.
bool looks_like_fen(std::string_view text) {
  const std::string_view board = take_until(text, ' ');
  return std::ranges::count(board, '/') >= 4 && board.find_first_of("[{:.") == board.npos;
}

Result<records::Junction> junction_in(std::string_view game, std::string_view fen) {
  return junction_at(*chess::variant_with_id(game), fen);
}

}  // namespace

constexpr records::Format format{grammar,        has_game,    new_checker, likeliest_game,
                                 looks_like_fen, write_study, junction_in, 4};

}  // namespace crownhead::pgn
