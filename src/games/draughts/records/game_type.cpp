#include "games/draughts/records/game_type.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;

struct Numbered {
  int number;
  const Variant* variant;
};

// From the PDN 3.0 standard, in which 28 is Portuguese draughts. Those from 96 are lidraughts',
// whose 99 is a game from a set position. A variant's first number is the one that is written.
constexpr auto game_types = std::to_array<Numbered>({
    {20, &international},
    {21, &english},
    {22, &italian},
    {23, &pool},
    {24, &spanish},
    {25, &russian},
    {26, &brazilian},
    {27, &canadian},
    {28, &spanish},
    {29, &czech},
    {30, &turkish},
    {31, &thai},
    {40, &frisian},
    {96, &breakthrough},
    {97, &frysk},
    {98, &antidraughts},
    {99, &international},
});

std::string squeezed(std::string_view text) {
  std::string name;
  for (const char letter : text) {
    const bool is_idle = is_space(letter) || std::string_view("-_/!").find(letter) != name.npos;
    if (!is_idle) name += lower_case(letter);
  }
  return name;
}

std::string_view take_field(std::string_view& text) {
  const std::string_view field = text.substr(0, text.find(','));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return trimmed(field);
}

const Variant* variant_numbered(std::string_view text) {
  const int number = parse_number<int>(text).value_or(-1);
  const auto found = std::ranges::find(game_types, number, &Numbered::number);
  return found == game_types.end() ? nullptr : found->variant;
}

}  // namespace

Result<GameType> read_game_type(std::string_view text) {
  std::string_view rest = text;
  const std::string_view number = take_field(rest);
  const Variant* variant = variant_numbered(number);
  if (variant == nullptr) variant = variant_named(number);
  const auto refusal = [&](const std::string& cause, Params params) {
    params.emplace_back("text", excerpt_of(text));
    return Error{"unknown_game", "GameType " + in_quotes(text) + cause + ".", std::move(params)};
  };
  if (variant == nullptr) {
    return refusal(" is not a variant that Crownhead plays", because("game_type"));
  }

  const bool white_starts = equal_ignoring_case(take_field(rest), "W");
  const std::string size = std::to_string(variant->board.size());
  const auto fits = [&](std::string_view side) { return side.empty() || side == size; };
  const std::string_view width = take_field(rest);
  const std::string_view height = take_field(rest);
  if (!fits(width) || !fits(height)) {
    return refusal(
        " has the wrong board: " + std::string(variant->name) + " is played on " + size + " by " +
            size,
        because("board_size", {{"game", variant->id}, {"size", variant->board.size()}}));
  }
  const std::string_view squares = take_field(rest);
  GameType type{variant};
  if (white_starts && equal_ignoring_case(squares, "A0")) type.first = Side::white;
  if (equal_ignoring_case(squares.substr(0, 1), "A")) type.notation = Notation::letters;
  if (equal_ignoring_case(squares.substr(0, 1), "N")) type.notation = Notation::numbers;
  return type;
}

const Variant* variant_named(std::string_view text) {
  const std::string name = squeezed(text);
  if (name == "checkers" || name == "americanenglish") return &english;
  if (name == "brkthru") return &breakthrough;
  if (name.starts_with("americanpool")) return &pool;
  if (name.starts_with("portuguese")) return &spanish;
  for (const std::string_view suffix : {"", "draughts", "checkers"}) {
    if (!name.ends_with(suffix)) continue;
    const auto found = find_variant(name.substr(0, name.size() - suffix.size()));
    if (found) return *found;
  }
  return nullptr;
}

bool names_the_usual_variant(std::string_view text) {
  const std::string name = squeezed(text);
  return name == "standard" || name == "fromposition";
}

const Variant* with_tagged_rules(const Variant& variant, std::string_view text) {
  std::vector<std::string> names;
  while (!text.empty()) {
    const std::string_view name = text.substr(0, text.find_first_of(" ,\t\n"));
    text.remove_prefix(std::min(name.size() + 1, text.size()));
    if (!name.empty()) names.emplace_back(name);
  }
  const auto changed = with_house_rules(variant, names);
  return changed ? *changed : nullptr;
}

records::Study::Tag naming_tag(const Variant& variant) {
  const auto found =
      std::ranges::find(game_types, &without_house_rules(variant), &Numbered::variant);
  if (found == game_types.end()) {
    return {"Variant", std::string(variant.name), records::Field::variant};
  }
  return {"GameType", std::to_string(found->number), records::Field::game_type};
}

void name_variant(std::vector<records::Study::Tag>& tags, const Variant& variant) {
  using records::Field;
  const auto field_of = [](const records::Study::Tag& tag) {
    return records::field_named(tag.name);
  };
  const records::Study::Tag naming = naming_tag(variant);
  if (naming.field == Field::variant) {
    std::erase_if(tags, [&](const records::Study::Tag& tag) {
      return field_of(tag) == Field::game_type || field_of(tag) == Field::variant;
    });
  }
  if (std::ranges::count(tags, naming.field, field_of) == 0) tags.push_back(naming);
}

std::string game_type_text(const Variant& variant, std::string_view text) {
  std::string spelt(take_field(text));
  if (variant_numbered(spelt) == nullptr || spelt == "99") spelt = naming_tag(variant).value;
  while (!text.empty()) {
    spelt += ',';
    for (const char letter : take_field(text)) spelt += upper_case(letter);
  }
  return spelt;
}

records::Scoring scoring_of(const Variant& variant) {
  const bool doubles = variant.id == international.id || variant.id == canadian.id;
  return doubles ? records::Scoring::two_points : records::Scoring::one_point;
}

}  // namespace crownhead::pdn
