#include "games/chess/rules/reading.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/generator.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/spelling.hpp"

namespace crownhead::chess {
namespace {

Error illegal(std::string_view reason, std::string message, Params params = {}) {
  return {"illegal_move", std::move(message), because(reason, std::move(params))};
}

Error in_check() { return illegal("in_check", "The king is in check, and that does not end it."); }

Result<Move> castle(const Position& position, bool is_short) {
  const Square king = position.king(position.turn);
  for (const Square rook : Squares{position.castling & position.of(position.turn)}) {
    if ((rook > king) != is_short) continue;
    if (is_check(position)) return illegal("castling_in_check", "A king in check can't castle.");
    switch (bar_to_castling(position, king, rook)) {
      case CastlingBar::none:
        return Move{king, rook, Kind::king, Kind::king, Move::Type::castling};
      case CastlingBar::blocked:
        return illegal("castling_blocked", "A piece is in the way of castling.");
      case CastlingBar::attacked:
        return illegal("castling_attacked", "The king can't castle across or into an attack.");
    }
  }
  return illegal("castling_lost", "The king or that rook has moved, so they can't castle.");
}

// Whether both squares are given, and are the king's and its rook's or its goal in castling.
bool means_castling(const Position& position, const Spelling& spelling) {
  const Side us = position.turn;
  const Square king = position.king(us);
  if (spelling.from != bit(king) || spelling.kind.value_or(Kind::king) != Kind::king) return false;
  const Bitboard ends = bit(king) | bit(spelling.to);
  if (spelling.promotion || (ends & ~on_rank(home_rank(us))) != 0) return false;
  if ((position.castling & bit(spelling.to)) != 0) return true;
  const int files = file_of(spelling.to) - file_of(king);
  return std::abs(files) > 1 && file_of(spelling.to) == (files > 0 ? 6 : 2);
}

Error why_none_fits(const Position& position, const Spelling& spelling) {
  const Bitboard own = position.of(position.turn);
  const Bitboard pieces =
      own & spelling.from & (spelling.kind ? position.of(*spelling.kind) : own);
  if (pieces == 0 && !spelling.kind) {
    const std::string square = name_of(first_of(spelling.from));
    return illegal("no_own_piece", "The side to move has no piece on " + square + ".",
                   {{"square", square}});
  }
  const Kind kind = spelling.kind ? *spelling.kind : *position.kind_on(first_of(pieces));
  const Bitboard prey = position.occupied() | position.en_passant;
  for (const Square from : Squares{pieces}) {
    Bitboard reach = reach_of(position, from, position.occupied()) & ~own;
    if (kind == Kind::pawn) reach &= on_file(file_of(from)) | prey;
    if ((reach & bit(spelling.to)) == 0) continue;
    if (kind == Kind::king) return illegal("into_check", "The king would be in check there.");
    if (is_check(position)) return in_check();
    return illegal("pinned", "That would leave the king in check.");
  }
  const std::string square = name_of(spelling.to);
  return illegal("cannot_reach",
                 "No such " + std::string(name_of(kind)) + " can go to " + square + ".",
                 {{"piece", name_of(kind)}, {"square", square}});
}

bool fits_squares(const Move& move, const Spelling& spelling) {
  return move.type != Move::Type::castling && (spelling.from & bit(move.from)) != 0 &&
         spelling.kind.value_or(move.kind) == move.kind;
}

bool fits(const Move& move, const Spelling& spelling) {
  if (!fits_squares(move, spelling)) return false;
  return !spelling.promotion || (move.becomes != move.kind && move.becomes == *spelling.promotion);
}

Error fits_several(Param::Texts texts) {
  std::string message = "That fits " + texts.front();
  for (std::size_t index = 1; index < texts.size(); ++index) {
    message += (index + 1 == texts.size() ? " or " : ", ") + texts[index];
  }
  return {"ambiguous_move", message + ".", because("several", {{"moves", std::move(texts)}})};
}

Error why_not_one(const Position& position, const Spelling& spelling) {
  Param::Texts texts;
  bool has_its_squares = false;
  for (const Move& move : legal_moves(position, bit(spelling.to))) {
    has_its_squares = has_its_squares || fits_squares(move, spelling);
    if (fits(move, spelling)) texts.push_back(san_of(position, move));
  }
  if (!has_its_squares) return why_none_fits(position, spelling);
  if (texts.empty()) {
    return illegal("promotion", "Only a pawn on its last rank is promoted, and not to a king.");
  }
  return fits_several(std::move(texts));
}

Result<Move> find_move(const Position& position, const Spelling& spelling) {
  if (spelling.form != Spelling::Form::squares) {
    return castle(position, spelling.form == Spelling::Form::short_castling);
  }
  if (means_castling(position, spelling)) {
    return castle(position, spelling.to > position.king(position.turn));
  }
  Move found;
  int fitting = 0;
  const auto consider = [&](const Move& move) {
    if (!fits(move, spelling)) return;
    found = move;
    ++fitting;
  };
  EachMove<decltype(consider)> sink{consider, bit(spelling.to)};
  const Bitboard starts = spelling.kind ? position.of(*spelling.kind) : whole_board;
  Generator(position, position.turn, sink, starts & spelling.from).run();
  if (fitting == 1) return found;
  return why_not_one(position, spelling);
}

Result<Move> find_capture(const Position& position, int from_file, int to_file) {
  Move found;
  Param::Texts texts;
  for (const Move& move : legal_moves(position, on_file(to_file))) {
    if (move.kind != Kind::pawn || file_of(move.from) != from_file) continue;
    found = move;
    texts.push_back(san_of(position, move));
  }
  if (texts.empty()) return illegal("no_such_capture", "No pawn can make that capture.");
  if (texts.size() > 1) return fits_several(std::move(texts));
  return found;
}

}  // namespace

Result<Move> read_move(const Position& position, std::string_view text) {
  const auto spelling = read_spelling(text);
  if (!spelling) {
    if (const auto files = files_of_capture(text))
      return find_capture(position, files->first, files->second);
    return illegal("not_a_move", in_quotes(text) + " is not a move such as e4, Nf3 or e2e4.",
                   {{"text", excerpt_of(text)}});
  }
  auto move = find_move(position, *spelling);
  if (move || move.error().code != "illegal_move") return move;

  // `Bxc4` is never a pawn's move, but `bxc4` and `BXC4` may have been typed in one case.
  const auto is_small = [](char letter) { return letter != upper_case(letter); };
  if (text.starts_with('B') && std::ranges::any_of(text, is_small)) return move;
  const auto other = read_spelling(text, LetterB::the_other_way);
  const auto second = other ? find_move(position, *other) : move;
  return second ? second : move;
}

Result<Move> read_move_or_null(const Position& position, std::string_view text) {
  if (!is_null_move(text)) return read_move(position, text);
  if (is_check(position)) return in_check();
  return null_move;
}

Result<Line> read_line(Variant variant, std::string_view fen, std::string_view moves) {
  auto position = read_fen(variant, fen);
  if (!position) return position.error();
  Line line{variant, *position};
  while (!(moves = trimmed(moves)).empty()) {
    const auto move = read_move_or_null(*position, take_until(moves, ' '));
    if (!move) return move.error();
    line.moves.push_back(*move);
    *position = play(*position, *move);
  }
  return line;
}

}  // namespace crownhead::chess
