// A count in words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace crownhead::cli {

// Such as "1 game" or "35,986 plies".
inline std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits.append(" ").append(count == 1 ? one : many);
}

}  // namespace crownhead::cli
