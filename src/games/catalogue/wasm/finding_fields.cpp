#include "games/catalogue/wasm/finding_fields.hpp"

#include <utility>

#include "base/text.hpp"
#include "games/wasm/exchange.hpp"

namespace crownhead::wasm {
namespace {

using review::Grade;

Grade grade_named(std::string_view name) {
  for (int index = 0; index <= static_cast<int>(Grade::blunder); ++index) {
    if (name_of(static_cast<Grade>(index)) == name) return static_cast<Grade>(index);
  }
  return Grade::good;
}

int take_part(std::string_view& parts) { return number_in(take_until(parts, ' ')); }

review::Prospects prospects_in(std::string_view parts) {
  return {take_part(parts), take_part(parts)};
}

std::vector<std::string> moves_in(std::string_view parts) {
  std::vector<std::string> moves;
  while (!parts.empty()) moves.emplace_back(take_until(parts, ' '));
  return moves;
}

std::optional<review::Shot> shot_in(std::string_view parts) {
  if (parts.empty()) return std::nullopt;
  return {{take_part(parts), take_part(parts), take_part(parts) != 0, take_part(parts) != 0}};
}

review::Finding finding_in(std::string_view fields) {
  const auto next = [&] { return take_until(fields, ';'); };
  const auto mover = next() == "white" ? game::Side::white : game::Side::black;
  return {.mover = mover,
          .grade = grade_named(next()),
          .before = for_white(prospects_in(next()), mover),
          .after = for_white(prospects_in(next()), mover),
          .best = moves_in(next()),
          .answer = moves_in(next()),
          .cause = {.missed = shot_in(next()),
                    .allowed = shot_in(next()),
                    .dropped = number_in(next()),
                    .missed_mate = number_in(next()),
                    .allowed_mate = number_in(next()),
                    .loses_material = number_in(next()) != 0}};
}

}  // namespace

std::vector<review::Finding> findings_from_fields(std::string_view text) {
  std::vector<review::Finding> findings;
  while (!text.empty()) {
    review::Finding finding = finding_in(take_until(text, ','));
    if (finding.best.empty()) break;
    findings.push_back(std::move(finding));
  }
  return findings;
}

}  // namespace crownhead::wasm
