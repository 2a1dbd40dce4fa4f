// The analyst of each game that has one.
#pragma once

#include "programs/mining/analyst.hpp"
#include "programs/uci/engine.hpp"

namespace crownhead::mining {

// `game` is an id. They are the draughts variants, chess and Chess960.
bool has_analyst(std::string_view game);

// Of a game that has one. Fails if chess's engine can't be started.
Result<std::unique_ptr<Analyst>> analyst_of(std::string_view game, const uci::Setup& setup = {});

}  // namespace crownhead::mining
