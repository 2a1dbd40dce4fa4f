#include "base/text.hpp"
#include "games/draughts/game/games.hpp"
#include "server/protocol/stored_tournament.hpp"
#include "site/tournament/advance.hpp"
#include "site/tournament/openings.hpp"
#include "site/tournament/prizes.hpp"
#include "tests/fuzz/targets.hpp"

int fuzz_tournament(const std::uint8_t* data, std::size_t size) {
  using namespace crownhead;
  using fuzz::require;

  tournament::Tournament state;
  ledger::Coins pot;
  for (std::string_view text(reinterpret_cast<const char*>(data), size); !text.empty();) {
    std::string_view line = take_until(text, '\n');
    const std::string_view kind = take_until(line, ' ');
    if (kind == "opening") {
      const game::Game& game = *draughts::games().front();
      const auto read = tournament::read_openings(game, std::vector{std::string(line)});
      require(!read || !tournament::position_after(game, read->front()).empty(),
              "it can be played");
    }
    const auto what = protocol::read_tournament_event(kind, line);
    if (!what || !fits(state, {{}, *what})) continue;
    for (const ledger::Transfer& transfer : transfers_for(state, {{}, *what})) {
      pot = ledger::owner_of(transfer.from) ? pot + transfer.coins : pot - transfer.coins;
    }
    apply(state, {{}, *what});
  }
  if (!state.terms) return 0;
  require(pot == (state.is_over() ? ledger::no_coins : state.pot()), "the pot holds the fees");
  require(standings_of(state).size() == state.listed(), "all who are listed have a standing");

  tournament::Findings findings{.unused_ids = {MatchId{}}};
  findings.players.resize(state.entrants.size(), {.is_online = true});
  for (const tournament::Event& event : advance(state, findings, Instant{} + 24h)) {
    require(fits(state, event), "what is due can be applied");
    apply(state, event);
  }
  return 0;
}
