// Proves small endings drawn, by following every line until a counting rule ends it.
#pragma once

#include <functional>
#include <vector>

#include "engine/search/node.hpp"
#include "engine/search/table.hpp"

namespace crownhead::engine {

// The moves that keep the draw. None if the position is not drawn, or too large to tell, or if
// `must_stop` says so first.
template <typename Bits>
std::vector<Move> prove_draw(const Variant& variant, const Node<Bits>& root, Table& table,
                             const std::function<bool()>& must_stop);

}  // namespace crownhead::engine
