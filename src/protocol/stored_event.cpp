#include "protocol/stored_event.hpp"

#include <limits>
#include <type_traits>

#include "base/text.hpp"
#include "game/game.hpp"
#include "protocol/json.hpp"

namespace crownhead::protocol {
namespace {

using namespace match;

// `describe` names each field of an event once, for both the Writer and the Reader.

template <typename Event, typename Visitor>
void describe(Event& event, Visitor& field) {
  if constexpr (requires { event.seat; }) {
    field("seat", event.seat);
  } else {
    static_assert(std::is_empty_v<Event>);
  }
}

void describe(Terms& terms, auto& field) {
  field("game", terms.game);
  field("bank_ms", terms.clock.bank);
  field("increment_ms", terms.clock.increment);
  field("stake", terms.stake);
  field("rated", terms.rated);
  field("listed", terms.listed);
  field("position", terms.position);
  field("code", terms.code);
  field("ready_ms", terms.rules.ready);
  field("countdown_ms", terms.rules.countdown);
  field("first_move_ms", terms.rules.first_move);
  field("reconnect_ms", terms.rules.reconnect);
  field("resume_ms", terms.rules.resume);
  field("rematch_ms", terms.rules.rematch);
  field("challenge_ms", terms.rules.challenge);
  field("draw_offer_moves", terms.rules.draw_offer_moves);
  field("backing_plies", terms.rules.backing_plies);
  field("lag_quota_ms", terms.rules.lag.most);
  field("lag_refill_ms", terms.rules.lag.refill);
  field.unless_usual("seats", terms.seats, Terms{}.seats);
}

void describe(Created& created, auto& field) {
  Terms terms = created.terms ? *created.terms : Terms{};
  describe(terms, field);
  created.terms = std::make_shared<const Terms>(std::move(terms));
}

void describe(Seated& seated, auto& field) {
  field("seat", seated.seat);
  field("player", seated.player);
  field("rating", seated.rating);
  field("provisional", seated.provisional);
}

void describe(Moved& moved, auto& field) {
  field("seat", moved.seat);
  field("move", moved.move);
  field("time_ms", moved.charge.time);
  field("lag_ms", moved.charge.lag_credit);
}

void describe(Backed& backed, auto& field) {
  field("backer", backed.backer);
  field("seat", backed.seat);
  field("coins", backed.coins);
  field("key", backed.key);
}

void describe(Withdrew& withdrew, auto& field) {
  field("seat", withdrew.seat);
  field("reason", withdrew.reason);
}

void describe(Finished& finished, auto& field) {
  field("winner", finished.winner);
  field("reason", finished.reason);
}

void describe(Cancelled& cancelled, auto& field) {
  field("by", cancelled.by);
  field("reason", cancelled.reason);
}

void describe(RematchStarted& started, auto& field) { field("match", started.match); }

struct Writer {
  json::object body;

  void operator()(std::string_view name, const auto& plain) { body[name] = plain; }
  void operator()(std::string_view name, Seat seat) { body[name] = index_of(seat); }
  void operator()(std::string_view name, PlayerId player) { body[name] = number_of(player); }
  void operator()(std::string_view name, MatchId match) { body[name] = match.text(); }
  void operator()(std::string_view name, Millis time) { body[name] = time.count(); }
  void operator()(std::string_view name, Coins coins) { body[name] = coins.count; }
  void operator()(std::string_view name, Reason reason) { body[name] = name_of(reason); }

  void operator()(std::string_view name, std::optional<Seat> seat) {
    if (seat) (*this)(name, *seat);
  }

  void unless_usual(std::string_view name, std::size_t count, std::size_t usual) {
    if (count != usual) body[name] = count;
  }
};

struct Reader {
  Fields fields;

  std::int64_t count(std::string_view name) {
    return fields.whole(name, 0, std::int64_t{1} << 53);
  }

  void operator()(std::string_view name, std::string& text) { text = fields.text(name); }
  void operator()(std::string_view name, bool& flag) { flag = fields.flag(name); }
  void operator()(std::string_view name, double& number) { number = fields.number(name); }
  void operator()(std::string_view name, PlayerId& player) { player = PlayerId{count(name)}; }
  void operator()(std::string_view name, Millis& time) { time = Millis{count(name)}; }
  void operator()(std::string_view name, Coins& coins) { coins = Coins{count(name)}; }

  void operator()(std::string_view name, int& number) {
    number = static_cast<int>(fields.whole(name, 0, std::numeric_limits<int>::max()));
  }

  void operator()(std::string_view name, Seat& seat) {
    seat = seat_at(fields.whole(name, 0, game::most_seats - 1));
  }

  void operator()(std::string_view name, std::optional<Seat>& seat) {
    if (fields.has(name)) (*this)(name, seat.emplace());
  }

  void unless_usual(std::string_view name, std::size_t& number, std::size_t usual) {
    number = fields.has(name) ? count(name) : usual;
  }

  void operator()(std::string_view name, MatchId& match) {
    const auto id = MatchId::parse(fields.text(name));
    if (!id) fields.fail(name, "a match's id");
    match = id.value_or(match);
  }

  void operator()(std::string_view name, Reason& reason) {
    const auto named = reason_named(fields.text(name));
    if (!named) fields.fail(name, "a reason");
    reason = named.value_or(reason);
  }
};

}  // namespace

std::string stored_body(const Happening& what) {
  Writer writer;
  std::visit([&](auto event) { describe(event, writer); }, what);
  return to_text(writer.body);
}

Result<Happening> read_stored(std::string_view kind, std::string_view body) {
  auto what = blank_of_kind(kind);
  if (!what) return Error{"damaged", "No event is of the kind " + in_quotes(kind) + "."};
  const auto object = parse_object(body);
  if (!object) return Error{"damaged", object.error().message};

  Reader reader{Fields(*object, "damaged")};
  std::visit([&](auto& event) { describe(event, reader); }, *what);
  if (reader.fields.fault()) return *reader.fields.fault();
  return *std::move(what);
}

}  // namespace crownhead::protocol
