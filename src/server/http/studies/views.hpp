// Studies and their chapters as JSON.
#pragma once

#include "server/protocol/json.hpp"
#include "server/store/studies.hpp"

namespace crownhead::http {

// With the number of its chapters.
json::object study_summary_view(store::Connection& db, const store::Study& study);

// With the list of them.
json::object study_view(store::Connection& db, const store::Study& study, PlayerId reader);

json::object chapter_view(const store::Chapter& chapter);

}  // namespace crownhead::http
