#include "games/chess/rules/spelling.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace crownhead::chess {
namespace {

// The letters and digits of a move.
class Essence {
 public:
  // Empty if the text has something that no move has.
  explicit Essence(std::string_view text) {
    while (!text.empty()) {
      const Figurine figurine =
          static_cast<unsigned char>(text[0]) >= 0x80 ? figurine_at(text) : Figurine{};
      const char letter = figurine.length > 0 ? figurine.letter : text[0];
      text.remove_prefix(std::max<std::size_t>(figurine.length, 1));
      if (is_sign(letter)) continue;
      if (size_ == letters_.size()) {
        size_ = 0;
        return;
      }
      letters_[size_++] = letter;
    }
  }

  std::string_view text() const {
    const std::string_view all(letters_.data(), size_);
    const bool says_en_passant =
        size_ > 2 && lower_case(all[size_ - 2]) == 'e' && lower_case(all[size_ - 1]) == 'p';
    return says_en_passant ? all.substr(0, size_ - 2) : all;
  }

 private:
  static bool is_sign(char letter) {
    if (letter > '?') return letter == 'x' || letter == 'X';
    return !is_digit(letter) && (is_space(letter) || signs.find(letter) != signs.npos);
  }

  static constexpr std::string_view signs = "+#-:=()/.!?";

  std::array<char, std::size("Pe5d6ep")> letters_{};
  std::size_t size_ = 0;
};

std::optional<Kind> kind_lettered(char letter) {
  const std::size_t index = kind_letters.find(upper_case(letter));
  return index == std::string_view::npos ? std::nullopt : std::optional(all_kinds[index]);
}

// What comes before the square that the move ends on.
bool read_origin(std::string_view text, LetterB b, Spelling& spelling) {
  if (!text.empty()) {
    const bool has_second_file = text.size() > 1 && is_file_letter(lower_case(text[1]));
    const bool is_bishop = has_second_file || (text[0] == 'B') == (b == LetterB::by_its_case);
    if (lower_case(text[0]) != 'b' || is_bishop) spelling.kind = kind_lettered(text[0]);
    if (spelling.kind) text.remove_prefix(1);
  }
  const bool has_file = !text.empty() && is_file_letter(lower_case(text[0]));
  if (has_file) spelling.from &= on_file(lower_case(text[0]) - 'a');
  text.remove_prefix(has_file ? 1 : 0);
  const bool has_rank = !text.empty() && is_rank_digit(text[0]);
  if (has_rank) spelling.from &= on_rank(text[0] - '1');
  text.remove_prefix(has_rank ? 1 : 0);

  if (!spelling.kind && has_rank && !has_file) return false;
  if (!spelling.kind && !has_rank) spelling.kind = Kind::pawn;
  if (spelling.kind == Kind::pawn && !has_file) spelling.from &= on_file(file_of(spelling.to));
  return text.empty();
}

}  // namespace

std::optional<Spelling> read_spelling(std::string_view written, LetterB b) {
  const Essence essence(written);
  std::string_view text = essence.text();
  if (text.size() < 2) return std::nullopt;
  const auto is_ring = [](char letter) { return letter == '0' || lower_case(letter) == 'o'; };
  if (text.size() <= 3 && std::ranges::all_of(text, is_ring)) {
    return {{text.size() == 2 ? Spelling::Form::short_castling : Spelling::Form::long_castling}};
  }

  Spelling spelling;
  if (!is_digit(text.back())) {
    spelling.promotion = kind_lettered(text.back());
    if (!spelling.promotion || text.size() < 3) return std::nullopt;
    text.remove_suffix(1);
  }
  const char file = lower_case(text[text.size() - 2]);
  if (!is_file_letter(file) || !is_rank_digit(text.back())) return std::nullopt;
  spelling.to = square_at(file - 'a', text.back() - '1');
  text.remove_suffix(2);
  return read_origin(text, b, spelling) ? std::optional(spelling) : std::nullopt;
}

std::optional<std::pair<int, int>> files_of_capture(std::string_view written) {
  const Essence essence(written);
  const std::string_view text = essence.text();
  if (text.size() != 2 || !std::ranges::all_of(text, is_file_letter)) return std::nullopt;
  if (std::abs(text[0] - text[1]) != 1) return std::nullopt;
  return std::pair(text[0] - 'a', text[1] - 'a');
}

Figurine figurine_at(std::string_view text) {
  const auto character = first_character(text);
  if (!character || character->point < U'♔' || character->point > U'♟') return {};
  // Phones add a mark that asks for the plain or the emoji form.
  const std::string_view rest = text.substr(character->length);
  const std::size_t mark = rest.starts_with("\ufe0e") || rest.starts_with("\ufe0f") ? 3 : 0;
  return {"KQRBNP"[(character->point - U'♔') % 6], character -> length + mark};
}

bool is_null_move(std::string_view text) { return text == "--" || text == "Z0" || text == "0000"; }

}  // namespace crownhead::chess
