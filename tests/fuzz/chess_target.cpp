#include <algorithm>

#include "base/text.hpp"
#include "games/chess/engine/uci.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"
#include "tests/fuzz/targets.hpp"

int fuzz_chess(const std::uint8_t* data, std::size_t size) {
  using namespace crownhead::chess;
  using crownhead::fuzz::require;
  std::string_view lines(reinterpret_cast<const char*>(data), size);
  const std::string_view fen = crownhead::take_until(lines, '\n');
  if (const auto arranged = read_arrangement(Variant::chess960, fen)) {
    const auto again = read_arrangement(Variant::chess960, write_fen(arranged->position));
    require(again && again->position == arranged->position, "an arrangement reads back");
  }
  auto position = read_fen(Variant::chess960, fen);
  if (!position) return 0;

  Listener listener(*position);
  Listener comparer(Search{.variant = Variant::chess960,
                           .history = History(*position),
                           .lines = 2,
                           .compares_lines = true});
  while (!lines.empty()) {
    const std::string_view line = crownhead::take_until(lines, '\n');
    for (Listener* each : {&listener, &comparer}) {
      const auto news = each->hear(line);
      if (!news || *news == Listener::News::none) continue;
      require(!each->report().lines.at(0).moves.empty(), "an engine's news has a move");
    }
    const auto move = read_move(*position, line);
    if (!move) continue;
    require(std::ranges::count(legal_moves(*position), *move) == 1, "a move that reads is legal");
    const auto spelt = read_move(*position, san_of(*position, *move));
    require(spelt && *spelt == *move, "a move reads back");
    *position = play(*position, *move);
    const auto again = read_fen(Variant::chess960, write_fen(*position));
    require(again && write_fen(*again) == write_fen(*position), "a position reads back");
  }
  return 0;
}
