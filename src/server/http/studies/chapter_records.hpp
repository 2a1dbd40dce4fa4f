// A chapter's record as a game: checking it, and writing it into a study's file.
#pragma once

#include <string>

#include "base/result.hpp"
#include "server/store/studies.hpp"

namespace crownhead::http {

// That it is one legal game of the chapter's `game`. Fails with "bad_record" or "too_large".
Result<> check_record(const store::Chapter& chapter);

// In the standard's form, with tags that name the study and the chapter.
Result<std::string> record_for_file(const store::Study& study, const store::Chapter& chapter);

}  // namespace crownhead::http
