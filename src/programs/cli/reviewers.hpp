// The engine that judges a game for `crownhead review`: ours at draughts, and a UCI one at chess.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/records/study.hpp"
#include "games/review/finding.hpp"
#include "programs/uci/engine.hpp"

namespace crownhead::cli {

struct ReviewEffort {
  std::optional<std::uint64_t> nodes;  // as many as the site searches, if none
  uci::Setup engine;
};

struct GameReview {
  std::string engine_name;
  std::vector<std::string> moves;
  std::vector<review::Finding> findings;  // of each
};

// Of its main line.
Result<GameReview> review_study(const records::Study& study, const ReviewEffort& effort);

}  // namespace crownhead::cli
