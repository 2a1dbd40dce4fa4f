#include "engine/engine.hpp"

#include "draughts/referee.hpp"
#include "engine/endgame/guidance.hpp"
#include "engine/endgame/library.hpp"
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

bool uses_endgames(const Task& task) {
  if (task.endgames == Endgames::in_analysis) return task.purpose == Purpose::analyse;
  return task.endgames == Endgames::always;
}

}  // namespace

Report Engine::think(const Line& line, const Task& task) {
  if (auto report = report_if_decided(line)) return *report;
  memory_.table.grow_older();
  const auto search = [&](const Task& steered, const endgame::Probe& probe) {
    return is_wide(line.variant()) ? deepen<draughts::Bits128>(line, steered, memory_, probe)
                                   : deepen<draughts::Bits64>(line, steered, memory_, probe);
  };
  if (!uses_endgames(task)) return search(task, {});
  if (!endgames_ || &endgames_->database().variant() != &line.variant()) {
    endgames_ = std::make_shared<endgame::Library>(endgame::Database(line.variant()));
  }
  endgames_->prepare_for(line.position(), task);
  return think_with(endgames_->database(), line, task, search);
}

}  // namespace crownhead::engine
