// The line of a TRF file that starts with 001: one player, in fixed columns.
#pragma once

#include "site/pairing/trf.hpp"

namespace crownhead::pairing {

struct PlayerLine {
  Number number = 0;
  TrfPlayer player;
  std::optional<int> half_points;           // as the file states them
  std::vector<std::optional<Line>> rounds;  // none where the columns are blank
};

// Opponents are not checked against the other lines. An error does not name the line.
Result<PlayerLine> read_player_line(std::string_view text);

std::string write_player_line(Number number, const TrfPlayer& player, const Card& card);

// With a space for all that could end a line or steer a terminal.
std::string on_one_line(std::string_view text);

// Such as "2.5".
std::string points_text(int half_points);

}  // namespace crownhead::pairing
