#include "site/match/start.hpp"

#include <array>

#include <sodium.h>

namespace crownhead::match {
namespace {

std::string commitment_to(const game::Seed& seed) {
  const std::string digits = seed.text();
  std::array<unsigned char, sizeof seed> bytes{};
  sodium_hex2bin(bytes.data(), bytes.size(), digits.data(), digits.size(), nullptr, nullptr,
                 nullptr);
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  std::array<char, 2 * hash.size() + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), hash.data(), hash.size());
}

}  // namespace

std::string draw_position(const game::Game& game, const Entropy& entropy) {
  if (game.description().start != game::Start::drawn) return {};
  return game.draw(game::Seed::draw(entropy), 2, {});
}

Deal draw_deal(const game::Game& game, const Entropy& entropy) {
  if (!game.is_dealt()) return {};
  const auto seed = game::Seed::draw(entropy);
  return {seed.text(), commitment_to(seed)};
}

bool has_a_sound_deal(const Terms& terms, const game::Game& game) {
  if (!game.is_dealt()) return terms.deal == Deal{};
  const auto seed = game::Seed::parse(terms.deal.seed);
  return seed && commitment_to(*seed) == terms.deal.commitment && terms.position.empty();
}

std::string start_of(const Terms& terms, const game::Game& game) {
  if (!game.is_dealt()) return terms.position;
  return game.draw(*game::Seed::parse(terms.deal.seed), terms.seats, terms.options);
}

}  // namespace crownhead::match
