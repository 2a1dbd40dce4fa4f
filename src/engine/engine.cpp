#include "engine/engine.hpp"

#include "draughts/referee.hpp"
#include "engine/search/deepening.hpp"

namespace crownhead::engine {
namespace {

// A draw is left to the caller to claim, as records and other programs play on past one.
std::optional<Report> report_if_decided(const Line& line) {
  const auto outcome = draughts::Referee(line.variant(), line.position()).outcome();
  if (!outcome || !outcome->winner) return std::nullopt;
  if (outcome->winner == seat_of(line.variant(), line.position().turn)) {
    return Report{.score = win_in(0), .outcome = Outcome::win};
  }
  return Report{.score = loss_in(0), .outcome = Outcome::loss};
}

}  // namespace

Report Engine::think(const Line& line, const Task& task) {
  if (auto report = report_if_decided(line)) return *report;
  table_.grow_older();
  const bool is_wide = (line.variant().board.squares().bits >> 64) != 0;
  return is_wide ? deepen<draughts::Bits128>(line, task, table_)
                 : deepen<draughts::Bits64>(line, task, table_);
}

}  // namespace crownhead::engine
