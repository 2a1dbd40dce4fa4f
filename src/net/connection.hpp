// What this folder's kinds of connection share.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/http.hpp"
#include "service/service.hpp"

namespace crownhead::net {

namespace asio = boost::asio;
using boost::system::error_code;

// The concrete executor spares every operation a type-erased call.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;

struct Shared {
  Site& site;
  service::Service& service;

  // Requests and sockets that a stop waits for.
  std::size_t unfinished = 0;
  std::function<void()> drained;

  bool stopping() const { return drained != nullptr; }
  const service::Limits& limits() const { return service.node().settings.limits; }

  void finish_one() {
    if (--unfinished == 0 && stopping()) drained();
  }
};

void serve_http(Shared& shared, TcpSocket socket);

// Takes over a connection whose `upgrade` request the Site has admitted.
void serve_socket(Shared& shared, TcpSocket socket, const TextMap& upgrade,
                  const std::optional<service::Identity>& identity);

}  // namespace crownhead::net
