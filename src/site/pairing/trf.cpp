#include "site/pairing/trf.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "site/pairing/trf_player.hpp"

namespace crownhead::pairing {
namespace {

template <typename... Values>
Error fault_at(std::size_t line, fmt::format_string<Values...> cause, Values&&... values) {
  return {"bad_trf",
          fmt::format("line {}: {}", line, fmt::format(cause, std::forward<Values>(values)...)),
          {{"line", line}}};
}

// FIDE's description ends a line with CR, and programs with LF or both.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return trimmed(line);
}

std::vector<std::string> lower_case_words(std::string_view text) {
  std::string line = on_one_line(text);
  std::ranges::transform(line, line.begin(), lower_case);
  std::ranges::replace(line, ',', ' ');
  std::vector<std::string> words;
  for (std::string_view rest = line; !rest.empty();) {
    if (const auto word = take_until(rest, ' '); !word.empty()) words.emplace_back(word);
  }
  return words;
}

// What is wrong with two players' accounts of one board. Both may lose, as an arbiter can rule.
std::string_view disagreement(const Line& own, const Line& theirs) {
  if (own.seat.has_value() != theirs.seat.has_value() || (own.seat && own.seat == theirs.seat)) {
    return "they must have opposite colours";
  }
  const bool fits = is_game(own.outcome) == is_game(theirs.outcome) &&
                    (own.outcome == Outcome::pending) == (theirs.outcome == Outcome::pending) &&
                    half_points(own.outcome) + half_points(theirs.outcome) <= 2;
  return fits ? "" : "their results contradict each other";
}

class TrfReader {
 public:
  Result<> read(std::size_t line, std::string_view text) {
    const auto is = [&](std::string_view code) {
      return equal_ignoring_case(text.substr(0, 3), code) &&
             (text.size() == 3 || !is_digit(text[3]));
    };
    const std::string_view rest = text.substr(std::min<std::size_t>(3, text.size()));
    if (is("001")) return read_player(line, text);
    if (is("XXR") || is("142")) return read_planned_rounds(line, on_one_line(rest));
    if (is("XXC") || is("152")) return read_configuration(line, rest);
    if (is("XXZ")) return read_excused(line, rest);
    // To pass over these would give a round that the arbiter has not asked for.
    if (is("XXA") || is("250")) return fault_at(line, "Accelerated pairing is not supported.");
    if (is("XXP") || is("260")) return fault_at(line, "Forbidden pairs are not supported.");
    if (is("240")) return fault_at(line, "Enter a bye on the player's line, as \"0000 - H\".");
    if (is("012")) trf_.name = on_one_line(rest);
    return Done{};
  }

  Result<Trf> finish() {
    if (rows_.empty()) {
      return Error{"bad_trf",
                   "There are no players. In a TRF file each has a line that starts with 001."};
    }
    const std::size_t paired = rounds_paired();
    for (const auto& [number, row] : rows_) {
      if (const auto added = add_card(row, paired); !added) return added.error();
    }
    for (const auto& [number, row] : rows_) {
      if (const auto boards = check_boards(row); !boards) return boards.error();
    }
    for (const auto& [number, row] : rows_) {
      if (const auto points = check_points(row); !points) return points.error();
    }
    for (const auto& [number, line] : excused_) {
      if (number >= rows_.size()) return fault_at(line, "There is no player {}.", number + 1);
      trf_.excused.push_back(number);
    }
    if (ranks_by_line_ && !is_in_order_) {
      return fault_at(*ranks_by_line_, "\"rank\" is not supported. Number the players in order.");
    }
    return std::move(trf_);
  }

 private:
  struct Row : PlayerLine {
    std::size_t line;
  };

  Result<> read_player(std::size_t line, std::string_view text) {
    if (text.find('\t') != std::string_view::npos) {
      return fault_at(line, "A player's line has fixed columns. Replace its tabs with spaces.");
    }
    auto player = read_player_line(text);
    if (!player) return fault_at(line, "{}", player.error().message);
    const Number number = player->number;
    if (number >= most_trf_players) {
      return fault_at(line, "There can be at most {} players.", most_trf_players);
    }
    is_in_order_ &= number == rows_.size();
    const auto [row, is_new] = rows_.try_emplace(number, Row{*std::move(player), line});
    if (is_new) return Done{};
    return fault_at(line, "Player {} is on line {} already.", number + 1, row->second.line);
  }

  Result<> read_planned_rounds(std::size_t line, std::string_view text) {
    const auto rounds = parse_number<std::size_t>(text);
    if (!rounds || *rounds > most_trf_rounds) {
      return fault_at(line, "{} is not a number of rounds up to {}.", in_quotes(text),
                      most_trf_rounds);
    }
    trf_.rounds = static_cast<int>(*rounds);
    return Done{};
  }

  Result<> read_configuration(std::size_t line, std::string_view text) {
    for (const std::string& word : lower_case_words(text)) {
      if (word == "white1" || word == "w") {
        trf_.top_seat = Seat{0};
      } else if (word == "black1" || word == "b") {
        trf_.top_seat = Seat{1};
      } else if (word == "rank") {
        ranks_by_line_ = line;
      } else {
        return fault_at(line, "{} is neither white1 nor black1.", in_quotes(word));
      }
    }
    return Done{};
  }

  Result<> read_excused(std::size_t line, std::string_view text) {
    for (const std::string& word : lower_case_words(text)) {
      const auto number = parse_number<Number>(word);
      if (!number || *number == 0 || *number > most_trf_players) {
        return fault_at(line, "{} is not a starting number.", in_quotes(word));
      }
      excused_.emplace(*number - 1, line);
    }
    return Done{};
  }

  // Columns after these hold only byes that were entered ahead.
  std::size_t rounds_paired() const {
    std::size_t paired = 0;
    for (const auto& [number, row] : rows_) {
      for (std::size_t round = paired; round < row.rounds.size(); ++round) {
        const auto& cell = row.rounds[round];
        if (cell && (cell->opponent || cell->outcome == Outcome::pairing_bye)) paired = round + 1;
      }
    }
    return paired;
  }

  Result<> add_card(const Row& row, std::size_t paired) {
    if (row.number != trf_.cards.size()) {
      return fault_at(row.line, "There is a player {} but no player {}.", row.number + 1,
                      trf_.cards.size() + 1);
    }
    trf_.players.push_back(row.player);
    Card& card = trf_.cards.emplace_back(paired);
    for (std::size_t round = 0; round < std::min(paired, row.rounds.size()); ++round) {
      card[round] = row.rounds[round].value_or(Line{});
    }
    if (row.rounds.size() > paired && row.rounds[paired]) excused_.emplace(row.number, row.line);
    return Done{};
  }

  Result<> check_boards(const Row& row) const {
    const Card& card = trf_.cards[row.number];
    for (std::size_t round = 0; round < card.size(); ++round) {
      if (!card[round].opponent) continue;
      const Number opponent = *card[round].opponent;
      const auto fault = [&](std::string_view cause) {
        return fault_at(row.line, "In round {} player {} meets player {}, but {}.", round + 1,
                        row.number + 1, opponent + 1, cause);
      };
      if (opponent >= rows_.size()) return fault("there is no such player");
      if (opponent == row.number) return fault("that is the same player");
      const Line& theirs = trf_.cards[opponent][round];
      const std::size_t their_line = rows_.at(opponent).line;
      if (theirs.opponent != row.number) {
        return fault(fmt::format("line {} does not say so", their_line));
      }
      if (const auto cause = disagreement(card[round], theirs); !cause.empty()) {
        return fault(fmt::format("{} (see line {})", cause, their_line));
      }
    }
    return Done{};
  }

  // Programs differ on whether the byes that are entered ahead count already.
  Result<> check_points(const Row& row) const {
    const int scored = half_points(trf_.cards[row.number]);
    int with_byes_ahead = 0;
    for (const auto& cell : row.rounds) with_byes_ahead += cell ? half_points(cell->outcome) : 0;
    const int stated = row.half_points.value_or(scored);
    if (stated >= scored && stated <= with_byes_ahead) return Done{};
    return fault_at(row.line,
                    "Player {} has {} points, but the results add up to {}, with 1 for a win and "
                    "0.5 for a draw.",
                    row.number + 1, points_text(stated), points_text(scored));
  }

  Trf trf_;
  std::map<Number, Row> rows_;
  std::map<Number, std::size_t> excused_;     // with the line that says so
  std::optional<std::size_t> ranks_by_line_;  // the line that asks for it
  bool is_in_order_ = true;
};

}  // namespace

std::string write_trf(const Trf& trf) {
  std::string text =
      fmt::format("012 {}\r\n062 {}\r\n", on_one_line(trf.name), trf.players.size());
  for (Number number = 0; number < trf.players.size(); ++number) {
    text += write_player_line(number, trf.players[number], trf.cards[number]) + "\r\n";
  }
  if (trf.rounds > 0) text += fmt::format("XXR {}\r\n", trf.rounds);
  text += trf.top_seat == Seat{0} ? "XXC white1\r\n" : "XXC black1\r\n";
  if (trf.excused.empty()) return text;
  text += "XXZ";
  for (const Number number : trf.excused) text += fmt::format(" {}", number + 1);
  return text + "\r\n";
}

Result<Trf> read_trf(std::string_view text) {
  if (text.size() > most_trf_bytes) {
    return Error{"bad_trf", fmt::format("The file is too large: the most is {} MB.",
                                        most_trf_bytes / 1'000'000)};
  }
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  TrfReader reader;
  for (std::size_t line = 1; !text.empty(); ++line) {
    if (const auto read = reader.read(line, take_line(text)); !read) return read.error();
  }
  return reader.finish();
}

}  // namespace crownhead::pairing
