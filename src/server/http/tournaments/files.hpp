// A tournament's games and table as downloads.
#pragma once

#include "server/http/call.hpp"

namespace crownhead::http {

Answer download_games(const Call& call);
Answer download_csv(const Call& call);
Answer download_trf(const Call& call);

}  // namespace crownhead::http
