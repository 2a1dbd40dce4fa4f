#include "server/http/tournaments/reading.hpp"

#include "base/text.hpp"
#include "site/community/remark.hpp"

namespace crownhead::http {
namespace {

Result<> admission_of(store::Connection& db, const store::TournamentRow& row,
                      const protocol::Profile& caller) {
  if (caller.guest && (row.club || row.fee != ledger::no_coins)) {
    return account_required();
  }
  return store::admits(db, row, caller.id);
}

}  // namespace

Result<Attendee> find_attendee(const Call& call, std::optional<Needs> needs) {
  return call.context.store.read([&](store::Connection& db) -> Result<Attendee> {
    const auto identity = identify(call, db, needs.value_or(Needs::any_player));
    if (needs && !identity) return identity.error();
    const auto id = TournamentId::parse(call.parameters[0]);
    const auto row = id ? store::find_tournament(db, *id) : std::nullopt;
    if (!row) return protocol::unknown_tournament();
    if (!identity)
      return Attendee{.tournament = *row,
                      .admission = row->club ? Result<>(not_a_member()) : Done{}};

    const protocol::Profile& caller = identity->profile;
    const auto rank = row->club ? store::rank_in(db, *row->club, caller.id) : std::nullopt;
    const bool is_in_charge =
        row->club ? rank >= store::Rank::officer : row->organiser == caller.id;
    return Attendee{*row, caller, store::find_entrant(db, *id, caller.id),
                    is_in_charge || caller.role != community::Role::none,
                    admission_of(db, *row, caller)};
  });
}

// The names are read last, so that everyone in the state has one.
Result<TournamentReading> read_tournament(const Call& call) {
  auto attendee = find_attendee(call);
  if (!attendee) return attendee.error();
  const TournamentId id = attendee->tournament.id;
  auto state =
      call.ask<service::SharedTournament>([id](service::Service& service, const auto& answer) {
        service.tournaments().with(id, [answer](const Result<service::LiveTournament*>& live) {
          live ? answer((*live)->state) : answer(live.error());
        });
      });
  if (!state) return state.error();
  auto names = call.context.store.read([&](store::Connection& db) {
    return Result<std::vector<store::PlayerRow>>(store::load_entrants(db, id));
  });
  if (!names) return names.error();
  if (names->size() < (*state)->entrants.size()) {
    return Error{"damaged", "The tournament's list of players is not that of its events."};
  }
  return TournamentReading{*std::move(attendee), *std::move(state), *std::move(names)};
}

Error unknown_club() { return {"unknown_club", "There is no club at this address."}; }
Error too_low_a_rank() { return {"forbidden", "Your rank in this club does not allow that."}; }

std::string title_in(protocol::Fields& fields) {
  return fields.unwrap(community::tidy_remark(fields.text("name"), community::longest_title));
}

std::string about_in(protocol::Fields& fields) {
  const std::string text = fields.has("about") ? fields.text("about") : "";
  if (trimmed(text).empty()) return {};
  return fields.unwrap(community::tidy_remark(text, community::longest_reason));
}

}  // namespace crownhead::http
