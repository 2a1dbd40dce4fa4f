// The time to pair one round of a large Swiss.
#include <benchmark/benchmark.h>

#include "tests/site/pairing/random_event.hpp"

namespace crownhead::pairing {
namespace {

void swiss_round(benchmark::State& state) {
  RandomEvent event(state.range(0), 11, 1);
  for (int round = 1; round < state.range(1); ++round) event.play(*event.pair());
  for ([[maybe_unused]] const auto pass : state) benchmark::DoNotOptimize(event.pair());
}

BENCHMARK(swiss_round)
    ->ArgNames({"players", "round"})
    ->ArgsProduct({{200, 1'000, 2'000}, {1, 2, 5, 9}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace crownhead::pairing
