// A thread that forgets guests who never played, expired sessions, and old chat, letters and
// reports, a few at a time so that no move waits for it.
#pragma once

#include <thread>
#include <vector>

#include "server/http/call.hpp"

namespace crownhead::http {

class Janitor {
 public:
  explicit Janitor(Context& context);

 private:
  void work(const std::stop_token& stop);
  int sweep_guests(const std::stop_token& stop);
  int sweep_sessions(const std::stop_token& stop);
  void sweep_words(const std::stop_token& stop);

  Context& context_;
  std::jthread thread_;
};

}  // namespace crownhead::http
