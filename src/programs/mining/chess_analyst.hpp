// A UCI engine as the analyst of chess or Chess960.
#pragma once

#include "programs/mining/analyst.hpp"
#include "programs/uci/engine.hpp"

namespace crownhead::mining {

// Fails as `uci::Engine::start` does, or with "bad_option" if it gives only one line.
Result<std::unique_ptr<Analyst>> chess_analyst(chess::Variant variant, const uci::Setup& setup);

}  // namespace crownhead::mining
