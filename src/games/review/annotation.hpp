// A review written into a study, beside the study's own notes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/records/study.hpp"
#include "games/review/finding.hpp"

namespace crownhead::review {

// What is reviewed: from the last position that is set up on it.
struct MainLine {
  std::string fen;
  std::string moves;  // with spaces between
};

// Of a study that has a first position.
MainLine main_line_of(const records::Study& study);

// `findings` are of the first moves of the main line, and each has a best move. They take the
// place of an earlier review's.
records::Study annotated(records::Study study, std::span<const Finding> findings,
                         std::string_view engine_name);

}  // namespace crownhead::review
