// The games of a file or of a site, one after another, as their main lines.
#pragma once

#include <functional>
#include <string_view>

#include "games/review/annotation.hpp"
#include "programs/cli/record_file.hpp"
#include "server/store/database.hpp"

namespace crownhead::cli {

// Takes a game's id and its moves, and says whether it wants more.
using GameTaker = std::function<bool(std::string_view game, const review::MainLine& line)>;

// A faulty game is reported, and given as far as it is legal. Returns how many there were.
std::size_t read_file_games(const RecordOptions& options, const GameTaker& take);

// The finished public matches of two players, the newest first. It only reads, and the server may
// be running.
void read_site_games(const store::Address& address, const GameTaker& take);

}  // namespace crownhead::cli
