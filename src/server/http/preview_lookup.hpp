// Finding what a page's address names, for its preview.
#pragma once

#include "server/http/call.hpp"
#include "server/http/preview.hpp"

namespace crownhead::http {

// Each fails if the address names nothing that a visitor may see.
Result<Preview> match_preview(const Call& call);
Result<Preview> challenge_preview(const Call& call);
Result<Preview> puzzle_preview(const Call& call);
Result<Preview> study_preview(const Call& call);
Result<Preview> analysis_preview(const Call& call);

}  // namespace crownhead::http
