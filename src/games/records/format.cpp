#include "games/records/format.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "games/game/tags.hpp"
#include "games/records/reader.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

constexpr std::size_t opening_bytes = 1024;
constexpr std::size_t games_tried = 10;

// Also out of `FEN: "W:W31:B1"`.
std::optional<std::string> fen_in(const Format& format, std::string_view line) {
  const std::string plain = in_plain_letters(line);
  std::string_view text = trimmed(plain);
  if (equal_ignoring_case(text.substr(0, 3), "FEN")) text.remove_prefix(3);
  text.remove_prefix(std::min(text.find_first_not_of(" :\""), text.size()));
  if (text.ends_with('"')) text.remove_suffix(1);
  return format.looks_like_fen(text) ? std::optional(std::string(text)) : std::nullopt;
}

// Greater for a better reading.
auto merit_of(const Format& format, std::string_view file) {
  const auto positions = positions_as_games(format, file);
  if (positions) file = *positions;
  const auto checker = format.checker(format.likeliest_game(file, {}));
  Reader reader(format.grammar, file);
  std::size_t plies = 0;
  std::ptrdiff_t moves = 0;  // as written, though the rules may be unknown
  std::size_t starts = 0;
  int problems = 0;
  bool is_rare = false;
  for (const Record* record = reader.next(); record != nullptr && record->number <= games_tried;
       record = reader.next()) {
    const Replay& replay = checker->check(*record);
    plies += replay.plies;
    moves += std::ranges::count(record->items, Item::Kind::move, &Item::kind);
    starts += replay.has_start() ? 1 : 0;
    problems += replay.fault || !replay.warnings.empty() ? 1 : 0;
    is_rare = is_rare || replay.is_rare;
  }
  return std::tuple(positions.has_value(), plies, moves, starts, -problems, !is_rare);
}

}  // namespace

const Format* format_of(Formats formats, std::string_view game) {
  const auto found =
      std::ranges::find_if(formats, [&](const Format* format) { return format->has_game(game); });
  return found == formats.end() ? nullptr : *found;
}

std::optional<std::string> positions_as_games(const Format& format, std::string_view file) {
  const std::string opening = with_plain_lines(file.substr(0, opening_bytes));
  std::string_view rest = trimmed(opening);
  if (!fen_in(format, take_until(rest, '\n'))) return std::nullopt;

  const std::string text = with_plain_lines(file);
  std::string games;
  for (rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    const auto fen = fen_in(format, line);
    games += fen ? game::tag_line("FEN", *fen) : std::string(line) + '\n';
  }
  return games;
}

const Format& likeliest_format(Formats formats, std::string_view file, const Format& preferred) {
  return *std::ranges::max(formats, {}, [&](const Format* format) {
    return std::tuple(merit_of(*format, file.substr(0, telling_bytes)), format == &preferred);
  });
}

}  // namespace crownhead::records
