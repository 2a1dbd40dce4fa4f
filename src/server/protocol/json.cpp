#include "server/protocol/json.hpp"

#include <algorithm>
#include <cmath>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

namespace crownhead::protocol {

Result<json::object> parse_object(std::string_view text, const json::storage_ptr& memory) {
  json::parse_options options;
  options.max_depth = deepest_json;
  json::error_code fault;
  json::value value = json::parse(text, fault, memory, options);
  if (fault == json::error::too_deep) {
    return Error{"bad_json",
                 "The JSON is nested more than " + std::to_string(deepest_json) + " levels deep."};
  }
  if (fault) return Error{"bad_json", "This is not valid JSON: " + fault.message() + "."};
  if (!value.is_object()) return Error{"bad_json", "Send one JSON object."};
  return std::move(value.get_object());
}

std::string to_text(const json::object& object) { return json::serialize(object); }

std::optional<std::int64_t> whole_number(const json::value& value) {
  if (value.is_int64()) return value.get_int64();
  const double* number = value.if_double();
  if (!number || std::trunc(*number) != *number || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

json::object params_view(const Params& params) {
  json::object view;
  for (const auto& [name, value] : params) {
    view[name] = std::visit([](const auto& one) { return json::value_from(one); }, value);
  }
  return view;
}

Params read_params(const json::object& view) {
  Params params;
  for (const auto& [name, value] : view) {
    if (value.is_int64()) {
      params.emplace_back(name, value.get_int64());
    } else if (value.is_string()) {
      params.emplace_back(name, std::string_view(value.get_string()));
    } else if (auto numbers = json::try_value_to<Param::Numbers>(value)) {
      params.emplace_back(name, std::move(*numbers));
    } else if (auto texts = json::try_value_to<Param::Texts>(value)) {
      params.emplace_back(name, std::move(*texts));
    }
  }
  return params;
}

const json::value* Fields::find(std::string_view name) const {
  const json::value* value = object_.if_contains(name);
  return value && !value->is_null() ? value : nullptr;
}

std::string Fields::text(std::string_view name) {
  const json::value* value = find(name);
  if (value && value->is_string()) return {value->get_string().data(), value->get_string().size()};
  fail(name, "a string");
  return {};
}

std::vector<std::string> Fields::texts(std::string_view name) {
  const json::value* value = find(name);
  if (value) {
    if (auto list = json::try_value_to<std::vector<std::string>>(*value)) return std::move(*list);
  }
  fail(name, "a list of strings");
  return {};
}

std::vector<std::size_t> Fields::counts(std::string_view name) {
  const json::value* list = find(name);
  const auto is_count = [](const json::value& one) { return whole_number(one) >= 0; };
  if (!list || !list->is_array() || !std::ranges::all_of(list->get_array(), is_count)) {
    fail(name, "a list of whole numbers");
    return {};
  }
  std::vector<std::size_t> numbers;
  for (const json::value& one : list->get_array()) numbers.push_back(*whole_number(one));
  return numbers;
}

std::size_t Fields::choice(std::string_view name, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, text(name));
  if (found != words.end()) return found - words.begin();
  std::string listed;
  for (const std::string_view word : words) listed.append(listed.empty() ? "" : ", ").append(word);
  fail(name, "one of " + listed);
  return 0;
}

bool Fields::flag(std::string_view name) {
  const json::value* value = find(name);
  if (value && value->is_bool()) return value->get_bool();
  fail(name, "true or false");
  return false;
}

double Fields::number(std::string_view name) {
  const json::value* value = find(name);
  if (value && value->is_number()) return value->to_number<double>();
  fail(name, "a number");
  return 0;
}

std::int64_t Fields::whole(std::string_view name, std::int64_t least, std::int64_t most) {
  const json::value* value = find(name);
  const auto number = value ? whole_number(*value) : std::nullopt;
  if (number && *number >= least && *number <= most) return *number;
  fail(name, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return least;
}

void Fields::fail(const Error& error) {
  if (!fault_) fault_ = error;
}

void Fields::fail(std::string_view name, std::string_view expected) {
  const std::string verb = has(name) ? "\" must be " : "\" is missing. It is ";
  fail({fault_code_, "The field \"" + std::string(name) + verb + std::string(expected) + "."});
}

}  // namespace crownhead::protocol
