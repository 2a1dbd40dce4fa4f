// Clubs: finding and making them, their members, and their ladders.

#include "base/number.hpp"
#include "server/http/player_views.hpp"
#include "server/http/routes.hpp"
#include "server/http/tournaments/views.hpp"
#include "server/store/people/letters.hpp"
#include "server/store/people/relations.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::http {
namespace {

using store::Rank;

// A call about the club in its path.
struct ClubCall {
  const Call& call;
  store::Connection& db;
  store::Club club;
  protocol::Profile caller;  // with the id 0 for a visitor
  std::optional<Rank> rank;
  std::vector<PlayerId>& told;  // who has got a letter

  PlayerId other() const {
    return PlayerId{parse_number<std::int64_t>(call.parameters[1]).value_or(0)};
  }
};

using ClubHandler = Answer (*)(const ClubCall&);

Answer in_club(const Call& call, store::Connection& db, const protocol::Profile& caller,
               std::vector<PlayerId>& told, ClubHandler handle) {
  const auto id = ClubId::parse(call.parameters[0]);
  if (id && call.request.method != "GET") store::lock_club(db, *id);
  const auto club = id ? store::find_club(db, *id) : std::nullopt;
  if (!club) return unknown_club();
  return handle({call, db, *club, caller, store::rank_in(db, *id, caller.id), told});
}

auto reading_club(ClubHandler handle) {
  return [handle](const Call& call) {
    std::vector<PlayerId> nobody;
    return call.context.store.read([&](store::Connection& db) {
      return in_club(call, db, {.id = caller_or_nobody(call, db)}, nobody, handle);
    });
  };
}

auto changing_club(ClubHandler handle) {
  return [handle](const Call& call) {
    std::vector<PlayerId> told;
    Answer answer = write_as_caller(
        call, Needs::account, [&](store::Connection& db, const service::Identity& caller) {
          Answer outcome = in_club(call, db, caller.profile, told, handle);
          for (const PlayerId player : told) store::mail_player(db, player);
          return outcome;
        });
    for (const PlayerId player : told) catch_up(call, player);
    return answer;
  };
}

std::string new_invitation() { return std::string(ClubId::draw(accounts::secure_random).text()); }

Result<store::Club> with_texts(const Call& call, store::Club club) {
  const auto body = call.body();
  if (!body) return body.error();
  protocol::Fields fields(*body, "bad_request");
  club.name = title_in(fields);
  club.about = about_in(fields);
  return fields.fault() ? Result<store::Club>(*fields.fault()) : club;
}

Answer make_club(const Call& call) {
  const auto club = with_texts(call, {.id = ClubId::draw(accounts::secure_random),
                                      .invitation = new_invitation(),
                                      .created_at = call.now()});
  return write_as_caller(
      call, Needs::account, [&](store::Connection& db, const service::Identity& caller) -> Answer {
        if (!club) return club.error();
        if (const auto known = store::find_own_club(db, caller.profile.id, club->name)) {
          return json_response({{"id", known->text()}});
        }
        store::save_club(db, *club);
        const auto added =
            store::add_member(db, club->id, caller.profile.id, Rank::owner, call.now());
        return added ? Answer(json_response({{"id", club->id.text()}})) : added.error();
      });
}

Answer list_clubs(const Call& call) {
  const auto window = window_of(call);
  if (!window) return window.error();
  return call.context.store.read([&](store::Connection& db) -> Answer {
    const auto identity = identify(call, db, Needs::any_player);
    const bool wants_own = call.query("mine") == "true";
    if (wants_own && !identity) return identity.error();
    const PlayerId caller = identity ? identity->profile.id : PlayerId{};
    const auto page = store::load_clubs(db, call.query("q"),
                                        wants_own ? std::optional(caller) : std::nullopt, *window);
    json::array view;
    for (const store::Club& club : page.items) {
      view.push_back(club_summary_view(club, store::rank_in(db, club.id, caller)));
    }
    return json_response({{"clubs", std::move(view)}, {"total", page.total}});
  });
}

Answer show_club(const ClubCall& at) {
  const bool is_officer = at.rank >= Rank::officer;
  const Rank least_for_others = at.rank == Rank::member ? Rank::member : Rank::officer;
  json::object view = club_summary_view(at.club, at.rank);
  view["created_at"] = unix_ms(at.club.created_at);
  view["invitation"] = is_officer ? json::value(at.club.invitation) : json::value();
  json::array& people = view["people"].emplace_array();
  for (const auto& [player, rank, since] :
       store::load_members(at.db, at.club.id, is_officer ? Rank::applicant : least_for_others)) {
    json::object person = name_view(player);
    person["rank"] = community::rank_names[static_cast<int>(rank)];
    person["since"] = unix_ms(since);
    people.push_back(std::move(person));
  }
  return json_response(view);
}

Answer edit_club(const ClubCall& at) {
  if (at.rank < Rank::officer) return too_low_a_rank();
  const auto club = with_texts(at.call, at.club);
  if (!club) return club.error();
  store::save_club(at.db, *club);
  return json_response({});
}

Answer renew_invitation(const ClubCall& at) {
  if (at.rank < Rank::officer) return too_low_a_rank();
  store::Club club = at.club;
  club.invitation = new_invitation();
  store::save_club(at.db, club);
  return json_response({{"invitation", club.invitation}});
}

Answer end_club(const ClubCall& at) {
  if (at.rank != Rank::owner && at.caller.role == community::Role::none) return too_low_a_rank();
  if (store::load_tournaments(at.db, {.club = at.club.id}, {0, 1}).total > 0) {
    return Error{"wrong_phase", "Finish or cancel the club's tournaments first.",
                 because("club_busy")};
  }
  store::delete_club(at.db, at.club.id);
  return json_response({});
}

// Member with the club's invitation, and applicant with none.
Result<Rank> rank_on_joining(const ClubCall& at) {
  const auto body = at.call.request.body.empty() ? json::object() : at.call.body();
  if (!body) return body.error();
  protocol::Fields fields(*body, "bad_request");
  if (!fields.has("invitation")) return Rank::applicant;
  if (fields.text("invitation") == at.club.invitation) return Rank::member;
  return Error{"forbidden", "This invitation is no longer valid. Ask the club for a new one.",
               because("bad_invitation")};
}

Answer join_club(const ClubCall& at) {
  const auto answer = [](Rank rank) {
    return json_response({{"rank", community::rank_names[static_cast<int>(rank)]}});
  };
  if (at.rank >= Rank::member) return answer(*at.rank);
  const auto rank = rank_on_joining(at);
  if (!rank) return rank.error();
  const auto officers = store::load_members(at.db, at.club.id, Rank::officer);
  if (store::relation_to(at.db, officers.at(0).player.id, at.caller.id) ==
      store::Relation::block) {
    return store::blocked();
  }
  if (at.rank) {
    store::set_rank(at.db, at.club.id, at.caller.id, *rank);
    return answer(*rank);
  }
  const auto added = store::add_member(at.db, at.club.id, at.caller.id, *rank, at.call.now());
  if (!added) return added.error();
  if (*rank == Rank::member) return answer(*rank);
  for (const store::Membership& officer : officers) {
    store::tell_of_request(at.db, officer.player.id, at.club.id, at.caller.id, at.call.now());
    at.told.push_back(officer.player.id);
  }
  return answer(*rank);
}

Answer rank_member(const ClubCall& at) {
  const auto body = at.call.body();
  if (!body) return body.error();
  protocol::Fields fields(*body, "bad_request");
  const auto wanted = static_cast<Rank>(fields.choice("rank", community::rank_names));
  if (fields.fault()) return *fields.fault();
  if (at.rank < Rank::officer) return too_low_a_rank();
  const auto held = store::rank_in(at.db, at.club.id, at.other());
  if (!held) return protocol::unknown_player();
  if (held == wanted) return json_response({});
  if (!community::may_rank(at.rank, *held, wanted)) return too_low_a_rank();

  store::set_rank(at.db, at.club.id, at.other(), wanted);
  if (wanted == Rank::owner) store::set_rank(at.db, at.club.id, at.caller.id, Rank::officer);
  if (held == Rank::applicant) {
    store::send_letter(
        at.db, at.other(),
        {.kind = "club_accepted", .at = at.call.now(), .subject = std::string(at.club.id.text())});
    at.told.push_back(at.other());
  }
  return json_response({});
}

Answer drop_member(const ClubCall& at) {
  const auto held = store::rank_in(at.db, at.club.id, at.other()).value_or(Rank::applicant);
  if (at.other() != at.caller.id && !community::may_remove(at.rank, held)) return too_low_a_rank();
  if (held == Rank::owner) {
    return Error{"forbidden", "Hand the club over to another member first, or delete it.",
                 because("owner_stays")};
  }
  store::remove_member(at.db, at.club.id, at.other());
  return json_response({});
}

// Games against those who have left still count, but only members are shown.
Answer show_ladder(const ClubCall& at) {
  if (at.rank < Rank::member) return not_a_member();
  const auto games = store::load_ladder_names(at.db, at.club.id);
  std::optional<std::string> game = games.empty() ? std::nullopt : std::optional(games.front());
  if (!at.call.query("game").empty()) {
    const auto found = game::find(at.call.context.games, at.call.query("game"));
    if (!found) return found.error();
    game = (*found)->id();
  }
  std::map<PlayerId, store::PlayerRow> members;
  for (const auto& one : store::load_members(at.db, at.club.id, Rank::member)) {
    members.emplace(one.player.id, one.player);
  }
  const rating::Policy& policy = at.call.context.settings.rating;
  json::array players;
  for (const auto& [player, own] : tournament::ladder_of(
           policy, store::load_ladder_games(at.db, at.club.id, game.value_or("")))) {
    if (!members.contains(player)) continue;
    json::object view = name_view(members[player]);
    view.insert({{"rating", own.glicko.rating},
                 {"deviation", rating::current(policy, own, at.call.now()).deviation},
                 {"games", own.games},
                 {"provisional", rating::is_provisional(policy, own)}});
    players.push_back(std::move(view));
  }
  return json_response({{"game", or_null(game)},
                        {"games", json::array(games.begin(), games.end())},
                        {"players", std::move(players)}});
}

}  // namespace

Routes club_routes() {
  return {
      {"POST", "/api/v1/clubs", make_club},
      {"GET", "/api/v1/clubs", list_clubs},
      {"GET", "/api/v1/clubs/{}", reading_club(show_club)},
      {"PUT", "/api/v1/clubs/{}", changing_club(edit_club)},
      {"DELETE", "/api/v1/clubs/{}", changing_club(end_club)},
      {"POST", "/api/v1/clubs/{}/invitation", changing_club(renew_invitation)},
      {"POST", "/api/v1/clubs/{}/members", changing_club(join_club)},
      {"PUT", "/api/v1/clubs/{}/members/{}", changing_club(rank_member)},
      {"DELETE", "/api/v1/clubs/{}/members/{}", changing_club(drop_member)},
      {"GET", "/api/v1/clubs/{}/ladder", reading_club(show_ladder)},
  };
}

}  // namespace crownhead::http
