#include "service/matchmaker.hpp"

#include <algorithm>

#include "lobby/join_code.hpp"
#include "match/refusals.hpp"

namespace crownhead::service {
namespace {

using protocol::SeekEnd;

// Soon enough to feel immediate, and rare enough that a crowded lobby never holds up moves.
constexpr Millis between_passes = 100ms;

}  // namespace

void Matchmaker::seek(Player& player, lobby::Pool pool, const Reply& reply) {
  const auto game = game::find(node_.games, pool.game);
  if (!game) return reply(game.error());
  pool.game = (*game)->id();
  const auto* waiter = lobby_.find(player.id());
  if (waiter && *waiter->pool == pool) return reply(json::object{});
  if (const auto admitted = admit(player, pool); !admitted) return reply(admitted.error());

  lobby_.add(pool, {player.id(), node_.roster.entrant(player, pool.game).rating, node_.now()});
  player.seeking = true;
  reply(json::object{});
  player.send(message_of(protocol::seek_push(*seek_of(player.id()))));
  plan_pass();
}

Result<> Matchmaker::admit(const Player& player, const lobby::Pool& pool) const {
  if (auto offered = node_.settings.offer.allows_quick_match(pool); !offered) return offered;
  if (auto free = player.is_free(); !free) return free;
  return player.can_spend(pool.stake);
}

void Matchmaker::end_seek(Player& player, SeekEnd end) {
  if (!std::exchange(player.seeking, false)) return;
  lobby_.remove(player.id());
  player.send(message_of(protocol::seek_push(end)));
}

std::optional<protocol::SeekView> Matchmaker::seek_of(PlayerId player) const {
  const auto* waiter = lobby_.find(player);
  if (!waiter) return std::nullopt;
  const auto range = node_.settings.patience.range_after(node_.now() - waiter->since);
  return protocol::SeekView{*waiter->pool, waiter->since, range};
}

void Matchmaker::plan_pass() {
  if (lobby_.empty() || std::exchange(pass_planned_, true)) return;
  node_.alarms.set(std::max(node_.now(), last_pass_ + between_passes), [this] { pass(); });
}

void Matchmaker::pass() {
  pass_planned_ = false;
  last_pass_ = node_.now();
  const lobby::Pass done = lobby_.pair(last_pass_);
  for (const lobby::Pairing& pairing : done.pairings) start(pairing);
  for (const PlayerId player : done.gave_up)
    end_seek(*node_.roster.find(player), SeekEnd::gave_up);
  for (const PlayerId player : done.widened) {
    node_.roster.find(player)->send(message_of(protocol::seek_push(*seek_of(player))));
  }
  plan_pass();
}

void Matchmaker::start(const lobby::Pairing& pairing) {
  std::array players{node_.roster.find(pairing.longer_waiter),
                     node_.roster.find(pairing.opponent)};
  if (node_.entropy() % 2 == 0) std::swap(players[0], players[1]);
  for (const auto& player : players) player->seeking = false;

  const lobby::Pool& pool = pairing.pool;
  const match::Terms terms{
      .game = pool.game,
      .clock = pool.clock,
      .stake = pool.stake,
      .rated = (*game::find(node_.games, pool.game))->is_rated(),
      .listed = true,
      .rules = node_.settings.match,
  };
  const auto events = match::opening(
      terms,
      {node_.roster.entrant(*players[0], pool.game), node_.roster.entrant(*players[1], pool.game)},
      node_.now());
  referee_.open(MatchId::draw(node_.entropy), events, [players](const Result<>& opened) {
    const auto end =
        message_of(protocol::seek_push(opened ? SeekEnd::paired : SeekEnd::cancelled));
    for (const auto& player : players) player->send(end);
  });
}

void Matchmaker::challenge(Player& player, const protocol::Challenge& challenge,
                           const Reply& reply) {
  const auto terms = terms_of(player, challenge);
  if (!terms) return reply(terms.error());

  std::vector<std::optional<match::Entrant>> entrants(terms->seats);
  const Seat seat = challenge.seat.value_or(seat_at(node_.entropy() % terms->seats));
  entrants[index_of(seat)] = node_.roster.entrant(player, terms->game);
  const MatchId id = MatchId::draw(node_.entropy);
  referee_.open(id, match::opening(*terms, entrants, node_.now()),
                [id, code = terms->code, reply](const Result<>& opened) {
                  if (!opened) return reply(opened.error());
                  reply(json::object{{"match", id.text()}, {"code", code}});
                });
}

Result<match::Terms> Matchmaker::terms_of(const Player& maker,
                                          const protocol::Challenge& challenge) const {
  const auto& [game_id, clock, stake] = challenge.terms;
  const auto game = game::find(node_.games, game_id);
  if (!game) return game.error();
  if (challenge.seats > 2 && stake != ledger::no_coins) {
    return match::error_of(match::refusal::no_coins_at_a_table);
  }
  for (const Result<>& check : {node_.settings.offer.allows_private_clock(clock), maker.is_free(),
                                maker.can_spend(stake)}) {
    if (!check) return check.error();
  }
  const auto start = (*game)->start(challenge.position, challenge.seats);
  if (!start) return start.error();
  if ((*start)->outcome()) return Error{"bad_position", "In this position the game is over."};

  return match::Terms{
      .game = std::string((*game)->id()),
      .clock = clock,
      .stake = stake,
      .position = challenge.position.empty() ? "" : (*start)->position(),
      .code = unused_code(),
      .rules = node_.settings.match,
      .seats = challenge.seats,
  };
}

std::string Matchmaker::unused_code() const {
  std::string code = lobby::draw_join_code(node_.entropy);
  while (node_.directory.find_by_code(code)) code = lobby::draw_join_code(node_.entropy);
  return code;
}

Result<Table*> Matchmaker::waiting_under(const std::string& code) const {
  Table* table = node_.directory.find_by_code(code);
  if (!table) {
    return Error{"unknown_code",
                 "No challenge has this code. It may have lapsed or been withdrawn."};
  }
  if (!table->match.empty_seat()) return match::error_of(match::refusal::match_full);
  return table;
}

void Matchmaker::join(const std::shared_ptr<Player>& player, const std::string& code,
                      const Reply& reply) {
  const auto found = waiting_under(code);
  if (!found) return reply(found.error());
  Table& table = **found;
  if (const auto seat = table.seat_of(player.get())) {
    if (seat != table.match.maker) return reply(json::object{{"match", table.match.id.text()}});
    return reply(Error{"own_challenge", "This is your own challenge. Send it to a friend."});
  }
  for (const Result<>& check : {player->is_free(), player->can_spend(table.match.terms->stake)}) {
    if (!check) return reply(check.error());
  }

  const MatchId id = table.match.id;
  player->match = id;
  const match::Join join{node_.roster.entrant(*player, table.match.terms->game)};
  referee_.submit(table, join, node_.now(), [player, id, reply](const Result<>& joined) {
    if (joined) return reply(json::object{{"match", id.text()}});
    if (player->match == id) player->match.reset();
    reply(joined.error());
  });
}

}  // namespace crownhead::service
