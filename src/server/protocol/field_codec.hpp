// A function that names each field of a record once, as `field("seat", record.seat)`, writes it as
// JSON when given a FieldWriter and reads it when given a FieldReader.
#pragma once

#include <limits>
#include <type_traits>

#include "games/game/game.hpp"
#include "server/protocol/json.hpp"
#include "server/protocol/names.hpp"

namespace crownhead::protocol {

struct FieldWriter {
  json::object body;

  void operator()(std::string_view name, const auto& plain) { body.emplace(name, plain); }
  void operator()(std::string_view name, Seat seat) { body.emplace(name, index_of(seat)); }
  void operator()(std::string_view name, PlayerId player) {
    body.emplace(name, number_of(player));
  }
  template <typename Thing>
  void operator()(std::string_view name, DrawnId<Thing> id) {
    body.emplace(name, id.text());
  }
  void operator()(std::string_view name, Instant at) { body.emplace(name, unix_ms(at)); }
  void operator()(std::string_view name, Millis time) { body.emplace(name, time.count()); }
  void operator()(std::string_view name, ledger::Coins coins) { body.emplace(name, coins.count); }
  void operator()(std::string_view name, match::Reason reason) {
    body.emplace(name, reason.name());
  }

  template <typename Item>
  void operator()(std::string_view name, const std::vector<Item>& items) {
    body[name] = json::array(items.begin(), items.end());
  }

  // An enum, by `names` in its order.
  void named(std::string_view name, auto value, std::span<const std::string_view> names) {
    body.emplace(name, names[static_cast<std::size_t>(value)]);
  }

  void operator()(std::string_view name, std::optional<Seat> seat) {
    if (seat) (*this)(name, *seat);
  }

  // The first edition's matches name none.
  void operator()(std::string_view name, game::Edition edition) {
    if (edition != game::Edition::first) body.emplace(name, static_cast<int>(edition));
  }

  template <typename Value>
  void unless_usual(std::string_view name, const Value& value,
                    const std::type_identity_t<Value>& usual) {
    if (value != usual) (*this)(name, value);
  }

  void maybe(std::string_view name, const auto& optional) {
    if (optional) (*this)(name, *optional);
  }
};

struct FieldReader {
  Fields fields;

  std::int64_t count(std::string_view name) {
    return fields.whole(name, 0, std::int64_t{1} << 53);
  }

  void operator()(std::string_view name, std::string& text) { text = fields.text(name); }
  void operator()(std::string_view name, bool& flag) { flag = fields.flag(name); }
  void operator()(std::string_view name, double& number) { number = fields.number(name); }
  void operator()(std::string_view name, std::size_t& number) { number = count(name); }
  void operator()(std::string_view name, PlayerId& player) { player = PlayerId{count(name)}; }
  void operator()(std::string_view name, Millis& time) { time = Millis{count(name)}; }
  void operator()(std::string_view name, ledger::Coins& coins) {
    coins = ledger::Coins{count(name)};
  }

  void operator()(std::string_view name, std::vector<std::string>& texts) {
    texts = fields.texts(name);
  }

  void operator()(std::string_view name, std::vector<std::size_t>& numbers) {
    numbers = fields.counts(name);
  }

  void operator()(std::string_view name, Instant& at) { at = from_unix_ms(count(name)); }

  template <typename Enum>
  void named(std::string_view name, Enum& value, std::span<const std::string_view> names) {
    value = static_cast<Enum>(fields.choice(name, names));
  }

  void operator()(std::string_view name, int& number) {
    number = static_cast<int>(fields.whole(name, 0, std::numeric_limits<int>::max()));
  }

  void operator()(std::string_view name, Seat& seat) {
    seat = seat_at(fields.whole(name, 0, game::most_seats - 1));
  }

  void operator()(std::string_view name, std::optional<Seat>& seat) {
    if (fields.has(name)) (*this)(name, seat.emplace());
  }

  void operator()(std::string_view name, game::Edition& edition) {
    const auto latest = static_cast<int>(game::latest_edition);
    edition = fields.has(name) ? static_cast<game::Edition>(fields.whole(name, 1, latest))
                               : game::Edition::first;
  }

  template <typename Value>
  void unless_usual(std::string_view name, Value& value,
                    const std::type_identity_t<Value>& usual) {
    value = usual;
    if (fields.has(name)) (*this)(name, value);
  }

  template <typename Value>
  void maybe(std::string_view name, std::optional<Value>& optional) {
    if (fields.has(name)) (*this)(name, optional.emplace());
  }

  template <typename Thing>
  void operator()(std::string_view name, DrawnId<Thing>& id) {
    const auto parsed = DrawnId<Thing>::parse(fields.text(name));
    if (!parsed) fields.fail(name, "an id");
    id = parsed.value_or(id);
  }

  void operator()(std::string_view name, match::Reason& reason) {
    const auto named = match::Reason::named(fields.text(name));
    if (!named) fields.fail(name, "a reason");
    reason = named.value_or(reason);
  }
};

}  // namespace crownhead::protocol
