// How a review signs what it writes into a study, so that the next can take out that and no more.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "games/game/side.hpp"
#include "games/records/study.hpp"

namespace crownhead::review {

inline constexpr std::string_view engine_tag = "ReviewEngine";
std::string accuracy_tag(game::Side side);

// Words of a comment.
std::string as_remark(std::string_view words);

// Commands: on a move that the review marked, and on the first move of a variation that it added.
std::string mark_label(std::string_view mark);
std::string line_label(std::size_t plies);

// In a reviewed game every evaluation is the review's, unless it has this label.
inline constexpr std::string_view eval_opening = "[%eval ";
inline constexpr std::string_view own_eval_label = "[%review own-eval]";

// A variation that someone has added to, annotated or promoted since is theirs, and stays.
void erase_review(records::Study& study);

}  // namespace crownhead::review
