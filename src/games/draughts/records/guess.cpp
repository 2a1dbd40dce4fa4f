#include "games/draughts/records/guess.hpp"

#include <algorithm>
#include <tuple>

#include "games/draughts/records/grammar.hpp"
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

// The tags that name its variant may be just past the end of the text.
bool may_be_cut_short(const Record& record) {
  return record.number > 1 && record.ending.empty() &&
         std::ranges::count(record.items, records::Item::Kind::move, &records::Item::kind) == 0;
}

}  // namespace

bool is_rare(const Variant* variant) {
  using namespace draughts;
  return variant == &frysk || variant == &breakthrough || variant == &thai || variant == &dameo;
}

Evidence::Trial Evidence::weigh(const Record& record) {
  Trial trial;
  std::size_t furthest = 0;
  for (std::size_t index = 0; const Variant* variant : draughts::variants) {
    replay_.clear();
    replay_main_line(record, {variant}, replay_);
    Tally& tally = tallies_[index++];
    tally.steps += replay_.main_line_end;
    if (!replay_.fault) {
      ++tally.legal_games;
      trial.fits.push_back(variant);
    } else if (trial.nearest == nullptr || replay_.main_line_end > furthest) {
      trial.fits_all = false;
      trial.nearest = variant;
      trial.nearest_fault = *replay_.fault;
      furthest = replay_.main_line_end;
    }
  }
  return trial;
}

const Variant* Evidence::likeliest(const Variant* preferred) const {
  return std::ranges::max(draughts::variants, {}, [&](const Variant* variant) {
    const auto [legal_games, steps] = tally_of(variant);
    return std::tuple(legal_games, steps, variant == preferred);
  });
}

const Variant* Evidence::sure() const {
  const auto merit = [&](const Variant* variant) {
    return std::pair(tally_of(variant).legal_games, !is_rare(variant));
  };
  const Variant* best = std::ranges::max(draughts::variants, {}, merit);
  return std::ranges::count(draughts::variants, merit(best), merit) == 1 ? best : nullptr;
}

const Evidence::Tally& Evidence::tally_of(const Variant* variant) const {
  return tallies_[std::ranges::find(draughts::variants, variant) - draughts::variants.begin()];
}

const Variant* likeliest_variant(std::string_view file, const Variant* preferred) {
  records::Reader reader(grammar, file);
  Evidence evidence;
  std::size_t sampled = 0;
  bool last_is_doubtful = false;
  for (const Record* record = reader.next(); record != nullptr && sampled < games_sampled;
       record = reader.next()) {
    last_is_doubtful = false;
    if (names_its_variant(*record)) continue;
    last_is_doubtful = may_be_cut_short(*record);
    ++sampled;
    evidence.weigh(*record);
  }
  return sampled > (last_is_doubtful ? 1 : 0) ? evidence.likeliest(preferred) : nullptr;
}

}  // namespace crownhead::pdn
