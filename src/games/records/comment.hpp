// A comment's words, apart from the braces and the commands that a record puts around them.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::records {

// Neither standard can escape a brace, so one inside a comment is written as its full-width twin.
std::string in_braces(std::string_view words);
std::string with_plain_braces(std::string_view written);

// Takes each `[%name ...]` out of `words`, and gives them.
std::string take_commands(std::string& words);

// With a space between, if both have something.
void append_words(std::string& text, std::string_view words);

}  // namespace crownhead::records
