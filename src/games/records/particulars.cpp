#include "games/records/particulars.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "games/records/score.hpp"

namespace crownhead::records {

std::string one_line_of(const Tag* tag) {
  const std::string value = tag == nullptr ? "" : tag->value();

  std::string line;
  for (std::string_view rest = value; !rest.empty();) {
    const auto [point, length] = first_character(rest).value_or(Character{' ', 1});
    if (point > ' ' && (point < 0x7f || point > 0xa0)) {
      append_utf8(point, line);
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
    rest.remove_prefix(length);
  }
  return std::string(trimmed(line));
}

std::array<std::string, 2> players_of(const Record& record, game::Side first) {
  const auto player = [&](game::Side side, Field seat) {
    const Tag* tag = record.find(side == game::Side::white ? Field::white : Field::black);
    if (tag == nullptr) tag = record.find(Field::red);
    return one_line_of(tag == nullptr ? record.find(seat) : tag);
  };
  return {player(first, Field::first_player), player(opponent_of(first), Field::second_player)};
}

Result<game::Score> result_of(const Record& record, std::vector<Problem>& warnings) {
  const game::Score after_moves = read_score(record.ending).value_or(game::Score::unfinished);
  const Tag* const tag = record.find(Field::result);
  if (tag == nullptr) return after_moves;

  const auto tagged = read_score(tag->written);
  if (after_moves == game::Score::unfinished) {
    if (tagged) return *tagged;
    return Error{"bad_result", "The result " + in_quotes(tag->written) +
                                   " is not a score such as 1-0, 0-2 or 1/2-1/2."};
  }
  if (!tagged || tagged == game::Score::unfinished) return after_moves;
  if (tagged != after_moves) {
    warnings.push_back({tag->line,
                        {"odd_result", "The moves end with " + in_quotes(record.ending) +
                                           ", but the Result tag's " + in_quotes(tag->written) +
                                           " is what counts."}});
  }
  return *tagged;
}

const Tag* date_tag_of(const Record& record) {
  for (const Field field : {Field::date, Field::other_date}) {
    const Tag* const tag = record.find(field);
    if (tag != nullptr && tag->written.find_first_not_of("?0.-/ ") != std::string_view::npos) {
      return tag;
    }
  }
  return nullptr;
}

}  // namespace crownhead::records
