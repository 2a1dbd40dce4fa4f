#include "games/draughts/records/guess.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "games/draughts/records/grammar.hpp"
#include "games/draughts/records/replay.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/records/reader.hpp"

namespace crownhead::pdn {
namespace {

using draughts::Variant;
using records::Field;
using records::Record;
using records::Tag;

constexpr std::size_t games_sampled = 40;

bool names_its_variant(const Record& record) {
  const Tag* tag = record.find(Field::variant);
  return record.find(Field::game_type) != nullptr ||
         (tag != nullptr && variant_named(tag->written) != nullptr);
}

struct Fit {
  const Variant* variant = nullptr;
  std::size_t legal_games = 0;
  std::size_t steps = 0;
};

}  // namespace

const Variant* likeliest_variant(std::string_view file, const Variant* preferred) {
  std::array<Fit, draughts::variants.size()> fits;
  for (std::size_t index = 0; index < fits.size(); ++index) {
    fits[index].variant = draughts::variants[index];
  }
  records::Reader reader(grammar, file);
  Replay replay;
  std::size_t sampled = 0;
  for (const Record* record = reader.next(); record != nullptr && sampled < games_sampled;
       record = reader.next()) {
    if (names_its_variant(*record)) continue;
    ++sampled;
    for (Fit& fit : fits) {
      replay.clear();
      replay_main_line(*record, {fit.variant}, replay);
      fit.legal_games += replay.fault ? 0 : 1;
      fit.steps += replay.main_line_end;
    }
  }
  const auto merit = [&](const Fit& fit) {
    return std::tuple(fit.legal_games, fit.steps, fit.variant == preferred);
  };
  return sampled == 0 ? nullptr : std::ranges::max(fits, {}, merit).variant;
}

}  // namespace crownhead::pdn
