// What is said to a chess engine in the Universal Chess Interface, and what its replies mean.
// Whoever has the engine carries the lines.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/time.hpp"
#include "games/chess/rules/history.hpp"
#include "games/game/engine_score.hpp"

namespace crownhead::chess {

// Of a game that is not over. It ends at the first of its limits.
struct Search {
  Variant variant;
  History history;
  int lines = 1;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Millis> time;
  bool is_fresh = false;  // the engine first forgets earlier searches, so that this one repeats
  bool compares_lines =
      false;  // so all must be of one depth, and one that is cut short is ignored
};

// The last is `go`, which the engine answers with `info` lines and then `bestmove`.
std::vector<std::string> commands_for(const Search& search);

struct Candidate {
  engine::Score score = engine::drawn;
  std::vector<Move> moves;  // one or more
};

struct Report {
  std::vector<Candidate> lines;  // the best first
  int depth = 0;
  std::uint64_t nodes = 0;
};

class Listener {
 public:
  explicit Listener(const Position& position) : position_(position) {}
  explicit Listener(const Search& search);

  enum class News { none, best_line, finished };

  // Fails with "protocol" if the engine's move is not legal.
  Result<News> hear(std::string_view line);

  // It has a line once there has been news.
  const Report& report() const { return report_; }

 private:
  News hear_info(std::string_view words);
  News gather(Candidate candidate, std::size_t place, int depth);
  Result<News> hear_best_move(std::string_view text);

  Position position_;
  Report report_;
  std::optional<Candidate> unfinished_;  // the latest whose score is only a bound

  std::size_t compared_ = 0;  // the lines that make a depth whole, if they are to be compared
  Report gathered_;           // those of the depth that is being heard
};

}  // namespace crownhead::chess
