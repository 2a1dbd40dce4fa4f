#include "games/draughts/records/checker.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/draughts/records/trail.hpp"
#include "games/draughts/rules/fen.hpp"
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

}  // namespace

const Replay& Checker::check(const Record& record) {
  identify(record);
  if (replay_.type) {
    replay_main_line(record, *replay_.type, replay_);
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
  if (replay_.type) replay_.first = replay_.type->first;
  return replay_;
}

records::Trail Checker::trail() const { return trail_of(replay_); }

records::Study Checker::study_of(const Record& record) const {
  const Variant& variant = *replay_.type->variant;
  std::vector<records::SpeltStep> steps;
  for (const auto& [position, move, previous, item] : replay_.steps) {
    steps.push_back({previous, item});
    if (move) steps.back().move = move_text(variant, replay_.steps[previous].position, *move);
    if (!move) steps.back().fen = write_fen(variant, position);
    steps.back().ply = position.turn == replay_.first ? 0 : 1;
  }
  records::Study study{std::string(variant.id), study_tags(record),
                       study_nodes(record, steps, records::Numbering::as_written)};
  if (record.find(Field::game_type) == nullptr) {
    study.tags.push_back(
        {"GameType", std::to_string(game_type_number(variant)), Field::game_type});
  }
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
    // Such a tag may as well name an opening, or say "Standard".
    if (const Variant* named = variant_named(tag->written)) {
      variant = named;
    } else {
      const std::string message = "Variant " + in_quotes(tag->written) + " is not known here.";
      replay_.warnings.push_back({tag->line,
                                  {"unknown_game", message,
                                   because("variant_tag", {{"text", excerpt_of(tag->written)}})}});
    }
  }
  return variant == nullptr ? std::nullopt : std::optional(GameType{variant});
}

std::optional<GameType> Checker::infer(const Record& record) {
  std::vector<const Variant*> fits;
  const Variant* nearest = nullptr;
  std::size_t furthest = 0;
  Problem nearest_fault{};
  for (const Variant* variant : draughts::variants) {
    trial_.clear();
    replay_main_line(record, {variant}, trial_);
    if (!trial_.fault) {
      fits.push_back(variant);
    } else if (nearest == nullptr || trial_.main_line_end > furthest) {
      nearest = variant;
      furthest = trial_.main_line_end;
      nearest_fault = *trial_.fault;
    }
  }
  if (fits.size() == 1) return GameType{fits.front()};
  if (fits.empty()) {
    Params params = nearest_fault.error.params;
    params.insert(params.end(), {{"nearest", nearest->id}, {"cause", nearest_fault.error.code}});
    replay_.fault = unknown_variant(nearest_fault.line,
                                    "none. It gets furthest as " + std::string(nearest->id) +
                                        ", up to " + nearest_fault.error.message,
                                    std::move(params));
  } else {
    const bool fits_all = fits.size() == draughts::variants.size();
    Param::Texts games;
    for (const Variant* variant : fits) games.emplace_back(variant->id);
    replay_.fault =
        unknown_variant(record.line, fits_all ? "all of them." : "several: " + listed(fits) + ".",
                        because(fits_all ? "all" : "several", {{"games", games}}));
  }
  return std::nullopt;
}

}  // namespace crownhead::pdn
