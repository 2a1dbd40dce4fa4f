// The balloted openings of each variant.
#pragma once

#include <span>
#include <string_view>

namespace crownhead::draughts {

std::span<const std::string_view> ballots_of(std::string_view variant);

}  // namespace crownhead::draughts
