#include "games/chess/records/trail.hpp"

#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"

namespace crownhead::pgn {
namespace {

using records::Digest;

// The counts of moves are left out, so that every way to a position gives the same.
records::PositionKey position_key(Digest digest, const chess::Position& position) {
  for (const chess::Bitboard pieces : position.by_kind) digest.add(pieces);
  digest.add(position.of(game::Side::white)).add(position.castling).add(position.en_passant);
  return key_from(digest.add(position.turn == game::Side::white ? 0 : 1));
}

records::MoveCode move_code(const chess::Position& /*position*/, const chess::Move& move) {
  return static_cast<records::MoveCode>(static_cast<int>(move.becomes) << 12 |
                                        static_cast<int>(move.from) << 6 |
                                        static_cast<int>(move.to));
}

}  // namespace

records::Trail trail_of(const Replay& replay) {
  return records::trail_along(std::span(replay.steps).first(replay.main_line_end),
                              std::bind_front(position_key, Digest().add(replay.game)), move_code);
}

Result<records::Junction> junction_at(chess::Variant variant, std::string_view fen) {
  const auto position = read_fen(variant, fen);
  if (!position) return position.error();
  const auto spell = [from = *position](records::MoveCode code) {
    for (const chess::Move& move : legal_moves(from)) {
      if (move_code(from, move) == code) return san_of(from, move);
    }
    return std::string();
  };
  return records::Junction{position_key(Digest().add(id_of(variant)), *position), spell};
}

}  // namespace crownhead::pgn
