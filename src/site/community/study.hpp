// Who may see a study, and how much an account may keep in them.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace crownhead::community {

enum class Visibility { owner_only, by_link, listed };

inline constexpr auto visibility_names =
    std::to_array<std::string_view>({"private", "link", "public"});

inline constexpr int most_studies = 200;
inline constexpr int most_chapters = 64;
inline constexpr std::size_t longest_study_name = 80;  // in code points; a chapter's too
inline constexpr std::size_t most_chapter_bytes = 200 << 10;
inline constexpr std::size_t most_study_bytes = 20 << 20;  // of all an account's chapters

}  // namespace crownhead::community
