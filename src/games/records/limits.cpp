#include "games/records/limits.hpp"

#include <string>

namespace crownhead::records {

Error too_long() {
  constexpr std::size_t mebibytes = max_game_bytes >> 20;
  return {"bad_record",
          "The game is longer than the limit of " + std::to_string(mebibytes) + " MiB.",
          because("too_long", {{"mebibytes", mebibytes}})};
}

Error too_deep() {
  return {"bad_record",
          "Variations are nested deeper than the limit of " + std::to_string(max_variation_depth) +
              ".",
          because("too_deep", {{"most", max_variation_depth}})};
}

}  // namespace crownhead::records
