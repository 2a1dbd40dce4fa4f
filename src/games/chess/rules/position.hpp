// The pieces on the board with all else that a FEN says, and what a move does to them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/processor.hpp"
#include "games/chess/rules/attacks.hpp"

namespace crownhead::chess {

// They differ only in where a king and a rook may stand to castle.
enum class Variant : std::uint8_t { standard, chess960 };

constexpr std::string_view id_of(Variant variant) {
  return variant == Variant::standard ? "chess" : "chess960";
}

constexpr std::optional<Variant> variant_with_id(std::string_view id) {
  if (id == id_of(Variant::standard)) return Variant::standard;
  return id == id_of(Variant::chess960) ? std::optional(Variant::chess960) : std::nullopt;
}

enum class Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king };

inline constexpr std::array all_kinds{Kind::pawn, Kind::knight, Kind::bishop,
                                      Kind::rook, Kind::queen,  Kind::king};
inline constexpr std::array promotions{Kind::queen, Kind::knight, Kind::rook, Kind::bishop};
inline constexpr std::string_view kind_letters = "PNBRQK";

constexpr char letter_of(Kind kind) { return kind_letters[static_cast<std::size_t>(kind)]; }

constexpr std::string_view name_of(Kind kind) {
  constexpr std::array names{"pawn", "knight", "bishop", "rook", "queen", "king"};
  return names[static_cast<std::size_t>(kind)];
}

struct Move {
  // A null move only passes the turn. No game has one, but analysis may.
  enum class Type : std::uint8_t { plain, en_passant, castling, null };

  Square from{};
  Square to{};  // in castling, where the rook stands
  Kind kind = Kind::pawn;
  Kind becomes = kind;
  Type type = Type::plain;

  bool operator==(const Move&) const = default;
};

inline constexpr Move null_move{.type = Move::Type::null};

// Where castling leaves the two pieces (Laws of Chess, 3.8.2 and Guidelines II.3).
struct Castling {
  Square king;
  Square rook;
};

constexpr Castling after_castling(Square king, Square rook) {
  const int rank = rank_of(king);
  if (rook > king) return {square_at(6, rank), square_at(5, rank)};
  return {square_at(2, rank), square_at(3, rank)};
}

struct Position {
  std::array<Bitboard, 6> by_kind{};
  std::array<Bitboard, 2> by_side{};
  Bitboard castling = 0;    // the rooks that still may
  Bitboard en_passant = 0;  // the square, only if a pawn can legally take there
  Side turn = Side::white;
  std::uint16_t quiet_plies = 0;  // since a capture or a pawn's move
  std::uint32_t ply = 0;          // 0 before White's move 1

  Bitboard& of(Kind kind) { return by_kind[static_cast<std::size_t>(kind)]; }
  Bitboard& of(Side side) { return by_side[static_cast<std::size_t>(side)]; }
  Bitboard of(Kind kind) const { return by_kind[static_cast<std::size_t>(kind)]; }
  Bitboard of(Side side) const { return by_side[static_cast<std::size_t>(side)]; }
  Bitboard of(Side side, Kind kind) const { return of(side) & of(kind); }

  Bitboard occupied() const { return by_side[0] | by_side[1]; }
  Bitboard diagonal_movers() const { return of(Kind::bishop) | of(Kind::queen); }
  Bitboard straight_movers() const { return of(Kind::rook) | of(Kind::queen); }
  Square king(Side side) const { return first_of(of(side, Kind::king)); }

  std::optional<Kind> kind_on(Square square) const {
    for (const Kind kind : all_kinds) {
      if ((of(kind) & bit(square)) != 0) return kind;
    }
    return std::nullopt;
  }

  // Puts pieces on empty squares, or takes them off their own.
  void toggle(Side side, Kind kind, Bitboard squares) {
    of(side) ^= squares;
    of(kind) ^= squares;
  }

  bool operator==(const Position&) const = default;
};

// If only the squares of `occupied` blocked a line.
inline Bitboard attackers_of(const Position& position, Square square, Side by, Bitboard occupied) {
  const Bitboard attackers =
      (pawn_attacks(opponent_of(by), bit(square)) & position.of(Kind::pawn)) |
      (knight_attacks(square) & position.of(Kind::knight)) |
      (king_attacks(square) & position.of(Kind::king)) |
      (bishop_attacks(square, occupied) & position.diagonal_movers()) |
      (rook_attacks(square, occupied) & position.straight_movers());
  return attackers & position.of(by) & occupied;
}

inline Bitboard checkers_of(const Position& position, Side side) {
  return attackers_of(position, position.king(side), opponent_of(side), position.occupied());
}

inline bool is_check(const Position& position) {
  return checkers_of(position, position.turn) != 0;
}

// The mover's pawns that may take one which has just passed `square`. Two pawns leave the rank at
// once, so no pin tells this.
inline Bitboard takers_en_passant(const Position& position, Square square) {
  const Side us = position.turn;
  const Side them = opponent_of(us);
  Bitboard takers = pawn_attacks(them, bit(square)) & position.of(us, Kind::pawn);
  for (const Square from : Squares{takers}) {
    const Bitboard occupied =
        position.occupied() ^ bit(from) ^ bit(square) ^ bit(square + step_of(them));
    if (attackers_of(position, position.king(us), them, occupied) != 0) takers ^= bit(from);
  }
  return takers;
}

inline bool is_capture(const Position& position, const Move& move) {
  return move.type == Move::Type::en_passant ||
         (move.type == Move::Type::plain && (position.occupied() & bit(move.to)) != 0);
}

// `us` is the side to move, for a caller who knows it as a constant.
[[HOT_PATH]] inline Position play(Position position, const Move& move, Side us) {
  const Side them = opponent_of(us);
  position.turn = them;
  position.en_passant = 0;
  ++position.quiet_plies;
  ++position.ply;
  if (move.type == Move::Type::null) return position;

  position.castling &= ~(bit(move.from) | bit(move.to));
  if (move.kind == Kind::king) position.castling &= ~on_rank(home_rank(us));
  if (move.type == Move::Type::castling) {
    const auto [king, rook] = after_castling(move.from, move.to);
    position.toggle(us, Kind::king, bit(move.from) ^ bit(king));
    position.toggle(us, Kind::rook, bit(move.to) ^ bit(rook));
    return position;
  }

  const Square victim = move.type == Move::Type::en_passant ? move.to + step_of(them) : move.to;
  if ((position.of(them) & bit(victim)) != 0) {
    for (Bitboard& pieces : position.by_kind) pieces &= ~bit(victim);
    position.of(them) ^= bit(victim);
    position.quiet_plies = 0;
  }
  position.toggle(us, move.kind, bit(move.from));
  position.toggle(us, move.becomes, bit(move.to));
  if (move.kind != Kind::pawn) return position;

  position.quiet_plies = 0;
  const Square passed = move.from + step_of(us);
  if (move.to == passed + step_of(us) && takers_en_passant(position, passed) != 0) {
    position.en_passant = bit(passed);
  }
  return position;
}

// Takes a legal move, or a null move out of check.
inline Position play(const Position& position, const Move& move) {
  return play(position, move, position.turn);
}

}  // namespace crownhead::chess
