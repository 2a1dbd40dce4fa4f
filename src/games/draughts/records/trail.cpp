#include "games/draughts/records/trail.hpp"

#include <algorithm>

#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/full_id.hpp"
#include "games/draughts/rules/notation.hpp"

namespace crownhead::pdn {
namespace {

using records::Digest;

records::PositionKey position_key(Digest digest, const draughts::Position& position) {
  for (const draughts::SquareSet set : {position.white, position.black, position.kings}) {
    digest.add(static_cast<std::uint64_t>(set.bits))
        .add(static_cast<std::uint64_t>(set.bits >> 64));
  }
  return key_from(digest.add(position.turn == game::Side::white ? 0 : 1));
}

// Its two ends, and its place among the captures between them. Only one can take a single piece.
records::MoveCode move_code(const draughts::Variant& variant, const draughts::Position& position,
                            const draughts::Move& move) {
  std::ptrdiff_t place = 0;
  if (move.taken.size() > 1) {
    const std::array ends{move.from, move.to};
    place =
        std::ranges::count_if(legal_moves(variant, position), [&](const draughts::Move& other) {
          return std::array{other.from, other.to} == ends &&
                 (other.taken.size() == 1 || other < move) && !(other == move);
        });
  }
  return static_cast<records::MoveCode>(std::min<std::ptrdiff_t>(place, 3) << 14 |
                                        static_cast<int>(move.from) << 7 |
                                        static_cast<int>(move.to));
}

}  // namespace

records::Trail trail_of(const Replay& replay) {
  const draughts::Variant& variant = *replay.type->variant;
  records::Trail trail =
      records::trail_along(std::span(replay.steps).first(replay.main_line_end),
                           std::bind_front(position_key, Digest().add(full_id_of(variant))),
                           std::bind_front(move_code, std::cref(variant)));
  if (replay.has_house_rules) trail.edges.clear();
  trail.is_reversed = replay.first != variant.first;
  return trail;
}

Result<records::Junction> junction_at(const draughts::Variant& variant, std::string_view fen) {
  const auto reading =
      fen.empty() ? draughts::FenReading{start_position(variant)} : read_fen(variant, fen);
  if (!reading) return reading.error();
  const auto spell = [&variant, position = reading->position](records::MoveCode code) {
    for (const draughts::Move& move : legal_moves(variant, position)) {
      if (move_code(variant, position, move) == code) return move_text(variant, position, move);
    }
    return std::string();
  };
  return records::Junction{position_key(Digest().add(variant.id), reading->position), spell};
}

}  // namespace crownhead::pdn
