// All that a program needs to read and write one kind of file, whatever its games.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/records/checker.hpp"
#include "games/records/grammar.hpp"

namespace crownhead::records {

struct Format {
  const Grammar& grammar;

  // By its id, with any house rules.
  bool (*has_game)(std::string_view game);

  // `fallback` is one of its games, for records that name none; or empty.
  std::unique_ptr<Checker> (*checker)(std::string_view fallback);

  // The best fallback for a file, with `preferred` on a tie. Empty if it needs none.
  std::string_view (*likeliest_game)(std::string_view file, std::string_view preferred);

  // Whether a line of plain letters looks like one of its positions.
  bool (*looks_like_fen)(std::string_view line);

  // In the standard's strict form, which reads back to the same game and notes. Fails with
  // "bad_position", "illegal_move", "ambiguous_move" or "bad_record".
  Result<std::string> (*write_study)(const Study& study);

  // Of one of its games. An empty `fen` is the usual start. Fails with "bad_position".
  Result<Junction> (*junction_at)(std::string_view game, std::string_view fen);

  // How many first moves name an opening.
  std::size_t naming_plies;
};

using Formats = std::span<const Format* const>;

// Null if the game has none.
const Format* format_of(Formats formats, std::string_view game);

// If the text opens with a bare FEN: a game for each such line, on the same line.
std::optional<std::string> positions_as_games(const Format& format, std::string_view file);

// How much of a file shows its format.
inline constexpr std::size_t telling_bytes = std::size_t{64} << 10;

// The one in which a file's first games get furthest; `preferred` on a tie.
const Format& likeliest_format(Formats formats, std::string_view file, const Format& preferred);

}  // namespace crownhead::records
