#include "programs/cli/configuration.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "base/text.hpp"
#include "games/catalogue/catalogue.hpp"
#include "programs/cli/small_file.hpp"
#include "server/net/addresses.hpp"

namespace crownhead::cli {
namespace {

using service::Setting;
using Complaint = std::optional<std::string>;

constexpr int most_key_parts = 8;

// Reads one TOML value into a setting, or says what the setting takes.
struct Assigner {
  const Setting& setting;
  const toml::node& node;

  template <typename Number>
  std::optional<Number> in_range(const toml::node& one) const {
    const auto number = one.is_number() ? one.value<Number>() : std::nullopt;
    const auto size = static_cast<double>(number.value_or(0));
    return size >= setting.least && size <= setting.most ? number : std::nullopt;
  }

  Complaint range(std::string_view kind) const {
    return fmt::format("{} from {} to {}", kind, setting.least, setting.most);
  }

  template <typename Whole>
  Complaint operator()(Whole* target) const {
    using Number = std::conditional_t<std::is_same_v<Whole, int>, int, std::int64_t>;
    const auto number = in_range<Number>(node);
    if (!number) return range("a whole number");
    *target = Whole{*number};
    return std::nullopt;
  }

  Complaint operator()(double* target) const {
    const auto number = in_range<double>(node);
    if (!number) return range("a number");
    *target = *number;
    return std::nullopt;
  }

  Complaint operator()(bool* target) const {
    if (!node.is_boolean()) return "true or false";
    *target = node.value_or(false);
    return std::nullopt;
  }

  template <typename Item, typename Read>
  bool read_list(std::vector<Item>& list, Read read) const {
    list.clear();
    if (!node.is_array()) return false;
    for (const toml::node& one : *node.as_array()) {
      const std::optional<Item> item = read(one);
      if (!item) return false;
      list.push_back(*item);
    }
    return !list.empty();
  }

  Complaint operator()(std::vector<ledger::Coins>* target) const {
    const auto amount = [this](const toml::node& one) {
      const auto count = in_range<int>(one);
      return count ? std::optional(ledger::Coins{*count}) : std::nullopt;
    };
    return read_list(*target, amount) ? Complaint() : "a list of amounts, such as [0, 10, 50]";
  }

  Complaint operator()(std::vector<match::TimeControl>* target) const {
    const auto clock = [](const toml::node& one) {
      const auto control = match::parse_time_control(one.value_or(""));
      return control && control->bank > 0ms ? std::optional(*control) : std::nullopt;
    };
    return read_list(*target, clock) ? Complaint() : R"(a list of clocks, such as ["3+2", "5+3"])";
  }

  Complaint operator()(service::Networks* target) const {
    const auto network = [](const toml::node& one) {
      const auto text = one.value<std::string>();
      return text && net::Network::parse(*text) ? text : std::nullopt;
    };
    const bool none = node.is_array() && node.as_array()->empty();
    if (read_list(target->texts, network) || none) return std::nullopt;
    return R"(a list of addresses or CIDR blocks, such as ["127.0.0.1", "10.0.0.0/8"])";
  }

  Complaint operator()(service::Hosts* target) const {
    const auto host = [](const toml::node& one) {
      const std::string text = one.value_or("");
      const bool is_host = !text.empty() && text.find_first_of("/@ ") == std::string::npos;
      return is_host ? std::optional(text) : std::nullopt;
    };
    const bool none = node.is_array() && node.as_array()->empty();
    if (read_list(target->texts, host) || none) return std::nullopt;
    return R"(a list of hosts, such as ["push.example.org", "*.example.net:8443"])";
  }

  Complaint operator()(std::string* target) const {
    const auto text = node.value<std::string>();
    const auto size = static_cast<double>(text.value_or("").size());
    if (!text || size < setting.least || size > setting.most) {
      return fmt::format("text of {} to {} bytes", setting.least, setting.most);
    }
    *target = *text;
    return std::nullopt;
  }

  Complaint operator()(std::vector<std::string>* games) const {
    const auto game_id = [](const toml::node& one) {
      const auto game = game::find(catalogue::games(), one.value_or(""));
      return game ? std::optional(std::string((*game)->id())) : std::nullopt;
    };
    const bool all = node.is_array() && node.as_array()->empty();
    return read_list(*games, game_id) || all
               ? Complaint()
               : R"(a list of games' ids, such as ["english", "chess"])";
  }

  Complaint operator()(service::Choice* target) const {
    const auto word = std::ranges::find(target->words, node.value_or(std::string_view()));
    if (word == target->words.end())
      return fmt::format("one of {}", fmt::join(target->words, ", "));
    target->chosen = *word;
    return std::nullopt;
  }
};

// A key with its section left off is as near as the whole one.
std::string_view nearest_key(const std::vector<Setting>& settings, std::string_view key) {
  const auto distance = [&](const Setting& setting) {
    const std::string_view bare = setting.key.substr(setting.key.find('.') + 1);
    return std::min(edit_distance(key, setting.key), edit_distance(key, bare));
  };
  return std::ranges::min(settings, {}, distance).key;
}

Complaint assign(const std::vector<Setting>& settings, std::string_view key,
                 const toml::node& node) {
  const auto setting = std::ranges::find(settings, key, &Setting::key);
  if (setting == settings.end()) {
    return fmt::format("There is no setting {}. Did you mean {}?", in_quotes(key),
                       nearest_key(settings, key));
  }
  const Complaint wanted = std::visit(Assigner{*setting, node}, setting->value);
  return wanted ? Complaint(fmt::format("The setting {} takes {}.", key, *wanted)) : std::nullopt;
}

Complaint assign_all(const std::vector<Setting>& settings, const std::string& prefix,
                     const toml::table& table) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (std::ranges::count(key, '.') >= most_key_parts) {
      return fmt::format("line {}: A key may nest at most {} deep.", name.source().begin.line,
                         most_key_parts);
    }
    if (node.is_table()) {
      if (auto complaint = assign_all(settings, key + ".", *node.as_table())) return complaint;
    } else if (const auto complaint = assign(settings, key, node)) {
      return fmt::format("line {}: {}", node.source().begin.line, *complaint);
    }
  }
  return std::nullopt;
}

Complaint assign_toml(const std::vector<Setting>& settings, std::string_view text) {
  try {
    return assign_all(settings, "", toml::parse(text));
  } catch (const toml::parse_error& fault) {
    return fmt::format("line {}: {}.", fault.source().begin.line, fault.description());
  }
}

Complaint assign_text(const std::vector<Setting>& settings, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) return in_quotes(assignment) + " is not KEY=VALUE.";
  if (assignment.size() > most_small_file_bytes) {
    return fmt::format("A setting may have at most {} bytes.", most_small_file_bytes);
  }
  const std::string_view key = trimmed(assignment.substr(0, equals));
  const std::string text(assignment.substr(equals + 1));
  try {
    return assign(settings, key, *toml::parse("value = " + text).get("value"));
  } catch (const toml::parse_error&) {
    // A word needs no quotes. Other text gets the complaint that says what the key does take.
    return assign(settings, key, toml::value(text));
  }
}

}  // namespace

Result<service::Settings> read_settings(const std::string& file,
                                        const std::vector<std::string>& assignments) {
  service::Settings settings;
  const std::vector<Setting> list = service::list_settings(settings);
  const auto text = file.empty() ? std::string() : read_small_file(file);
  if (!text) return text.error();
  if (const auto complaint = assign_toml(list, *text)) {
    return Error{"bad_file", file + ": " + *complaint};
  }
  for (const std::string& assignment : assignments) {
    if (const auto complaint = assign_text(list, assignment)) {
      return Error{"bad_assignment", *complaint};
    }
  }
  if (!settings.offer.has_coins) settings.offer.quick_stakes = {ledger::no_coins};
  if (settings.silence <= settings.heartbeat) {
    return Error{"bad_assignment", "socket.silence_ms must be more than socket.heartbeat_ms."};
  }
  return settings;
}

}  // namespace crownhead::cli
