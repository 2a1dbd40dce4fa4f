#include "games/chess/rules/fen.hpp"

#include <algorithm>
#include <vector>

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/chess/rules/setup.hpp"

namespace crownhead::chess {
namespace {

constexpr std::size_t most_fields = 6;
constexpr std::uint16_t largest_count = 9999;

Error bad_field(std::string_view reason, std::string_view text, std::string_view words) {
  return {"bad_position", in_quotes(text).append(" ").append(words),
          because(reason, {{"text", excerpt_of(text)}})};
}

// Links have underscores for spaces.
std::vector<std::string_view> fields_of(std::string_view text) {
  const auto is_gap = [](char letter) { return is_space(letter) || letter == '_'; };
  std::vector<std::string_view> fields;
  for (auto at = text.begin(); fields.size() <= most_fields;) {
    const auto start = std::find_if_not(at, text.end(), is_gap);
    if (start == text.end()) break;
    at = std::find_if(start, text.end(), is_gap);
    fields.emplace_back(start, at);
  }
  return fields;
}

Result<> read_rank(Position& position, int rank, std::string_view text) {
  int file = 0;
  for (const char letter : text) {
    file += is_rank_digit(letter) ? letter - '0' : 1;
    if (file > 8) break;
    if (!is_rank_digit(letter) && !put_letter(position, square_at(file - 1, rank), letter)) {
      return bad_field("rank_letters", text, "may hold only KQRBNP, kqrbnp and 1 to 8.");
    }
  }
  if (file == 8) return Done{};
  return bad_field("rank_length", text, "is not a rank of eight squares.");
}

Result<> read_board(Position& position, std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  if (std::ranges::count(text, '/') != 7) {
    return bad_field("ranks", text, "is not eight ranks with slashes between them.");
  }
  for (int rank = 7; rank >= 0; --rank) {
    if (auto read = read_rank(position, rank, take_until(text, '/')); !read) return read;
  }
  return Done{};
}

// The squares of the king's rank on the same side of it as `square`.
Bitboard wing_of(Square king, Square square) {
  const Bitboard below = bit(king) - 1;
  return on_rank(rank_of(king)) & (square < king ? below : ~below & ~bit(king));
}

// `K` and `Q` are the outermost rooks, and any other letter is a file. Empty if there is none.
Bitboard rook_named(char letter, Side side, Variant variant, const Position& position) {
  const Bitboard rooks = rooks_placed_to_castle(variant, position) & position.of(side);
  if (rooks == 0) return 0;
  if (letter == 'k') return last_of(rooks) > position.king(side) ? bit(last_of(rooks)) : 0;
  if (letter == 'q') return first_of(rooks) < position.king(side) ? bit(first_of(rooks)) : 0;
  return rooks & on_file(letter - 'a');
}

Result<> read_castling(Variant variant, Arrangement& arrangement, std::string_view text) {
  if (text == "-") return Done{};
  Position& position = arrangement.position;
  for (const char written : text) {
    const char letter = lower_case(written);
    if (letter != 'k' && letter != 'q' && !is_file_letter(letter)) {
      return bad_field("castling_field", text, "is not a list of castling rights, such as KQkq.");
    }
    const Side side = letter == written ? Side::black : Side::white;
    const Bitboard rook = rook_named(letter, side, variant, position);
    if (rook != 0 &&
        (position.castling & wing_of(position.king(side), first_of(rook)) & ~rook) == 0) {
      position.castling |= rook;
    } else if (!arrangement.lost_right) {
      arrangement.lost_right =
          bad_field("castling_right", std::string_view(&written, 1),
                    "is a right to castle, but no king and rook stand ready.");
    }
  }
  return Done{};
}

Result<> read_en_passant(Arrangement& arrangement, std::string_view text) {
  if (text == "-") return Done{};
  if (text.size() != 2 || !is_file_letter(lower_case(text[0])) || !is_rank_digit(text[1])) {
    return bad_field("en_passant_field", text, "is not an en passant square, such as e3.");
  }
  Position& position = arrangement.position;
  const Square square = square_at(lower_case(text[0]) - 'a', text[1] - '1');
  const Side them = opponent_of(position.turn);
  if (arrangement.impossibility || rank_of(square) != (them == Side::white ? 2 : 5)) return Done{};
  const Bitboard way = bit(square) | bit(square + -step_of(them));
  const bool has_passed = (position.of(them, Kind::pawn) & bit(square + step_of(them))) != 0 &&
                          (position.occupied() & way) == 0;
  if (has_passed && takers_en_passant(position, square) != 0) position.en_passant = bit(square);
  return Done{};
}

Result<std::uint16_t> read_count(std::string_view text) {
  const auto number = text == "-" ? 0 : parse_number<std::uint16_t>(text);
  if (number && *number <= largest_count) return *number;
  return bad_field("count_field", text, "is not a number of moves from 0 to 9999.");
}

std::string board_text(const Position& position) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const char letter = letter_on(position, square_at(file, rank));
      if (letter == '.' && file > 0 && is_digit(text.back())) {
        ++text.back();
      } else {
        text += letter == '.' ? '1' : letter;
      }
    }
    if (rank > 0) text += '/';
  }
  return text;
}

std::string castling_text(const Position& position) {
  std::string text;
  for (const Side side : {Side::white, Side::black}) {
    for (Bitboard rooks = position.castling & position.of(side); rooks != 0;) {
      const Square rook = last_of(rooks);
      rooks ^= bit(rook);
      char letter = rook > position.king(side) ? 'k' : 'q';
      if (rook_named(letter, side, Variant::chess960, position) != bit(rook)) {
        letter = name_of(rook).front();
      }
      text += side == Side::white ? upper_case(letter) : letter;
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

Result<Arrangement> read_arrangement(Variant variant, std::string_view text) {
  const auto fields = fields_of(text);
  const auto field = [&](std::size_t at, std::string_view usual) {
    return at < fields.size() ? fields[at] : usual;
  };
  Arrangement arrangement;
  Position& position = arrangement.position;
  if (const auto board = read_board(position, field(0, "")); !board) return board.error();

  const std::string_view turn = field(1, "w");
  if (equal_ignoring_case(turn, "b")) position.turn = Side::black;
  if (position.turn == Side::white && !equal_ignoring_case(turn, "w")) {
    return bad_field("turn_field", turn, "is not the side to move, w or b.");
  }
  if (const auto possible = check_possible(position); !possible) {
    arrangement.impossibility = possible.error();
  }
  if (const auto read = read_castling(variant, arrangement, field(2, "-")); !read) {
    return read.error();
  }
  if (const auto read = read_en_passant(arrangement, field(3, "-")); !read) return read.error();

  const auto quiet_plies = read_count(field(4, "0"));
  if (!quiet_plies) return quiet_plies.error();
  const auto move_number = read_count(field(5, "1"));
  if (!move_number) return move_number.error();
  if (fields.size() > most_fields) {
    return bad_field("extra_field", fields.back(), "follows the last of the six fields.");
  }
  position.quiet_plies = *quiet_plies;
  position.ply = 2 * (std::max<int>(*move_number, 1) - 1) + (position.turn == Side::black ? 1 : 0);
  return arrangement;
}

Result<Position> read_fen(Variant variant, std::string_view text) {
  if (text.empty()) return start_position();
  const auto arrangement = read_arrangement(variant, text);
  if (!arrangement) return arrangement.error();
  if (arrangement->impossibility) return *arrangement->impossibility;
  if (arrangement->lost_right) return *arrangement->lost_right;
  return arrangement->position;
}

bool names_rooks_by_file(std::string_view fen) {
  const auto fields = fields_of(fen);
  return fields.size() > 2 && fields[2].find_first_not_of("KQkq-") != std::string_view::npos;
}

// The counts stop where the reader does, so that any position reads back.
std::string write_fen(const Position& position) {
  const auto count_text = [](std::uint32_t number) {
    return std::to_string(std::min<std::uint32_t>(number, largest_count));
  };
  return board_text(position) + (position.turn == Side::white ? " w " : " b ") +
         castling_text(position) + ' ' +
         (position.en_passant == 0 ? "-" : name_of(first_of(position.en_passant))) + ' ' +
         count_text(position.quiet_plies) + ' ' + count_text(position.ply / 2 + 1);
}

char letter_on(const Position& position, Square square) {
  const auto kind = position.kind_on(square);
  if (!kind) return '.';
  const bool is_white = (position.of(Side::white) & bit(square)) != 0;
  return is_white ? letter_of(*kind) : lower_case(letter_of(*kind));
}

bool put_letter(Position& position, Square square, char letter) {
  const std::size_t kind = kind_letters.find(upper_case(letter));
  if (kind == std::string_view::npos) return false;
  const Side side = letter == upper_case(letter) ? Side::white : Side::black;
  position.toggle(side, all_kinds[kind], bit(square));
  return true;
}

}  // namespace crownhead::chess
