#include "server/protocol/stored_event.hpp"

#include <type_traits>

#include "base/text.hpp"
#include "server/protocol/field_codec.hpp"
#include "server/protocol/json_scratch.hpp"

namespace crownhead::protocol {
namespace {

using namespace match;

// `describe` names each field of an event once, for both writing and reading.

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
  field.unless_usual("days", terms.clock.days, 0);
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
  field.unless_usual("day_ms", terms.rules.day, HouseRules{}.day);
  field.unless_usual("seats", terms.seats, Terms{}.seats);
  field("edition", terms.edition);
  field.unless_usual("waits_for_maker", terms.waits_for_maker, false);
  field.unless_usual("options", terms.options, {});
  field.unless_usual("seed", terms.deal.seed, {});
  field.unless_usual("commitment", terms.deal.commitment, {});
  field.maybe("invitee", terms.invitee);
  field.unless_usual("open", terms.is_open, false);
  field.maybe("tournament", terms.tournament);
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

void describe(Paused& paused, auto& field) { field.unless_usual("ran_ms", paused.ran, 0ms); }

void describe(Backed& backed, auto& field) {
  field("backer", backed.backer);
  field("seat", backed.seat);
  field("coins", backed.coins);
  field("key", backed.key);
}

void describe(TookBack& took, auto& field) {
  field("seat", took.seat);
  field("ply", took.ply);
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

}  // namespace

std::string stored_body(const Happening& what) {
  JsonScratch scratch;
  FieldWriter writer{scratch.object(4)};
  std::visit([&](auto event) { describe(event, writer); }, what);
  return to_text(writer.body);
}

Result<Happening> read_stored(std::string_view kind, std::string_view body) {
  auto what = blank_of_kind(kind);
  if (!what) return Error{"damaged", "No event is of the kind " + in_quotes(kind) + "."};
  const auto object = parse_object(body);
  if (!object) return Error{"damaged", object.error().message};

  FieldReader reader{Fields(*object, "damaged")};
  std::visit([&](auto& event) { describe(event, reader); }, *what);
  if (reader.fields.fault()) return *reader.fields.fault();
  return *std::move(what);
}

}  // namespace crownhead::protocol
