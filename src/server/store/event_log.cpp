#include "server/store/event_log.hpp"

#include <algorithm>
#include <array>
#include <queue>

#include <fmt/core.h>

#include "server/protocol/stored_event.hpp"
#include "server/store/postgres/event_log.hpp"

namespace crownhead::store {
namespace {

using Chains = std::vector<Result<match::Events>>;

constexpr std::size_t chains_at_once = 250;

Error damaged(MatchId match, match::Seq seq, std::string_view cause) {
  return {"damaged", fmt::format("Event {} of match {} is damaged. {}", seq, match.text(), cause)};
}

std::optional<Head> add_head(Connection& db, const service::Append& append) {
  if (find_head(db, append.match)) return std::nullopt;
  const Life life = append.slow ? Life::slow : Life::real_time;
  const auto added = db.run(
      "INSERT INTO match_heads (live, match, seq, epoch) VALUES ($3, $1, 0, $2)"
      " ON CONFLICT DO NOTHING",
      {append.match, append.epoch, life});
  if (added == 0) return std::nullopt;
  return Head{.match = append.match, .life = life, .epoch = append.epoch};
}

Result<match::Event> read_event(Rows& row, MatchId match, match::Seq seq) {
  Instant at;
  std::string_view kind;
  std::string_view body;
  row.read(at, kind, body);
  auto what = protocol::read_stored(kind, body);
  if (!what) return damaged(match, seq, what.error().message);
  return match::Event{at, *std::move(what)};
}

// The next event to read on the way back through one match.
struct Link {
  std::optional<std::int64_t> event;
  match::Seq seq = 0;
  std::size_t chain = 0;

  bool operator<(const Link& other) const { return event < other.event; }
};

// Reads the link's event, and moves the link to the one before.
Result<match::Event> follow(Connection& db, MatchId match, Link& link) {
  Rows row = db.query(
      "SELECT previous, at, kind, body FROM events WHERE id = $1 AND match = $2 AND seq = $3",
      {link.event, match, link.seq});
  if (!row.next()) return damaged(match, link.seq, "It is missing.");
  row.read(link.event);
  return read_event(row, match, link.seq--);
}

// All chains are walked together, newest event first, so that no page of the table is read twice.
Chains walk_chains(Connection& db, std::span<const Head> heads) {
  Chains chains(heads.size(), match::Events{});
  std::priority_queue<Link> links;
  for (std::size_t at = 0; at < heads.size(); ++at) {
    links.push({heads[at].last_event, heads[at].seq, at});
  }
  while (!links.empty()) {
    Link link = links.top();
    links.pop();
    auto& chain = chains[link.chain];
    auto event = follow(db, heads[link.chain].match, link);
    if (!event) {
      chain = event.error();
      continue;
    }
    chain->push_back(*std::move(event));
    if (link.seq > 0) {
      links.push(link);
    } else {
      std::ranges::reverse(*chain);
    }
  }
  return chains;
}

// The server follows the chains, so that hundreds take one round trip.
Chains fetch_chains(Connection& db, std::span<const Head> heads) {
  Chains chains(heads.size(), match::Events{});
  for (std::size_t from = 0; from < heads.size(); from += chains_at_once) {
    const auto some = heads.subspan(from, std::min(chains_at_once, heads.size() - from));
    for (Rows rows = postgres::follow_chains(db, some); rows.next();) {
      const std::size_t at = from + rows.get<std::size_t>();
      if (!chains[at]) continue;
      if (auto event = read_event(rows, heads[at].match, rows.get<match::Seq>())) {
        chains[at]->push_back(*std::move(event));
      } else {
        chains[at] = event.error();
      }
    }
  }
  for (std::size_t at = 0; at < heads.size(); ++at) {
    if (!chains[at]) continue;
    std::ranges::reverse(*chains[at]);
    const match::Seq lacking = heads[at].seq - std::ssize(*chains[at]);
    if (lacking != 0 || chains[at]->empty()) {
      chains[at] = damaged(heads[at].match, lacking, "It is missing.");
    }
  }
  return chains;
}

}  // namespace

Error stale() { return {service::failure::stale, "The match has changed in the meantime."}; }

// Real time first: the rest of the key holds the site's whole past, which a move should not touch.
std::optional<Head> find_head(Connection& db, MatchId match) {
  Rows row = db.query(
      {"SELECT live, seq, epoch, last_event FROM match_heads WHERE live = 1 AND match = $1"
       " UNION ALL"
       " SELECT live, seq, epoch, last_event FROM match_heads WHERE live IN (0, 2) AND match = $1",
       "SELECT live, seq, epoch, last_event FROM match_heads WHERE match = $1"},
      {match});
  if (!row.next()) return std::nullopt;
  Head head{.match = match};
  row.read(head.life, head.seq, head.epoch, head.last_event);
  return head;
}

std::vector<Head> live_heads(Connection& db) {
  std::vector<Head> heads;
  Rows rows = db.query("SELECT match, seq, epoch, last_event FROM match_heads WHERE live = 1");
  while (rows.next()) {
    Head& head = heads.emplace_back();
    rows.read(head.match, head.seq, head.epoch, head.last_event);
  }
  return heads;
}

Result<> log_events(Connection& db, const service::Append& append) {
  auto head = append.after == 0 ? add_head(db, append) : find_head(db, append.match);
  if (!head || head->seq != append.after || head->epoch != append.epoch) return stale();
  if (append.events.empty()) return Done{};
  if (db.dialect() == Dialect::postgres) {
    postgres::log_events(db, std::array{&append});
    return Done{};
  }
  for (const match::Event& event : append.events) {
    head->last_event = db.insert(
        "INSERT INTO events (match, seq, previous, at, kind, body)"
        " VALUES ($1, $2, $3, $4, $5, $6)",
        {append.match, ++head->seq, head->last_event, event.at, protocol::kind_of(event.what),
         protocol::stored_body(event.what)});
  }
  db.run("UPDATE match_heads SET seq = $3, last_event = $4 WHERE live = $1 AND match = $2",
         {head->life, append.match, head->seq, head->last_event});
  return Done{};
}

Result<> retire_head(Connection& db, MatchId match) {
  if (db.run("UPDATE match_heads SET live = 0 WHERE live IN (1, 2) AND match = $1", {match}) ==
      0) {
    return stale();
  }
  return Done{};
}

std::vector<Result<match::Events>> load_events(Connection& db, std::span<const Head> heads) {
  return db.dialect() == Dialect::sqlite ? walk_chains(db, heads) : fetch_chains(db, heads);
}

}  // namespace crownhead::store
