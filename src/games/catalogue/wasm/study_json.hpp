// A study on its way to and from the browser.
// web/src/features/analysis/records/types.ts has the types.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/records/study.hpp"

namespace crownhead::wasm {

std::string tags_json(const std::vector<records::Study::Tag>& tags);
std::string study_json(const records::Study& study);

// Each field ends in a zero byte: the number of tags, each tag's name and value, and then each
// node's members in their order, with spaces between its marks.
records::Study study_from_fields(std::string_view game, std::string_view fields);

}  // namespace crownhead::wasm
