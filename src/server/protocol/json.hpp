// Reading JSON from outside, with errors that name the field.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "base/result.hpp"

namespace crownhead {

namespace json = boost::json;

namespace protocol {

inline constexpr std::size_t deepest_json = 16;

// Fails with "bad_json". A copy of any part of it is in the same `memory`.
Result<json::object> parse_object(std::string_view text, const json::storage_ptr& memory = {});

std::string to_text(const json::object& object);

json::object params_view(const Params& params);

// Without any of a kind that only a later version knows.
Params read_params(const json::object& view);

// Reads an object's fields one after another and keeps the first fault, so that the caller checks
// once, at the end. A null counts as absent.
class Fields {
 public:
  // Faults in a field's presence or type get `fault_code`.
  Fields(const json::object& object, std::string_view fault_code)
      : object_(object), fault_code_(fault_code) {}

  const json::value* find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name) != nullptr; }

  std::string text(std::string_view name);
  std::vector<std::string> texts(std::string_view name);
  std::vector<std::size_t> counts(std::string_view name);

  // The place of its text among `words`.
  std::size_t choice(std::string_view name, std::span<const std::string_view> words);

  bool flag(std::string_view name);
  double number(std::string_view name);
  std::int64_t whole(std::string_view name, std::int64_t least, std::int64_t most);

  // The value of `result`, or a default one while its error is kept.
  template <typename Value>
  Value unwrap(Result<Value> result) {
    if (result) return *std::move(result);
    fail(result.error());
    return {};
  }

  void fail(const Error& error);
  void fail(std::string_view name, std::string_view expected);

  const std::optional<Error>& fault() const { return fault_; }

 private:
  const json::object& object_;
  std::string_view fault_code_;
  std::optional<Error> fault_;
};

// Also of 3.0, which some languages write for 3.
std::optional<std::int64_t> whole_number(const json::value& value);

}  // namespace protocol
}  // namespace crownhead
