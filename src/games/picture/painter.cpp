#include "games/picture/painter.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace crownhead::picture {

Error not_the_last_move(std::string_view move, std::string_view cause) {
  return {"illegal_move", fmt::format("{} is not the move that led to this position: {}.",
                                      in_quotes(move), cause)};
}

}  // namespace crownhead::picture
