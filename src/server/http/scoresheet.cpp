#include "server/http/scoresheet.hpp"

#include <cmath>

namespace crownhead::http {
namespace {

game::Score score_of(const match::Match& match) {
  if (match.phase != match::Phase::finished) return game::Score::unfinished;
  return game::score_of(match.conclusion->winner);
}

const char* event_of(const match::Terms& terms) {
  if (terms.tournament) return "Tournament match";
  return terms.rated ? "Rated match" : "Private match";
}

}  // namespace

game::Scoresheet scoresheet_of(const match::Match& match, std::span<const std::string> names,
                               const std::string& site) {
  const match::Terms& terms = *match.terms;
  game::Scoresheet sheet{
      .game = terms.game,
      .fen = terms.position,
      .event = event_of(terms),
      .site = site,
      .started = match.created_at,
      .score = score_of(match),
      .options = terms.options,
  };
  const bool is_timed = terms.clock.has_bank();
  if (is_timed) sheet.clock = {terms.clock.bank, terms.clock.increment};
  if (match.conclusion) sheet.termination = match.conclusion->reason.name();
  for (const match::PlayedMove& move : match.moves) {
    sheet.moves.push_back({move.text, is_timed ? std::optional(move.clock_left) : std::nullopt});
  }
  for (std::size_t seat = 0; seat < sheet.players.size(); ++seat) {
    const auto& seated = match.seats[seat].seated;
    if (!seated) continue;
    sheet.players[seat] = {names[seat], static_cast<int>(std::lround(seated->rating))};
  }
  return sheet;
}

}  // namespace crownhead::http
