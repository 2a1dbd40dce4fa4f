// A thread that brings finished matches into the explorer, and keeps their index up to date.
#pragma once

#include <thread>

#include "server/http/call.hpp"

namespace crownhead::http {

class Shelver {
 public:
  explicit Shelver(store::SqlStore& store);

 private:
  std::jthread thread_;
};

// For a handler, so that a match which has just ended is in its answer.
void shelve_latest(Context& context);

}  // namespace crownhead::http
