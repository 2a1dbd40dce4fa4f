#include "games/records/header.hpp"

namespace crownhead::records {
namespace {

constexpr std::uint32_t bit_of(Field field) { return 1U << static_cast<unsigned>(field); }

constexpr std::uint32_t may_repeat = bit_of(Field::other) | bit_of(Field::other_date);
constexpr std::uint32_t players = bit_of(Field::white) | bit_of(Field::black) |
                                  bit_of(Field::first_player) | bit_of(Field::second_player);
constexpr std::uint32_t enough_for_a_game = players | bit_of(Field::fen) | bit_of(Field::result);

}  // namespace

std::optional<std::size_t> Header::split_at(Field field, bool after_blank_line) {
  const std::size_t index = count_++;
  if (first_ == Field::other) first_ = field;
  if (after_blank_line) {
    seen_before_blank_line_ = seen_;
    if ((seen_ & enough_for_a_game) != 0) last_blank_line_ = index;
  }

  const std::uint32_t bit = bit_of(field) & ~may_repeat;
  if ((seen_ & bit) == 0) {
    seen_ |= bit;
    first_repeat_.reset();
    return std::nullopt;
  }

  // A date or a result that is merely written twice does not start a game.
  first_repeat_ = first_repeat_.value_or(index);
  if ((bit & (bit_of(first_) | players | seen_before_blank_line_)) == 0) return std::nullopt;
  return last_blank_line_.value_or(*first_repeat_);
}

}  // namespace crownhead::records
