// What this folder's kinds of connection share.
#pragma once

#include <memory>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/net/connection_limiter.hpp"
#include "server/net/http.hpp"
#include "server/service/service.hpp"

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
  Proxies proxies;

  // What a stop waits for: requests in hand and open sockets and, briefly, responses on their way.
  std::size_t unfinished = 0;
  std::size_t sending = 0;
  bool stopping = false;

  // Set aside for the long bodies that are being read or handled. A connection may outlive this.
  std::shared_ptr<std::size_t> upload_bytes = std::make_shared<std::size_t>();

  const service::Limits& limits() const { return service.node().settings.limits; }

  void finish_one() { --unfinished; }
};

void serve_http(Shared& shared, TcpSocket socket, const Address& peer,
                std::unique_ptr<Ticket> ticket);

// Takes over a connection whose `upgrade` request the Site has admitted.
void serve_socket(Shared& shared, TcpSocket socket, const TextMap& upgrade,
                  const std::optional<service::Identity>& identity,
                  std::unique_ptr<Ticket> ticket);

}  // namespace crownhead::net
