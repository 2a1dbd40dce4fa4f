// What checking PDN costs, beside the baseline of playing the same games with no text at all.

#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "base/random.hpp"
#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/records/writer.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/records/reader.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using records::Reader;
using records::Record;

constexpr int games_in_sample = 2'000;
constexpr int plies_in_game = 50;

// Seeded random games of English draughts.
struct Sample {
  std::vector<std::vector<std::size_t>> choices;  // each ply's place among the legal moves
  std::vector<game::Scoresheet> sheets;
  std::string text;

  Sample() : choices(games_in_sample) {
    Random random(1);
    for (auto& game : choices) {
      game::Scoresheet& sheet = sheets.emplace_back(game::Scoresheet{.game = "english"});
      Position position = start_position(english);
      while (game.size() < plies_in_game && has_legal_move(english, position)) {
        const MoveList moves = legal_moves(english, position);
        const Move move = moves[game.emplace_back(random.below(moves.size()))];
        sheet.moves.push_back({move_text(english, position, move)});
        position = play(english, position, move);
      }
      text += *write(sheet);
    }
  }
};

const Sample& sample() {
  static const Sample made;
  return made;
}

// The sample over and over, as one file.
Reader reader_of(std::int64_t copies) {
  return Reader(
      grammar, [copies]() mutable { return copies-- > 0 ? std::string_view(sample().text) : ""; });
}

void count_games(benchmark::State& state, std::int64_t copies = 1) {
  state.SetItemsProcessed(state.iterations() * copies * games_in_sample);
}

void baseline_play(benchmark::State& state) {
  const auto& games = sample().choices;
  const Position start = start_position(english);
  while (state.KeepRunning()) {
    for (const auto& game : games) {
      Position position = start;
      for (const std::size_t choice : game) {
        position = play(english, position, legal_moves(english, position)[choice]);
      }
      benchmark::DoNotOptimize(position);
    }
  }
  count_games(state);
}

void read_only(benchmark::State& state) {
  while (state.KeepRunning()) {
    Reader reader = reader_of(state.range());
    while (const Record* record = reader.next()) benchmark::DoNotOptimize(record);
  }
  count_games(state, state.range());
}

void read_and_check(benchmark::State& state) {
  while (state.KeepRunning()) {
    Reader reader = reader_of(state.range());
    Checker checker(&english);
    while (const Record* record = reader.next()) {
      if (checker.check(*record).fault) return state.SkipWithError("a game is faulty");
    }
  }
  count_games(state, state.range());
}

void write_only(benchmark::State& state) {
  while (state.KeepRunning()) {
    for (const game::Scoresheet& sheet : sample().sheets) benchmark::DoNotOptimize(write(sheet));
  }
  count_games(state);
}

BENCHMARK(baseline_play)->Unit(benchmark::kMillisecond);
BENCHMARK(read_only)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(read_and_check)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(write_only)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace crownhead::pdn
