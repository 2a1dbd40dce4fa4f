// A part of a long list.
#pragma once

#include <cstdint>
#include <vector>

namespace crownhead::store {

struct Window {
  std::int64_t offset = 0;
  std::int64_t limit = 0;
};

template <typename Item>
struct Page {
  std::vector<Item> items;
  std::int64_t total = 0;  // of the whole list
};

}  // namespace crownhead::store
