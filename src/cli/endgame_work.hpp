// Builds and verifies a folder of endgame tables on several threads, with progress on standard
// error.
#pragma once

#include "cli/endgame_folder.hpp"

namespace crownhead::cli {

struct EndgameWork {
  std::size_t tables = 0;
  std::size_t built = 0;  // the others were there already
  std::uint64_t positions = 0;
};

// Goes on from the tables that the folder has. Each new one is verified before it is written.
Result<EndgameWork> build_endgames(const engine::Variant& variant, const EndgameFolder& folder,
                                   int pieces, int threads);

// Checks every position in the folder against its successors.
Result<EndgameWork> verify_endgames(const engine::Variant& variant, const EndgameFolder& folder,
                                    int threads);

}  // namespace crownhead::cli
