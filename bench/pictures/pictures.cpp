// The time to draw a game's start, from its subject to the file's bytes.
#include <benchmark/benchmark.h>

#include "games/catalogue/pictures/painters.hpp"
#include "server/pictures/png.hpp"
#include "server/pictures/svg.hpp"

namespace {

using namespace crownhead;

void measure(benchmark::State& state, const char* game, auto write) {
  std::size_t bytes = 0;
  for ([[maybe_unused]] auto round : state) {
    bytes = write(*catalogue::painter_of(game)->paint({game})).size();
  }
  state.counters["bytes"] = static_cast<double>(bytes);
}

}  // namespace

int main(int count, char** arguments) {
  using picture::Scene;
  const auto add = [](const std::string& kind, auto write) {
    for (const char* game : {"english", "international", "canadian", "chess", "chinese"}) {
      benchmark::RegisterBenchmark((kind + game).c_str(), measure<decltype(write)>, game, write)
          ->Unit(benchmark::kMillisecond);
    }
  };
  add("svg/", [](const Scene& scene) { return svg_of(scene, pictures::square_sheet, ""); });
  add("png/", [](const Scene& scene) { return png_of(scene, pictures::square_sheet); });
  add("wide_png/", [](const Scene& scene) { return png_of(scene, pictures::wide_sheet); });
  benchmark::Initialize(&count, arguments);
  benchmark::RunSpecifiedBenchmarks();
}
