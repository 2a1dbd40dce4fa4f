// A server's start and its draining stop, as its log, its supervisor and its balancer see them.
#pragma once

#include <optional>

#include "api/janitor.hpp"
#include "net/ticker.hpp"

namespace crownhead::cli {

class Lifecycle {
 public:
  // From here on, SIGTERM or SIGINT leads to the end of the loop.
  Lifecycle(api::Context& context, net::Server& server);

  // Takes connections, and says so.
  void serve(net::Site& site);

 private:
  void give_notice();
  void drain();

  api::Context& context_;
  net::Server& server_;
  std::optional<api::Janitor> janitor_;
  std::optional<net::Ticker> watchdog_;
  std::optional<net::Ticker> notice_;
  std::optional<net::Ticker> patience_;
};

}  // namespace crownhead::cli
