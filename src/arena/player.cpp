#include "arena/player.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "arena/stopwatch.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "engine/level.hpp"

namespace crownhead::arena {
namespace {

using namespace engine;

struct Setting {
  std::string_view name;
  int least;
  int most;
};

constexpr std::array<Setting, 5> known_settings{{
    {"level", 1, levels.size()},
    {"nodes", 1, 2'000'000'000},
    {"depth", 1, max_depth},
    {"time-ms", 1, 3'600'000},
    {"noise", 0, 1'000},
}};

using Settings = std::map<std::string_view, int>;

Error bad(std::string message) { return {"bad_player", std::move(message)}; }

Result<Settings> read_settings(std::string_view text) {
  Settings settings;
  while (!text.empty()) {
    std::string_view value = take_until(text, ',');
    const std::string_view name = take_until(value, '=');
    const auto known = std::ranges::find(known_settings, name, &Setting::name);
    if (known == known_settings.end()) {
      return bad(in_quotes(name) + " is not one of level, nodes, depth, time-ms and noise.");
    }
    const auto number = parse_number<int>(value);
    if (!number || *number < known->least || *number > known->most) {
      return bad(std::string(name) + " must be from " + std::to_string(known->least) + " to " +
                 std::to_string(known->most) + ", not " + in_quotes(value) + ".");
    }
    settings[known->name] = *number;
  }
  return settings;
}

}  // namespace

Result<Player> read_player(std::string_view settings) {
  auto read = read_settings(settings);
  if (!read) return read.error();
  Settings& given = *read;
  if (given.size() == given.count("noise")) {
    return bad("A player needs a level, nodes, a depth or time-ms.");
  }

  Task limits;
  Level level{.nodes = limits.nodes, .noise = 0};
  if (given.contains("level")) level = levels[given["level"] - 1];
  if (given.contains("nodes")) level.nodes = given["nodes"];
  if (given.contains("noise")) level.noise = given["noise"];
  if (given.contains("depth")) limits.depth = given["depth"];
  if (given.contains("time-ms")) limits.time = exactly(Millis(given["time-ms"]));

  return Player([level, limits](const Line& line, std::uint64_t seed) {
    Task task = limits;
    task.time_spent = Stopwatch();
    return think_at(level, seed, line, task).line.front();
  });
}

}  // namespace crownhead::arena
