#include "server/http/transcript.hpp"

#include <fmt/chrono.h>

#include "games/game/tags.hpp"
#include "site/match/sight.hpp"

namespace crownhead::http {
namespace {

using match::Match;

std::string_view side_of(const Match& match, Seat seat) {
  return match.game->side_name(seat, match.seats.size());
}

std::string_view result_of(const Match& match) {
  if (match.phase != match::Phase::finished) return "*";
  return match.conclusion->winner ? side_of(match, *match.conclusion->winner) : "Draw";
}

std::string tags_of(const Match& match, std::span<const std::string> names, game::Viewer viewer,
                    std::string_view site) {
  const match::Terms& terms = *match.terms;
  const std::tm started = fmt::gmtime(static_cast<std::time_t>(unix_ms(match.created_at) / 1000));
  std::string text;
  const auto add = [&](std::string_view name, std::string_view value) {
    text += game::tag_line(name, value.empty() ? "?" : value);
  };
  add("Site", site);
  add("Game", terms.game);
  add("UTCDate", fmt::format("{:%Y.%m.%d}", started));
  add("UTCTime", fmt::format("{:%H:%M:%S}", started));
  for (const Seat seat : match.all_seats()) {
    const bool is_taken = match.state_of(seat).seated.has_value();
    add(side_of(match, seat), is_taken ? names[index_of(seat)] : "");
  }
  add("TimeControl", !terms.clock.has_bank() ? "-"
                                             : fmt::format("{}+{}", terms.clock.bank / 1s,
                                                           terms.clock.increment / 1s));
  if (const std::string start = start_seen_by(match, viewer); !start.empty()) add("FEN", start);
  if (match.game->is_dealt()) {
    add("Commitment", terms.deal.commitment);
    add("Seed", seed_shown(match));
  } else if (!terms.options.empty()) {
    add(game::house_rules_tag, game::house_rules_value(terms.options));
  }
  add("Result", result_of(match));
  if (match.conclusion) add("Termination", match.conclusion->reason.name());
  return text;
}

std::string withdrawals_at(const Match& match, int ply) {
  std::string text;
  for (const Seat seat : match.all_seats()) {
    const auto& withdrawal = match.state_of(seat).withdrawal;
    if (!withdrawal || withdrawal->ply != ply) continue;
    text += fmt::format("{} leaves {}\n", side_of(match, seat), withdrawal->reason.name());
  }
  return text;
}

}  // namespace

std::string transcript_of(const Match& match, std::span<const std::string> names,
                          game::Viewer viewer, std::string_view site) {
  std::string text = tags_of(match, names, viewer, site) + "\n" + withdrawals_at(match, 0);
  for (int ply = 0, round = 1; ply < match.plies(); ++ply) {
    const match::PlayedMove& move = match.moves[ply];
    if (ply > 0 && move.seat <= match.moves[ply - 1].seat) ++round;
    text += fmt::format("{}. {} {}", round, side_of(match, move.seat), move.text);
    text += !match.terms->clock.has_bank() ? "\n" : " " + game::clock_face(move.clock_left) + "\n";
    text += withdrawals_at(match, ply + 1);
  }
  return text;
}

}  // namespace crownhead::http
