#include "server/library/segment.hpp"

#include <algorithm>
#include <cstring>
#include <span>

namespace crownhead::library {
namespace {

using Visit = SegmentBuilder::Visit;
using Counts = std::array<std::uint16_t, 4>;

// What one of SQLite's pages holds.
constexpr std::size_t page_bytes = 4000;

template <typename Value>
void put_bytes(std::string& bytes, Value value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename Value>
bool take_bytes(std::string_view& bytes, Value& value) {
  if (bytes.size() < sizeof value) return false;
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
  return true;
}

// Takes the first visits off `rest`, as far as they are alike.
std::span<const Visit> take_alike(std::span<const Visit>& rest, const auto& property) {
  const auto end = std::ranges::find_if(
      rest, [&](const Visit& visit) { return property(visit) != property(rest.front()); });
  const std::span alike(rest.begin(), end);
  rest = {end, rest.end()};
  return alike;
}

void put_entry(std::string& bytes, std::span<const Visit> visits) {
  const auto examples = visits.last(std::min(visits.size(), most_examples));
  put_bytes(bytes, visits.front().edge);
  put_bytes(bytes, static_cast<std::uint8_t>(examples.size()));
  if (examples.size() == most_examples) {
    Counts counts{};
    for (const Visit& visit : visits) ++counts[visit.game & 3];
    put_bytes(bytes, counts);
  }
  for (const Visit& visit : examples) put_bytes(bytes, visit.game);
}

}  // namespace

void SegmentBuilder::add(const Opening& opening) {
  const auto game = static_cast<std::uint32_t>(opening.id - first_) << 2 |
                    (static_cast<std::uint32_t>(opening.score) & 3);
  for (const Edge edge : opening.edges) visits_.push_back({edge, game});
}

std::vector<IndexPage> SegmentBuilder::pages() && {
  const auto order = [](const Visit& visit) { return std::pair(Edge{visit.edge}, +visit.game); };
  std::ranges::sort(visits_, {}, order);
  visits_.erase(std::ranges::unique(visits_, {}, order).begin(), visits_.end());

  std::vector<IndexPage> pages;
  std::string entries;
  for (std::span<const Visit> rest = visits_; !rest.empty();) {
    const PositionKey position = position_of(rest.front().edge);
    entries.clear();
    for (auto here = take_alike(rest, [](const Visit& visit) { return position_of(visit.edge); });
         !here.empty();) {
      put_entry(entries, take_alike(here, [](const Visit& visit) { return visit.edge; }));
    }
    if (pages.empty() || pages.back().entries.size() + entries.size() > page_bytes) {
      pages.emplace_back().entries.reserve(page_bytes);
    }
    pages.back().last_position = position;
    pages.back().entries += entries;
  }
  return pages;
}

bool count_page(Tally& tally, PositionKey position, std::string_view entries, GameId first) {
  while (!entries.empty()) {
    Edge edge{};
    std::uint8_t examples = 0;
    Counts counts{};
    if (!take_bytes(entries, edge) || !take_bytes(entries, examples)) return false;
    const bool has_counts = examples == most_examples;
    if (has_counts && !take_bytes(entries, counts)) return false;
    MoveTally* const move = position_of(edge) == position ? &tally[move_of(edge)] : nullptr;
    for (std::uint32_t game = 0; examples > 0; --examples) {
      if (!take_bytes(entries, game)) return false;
      if (!has_counts) ++counts[game & 3];
      if (move != nullptr) move->add_example(first + (game >> 2));
    }
    if (move == nullptr) continue;
    std::ranges::transform(move->by_score, counts, move->by_score.begin(), std::plus());
  }
  return true;
}

}  // namespace crownhead::library
