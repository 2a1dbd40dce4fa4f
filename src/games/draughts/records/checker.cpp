#include "games/draughts/records/checker.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "games/draughts/records/trail.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/full_id.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::pdn {
namespace {

using draughts::Variant;
using records::Field;
using records::Problem;
using records::Record;
using records::Tag;

std::string listed(const std::vector<const Variant*>& variants) {
  std::string text;
  for (const Variant* variant : variants) {
    if (!text.empty()) text += variant == variants.back() ? " and " : ", ";
    text += variant->id;
  }
  return text;
}

Problem unknown_variant(std::size_t line, const std::string& cause, Params params) {
  return {line,
          {"unknown_variant", "No tag names the variant, and the game is legal in " + cause,
           std::move(params)}};
}

// Looking for hops costs time, and a record that has them is never legal without. A faulty one is
// read the way that gets further, so that its fault is named where it is.
void replay_with_or_without_hops(const Record& record, Replay& replay) {
  const auto warnings = std::ssize(replay.warnings);
  const auto last_item_read = [&](bool has_hops) {
    replay.type->has_hops = has_hops;
    replay.steps.clear();
    replay.warnings.erase(replay.warnings.begin() + warnings, replay.warnings.end());
    replay_main_line(record, *replay.type, replay);
    return replay.steps.size() < 2 ? -1 : std::int64_t{replay.steps.back().last_item};
  };
  const auto plainly = last_item_read(replay.type->has_hops);
  if (!replay.fault || replay.type->has_hops) return;
  if (last_item_read(true) <= plainly) last_item_read(false);
}

// "Standard" on a forfeit is no sign of International, unless the site that wrote it is known.
bool shows_its_origin(const Record& record) {
  return is_from_playstrategy(record) || record.find(Field::fen) != nullptr ||
         std::ranges::count(record.items, records::Item::Kind::move, &records::Item::kind) > 0;
}

}  // namespace

const Replay& Checker::check(const Record& record) {
  identify(record);
  if (replay_.type) {
    replay_with_or_without_hops(record, replay_);
    replay_variations(record, *replay_.type, replay_);
  }
  replay_.add_problems_of(record);
  return replay_;
}

const Replay& Checker::identify(const Record& record) {
  replay_.clear();
  replay_.type = type_named_by(record);
  if (!replay_.type && !replay_.fault) replay_.type = infer(record);
  replay_.game = replay_.type ? replay_.type->variant->id : std::string_view();
  replay_.is_rare = replay_.type && is_rare(replay_.type->variant);
  if (replay_.type) adapt_type_to(record);
  replay_.first = replay_.type ? replay_.type->first : game::Side::white;
  return replay_;
}

std::optional<records::Consensus> Checker::consensus() const {
  const Variant* variant = evidence_.sure();
  if (variant == nullptr) return std::nullopt;
  return records::Consensus{variant->id, variant->first};
}

records::Trail Checker::trail() const { return trail_of(replay_); }

records::Study Checker::study_of(const Record& record) const {
  const Variant& variant = *replay_.type->variant;
  std::vector<records::SpeltStep> steps;
  auto numbering = records::Numbering::as_written;
  for (const auto& [position, move, previous, item, last_item] : replay_.steps) {
    steps.push_back({previous, item, last_item});
    if (move) steps.back().move = move_text(variant, replay_.steps[previous].position, *move);
    if (!move) steps.back().fen = write_fen(variant, position);
    steps.back().ply = position.turn == replay_.first ? 0 : 1;
    // The file's numbers count the hops as moves.
    if (last_item != item) numbering = records::Numbering::by_position;
  }
  records::Study study{full_id_of(variant), study_tags(record, replay_.first),
                       study_nodes(record, steps, numbering)};
  std::erase_if(study.tags, [&](const records::Study::Tag& tag) {
    return tag.field == Field::house_rules && replay_.has_house_rules;
  });
  name_variant(study.tags, variant);
  return study;
}

std::optional<GameType> Checker::type_named_by(const Record& record) {
  if (const Tag* tag = record.find(Field::game_type)) {
    const auto type = read_game_type(tag->written);
    if (type) return *type;
    replay_.fault = Problem{tag->line, type.error()};
    return std::nullopt;
  }
  const Variant* variant = fallback_;
  if (const Tag* tag = record.find(Field::variant)) {
    // Such a tag may as well name an opening.
    if (const Variant* named = variant_named(tag->written)) {
      variant = named;
    } else if (!names_the_usual_variant(tag->written)) {
      const std::string message = "Variant " + in_quotes(tag->written) + " is not known here.";
      replay_.warnings.push_back({tag->line,
                                  {"unknown_game", message,
                                   because("variant_tag", {{"text", excerpt_of(tag->written)}})}});
    }
  }
  return variant == nullptr ? std::nullopt : std::optional(GameType{variant});
}

void Checker::adapt_type_to(const Record& record) {
  GameType& type = *replay_.type;
  if (is_from_playstrategy(record)) {
    type.view = view_of(record, *type.variant);
    type.has_hops = true;
  }
  if (const Tag* tag = record.find(Field::house_rules)) {
    if (const Variant* changed = with_tagged_rules(*type.variant, tag->written)) {
      type.variant = changed;
    } else {
      replay_.warnings.push_back(
          {tag->line,
           {"odd_record",
            std::string(type.variant->name) + " has no house rules " + in_quotes(tag->written) +
                ", so the tag is ignored.",
            because("house_rules_tag",
                    {{"game", type.variant->id}, {"text", excerpt_of(tag->written)}})}});
    }
  }
  replay_.has_house_rules = has_house_rules(*type.variant);
}

std::optional<GameType> Checker::infer(const Record& record) {
  auto [fits, fits_all, nearest, nearest_fault] = evidence_.weigh(record);
  const Tag* tag = record.find(Field::variant);
  if (tag != nullptr && names_the_usual_variant(tag->written) && shows_its_origin(record) &&
      std::ranges::count(fits, &draughts::international) > 0) {
    return GameType{&draughts::international};
  }
  for (const Variant* variant : fits) replay_.fits.push_back(variant->id);
  // By itself, a game is of a rare variant only if it fits no other.
  if (!std::ranges::all_of(fits, is_rare)) std::erase_if(fits, is_rare);
  if (fits.size() == 1) return GameType{fits.front()};
  if (fits.empty()) {
    Params params = nearest_fault.error.params;
    params.insert(params.end(), {{"nearest", nearest->id}, {"cause", nearest_fault.error.code}});
    replay_.fault = unknown_variant(nearest_fault.line,
                                    "none. It gets furthest as " + std::string(nearest->id) +
                                        ", up to " + nearest_fault.error.message,
                                    std::move(params));
  } else {
    Param::Texts games;
    for (const Variant* variant : fits) games.emplace_back(variant->id);
    replay_.fault =
        unknown_variant(record.line, fits_all ? "all of them." : "several: " + listed(fits) + ".",
                        because(fits_all ? "all" : "several", {{"games", games}}));
  }
  return std::nullopt;
}

}  // namespace crownhead::pdn
