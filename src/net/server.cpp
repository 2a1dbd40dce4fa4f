#include "net/server.hpp"

#include <spdlog/spdlog.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "net/connection.hpp"

namespace crownhead::net {
namespace {

using asio::ip::tcp;

// When files run out, accepting again at once would only spin.
constexpr Millis rest_after_failure = 100ms;

Result<tcp::endpoint> endpoint_of(asio::io_context& context, std::string_view text) {
  const Error malformed{"bad_address",
                        in_quotes(text) + " is not HOST:PORT, such as 127.0.0.1:8080."};
  const auto colon = text.rfind(':');
  if (colon == std::string_view::npos) return malformed;
  const auto port = parse_number<std::uint16_t>(text.substr(colon + 1));
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (!port || host.empty()) return malformed;

  error_code unknown;
  const auto found = tcp::resolver(context).resolve(host, "0", tcp::resolver::passive, unknown);
  if (unknown) return Error{"cannot_listen", "The host " + in_quotes(host) + " is not known."};
  return tcp::endpoint(found.begin()->endpoint().address(), *port);
}

Error cannot_listen(std::string_view address, error_code cause) {
  const std::string why = cause == asio::error::address_in_use
                              ? "the port is already in use. Stop the program that has it, or "
                                "choose another with --listen HOST:PORT"
                              : cause.message();
  return {"cannot_listen", "Can't listen on " + std::string(address) + ": " + why + "."};
}

}  // namespace

struct Server::Parts {
  explicit Parts(asio::io_context& context) : acceptor(context), rest(context) {}

  asio::basic_socket_acceptor<tcp, Executor> acceptor;
  Timer rest;
  std::optional<Shared> shared;
};

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Server::~Server() = default;

Result<std::unique_ptr<Server>> Server::listen(Loop& loop, std::string_view host_and_port) {
  const auto endpoint = endpoint_of(loop.context(), host_and_port);
  if (!endpoint) return endpoint.error();
  auto parts = std::make_unique<Parts>(loop.context());
  try {
    parts->acceptor.open(endpoint->protocol());
    parts->acceptor.set_option(asio::socket_base::reuse_address(true));
    parts->acceptor.bind(*endpoint);
    parts->acceptor.listen();
  } catch (const boost::system::system_error& failure) {
    return cannot_listen(host_and_port, failure.code());
  }
  return std::unique_ptr<Server>(new Server(std::move(parts)));
}

std::string Server::url() const {
  const tcp::endpoint endpoint = parts_->acceptor.local_endpoint();
  const std::string host = endpoint.address().to_string();
  return fmt::format("http://{}:{}", endpoint.address().is_v6() ? "[" + host + "]" : host,
                     endpoint.port());
}

void Server::serve(Site& site, service::Service& service) {
  if (!parts_->acceptor.is_open()) return;
  parts_->shared.emplace(Shared{site, service});
  accept();
}

void Server::accept() {
  parts_->acceptor.async_accept([this](error_code failure, TcpSocket socket) {
    if (!parts_->acceptor.is_open()) return;
    if (!failure) {
      serve_http(*parts_->shared, std::move(socket));
      return accept();
    }
    spdlog::warn("a connection could not be accepted: {}", failure.message());
    parts_->rest.expires_after(rest_after_failure);
    parts_->rest.async_wait([this](error_code) { accept(); });
  });
}

void Server::stop(std::function<void()> drained) {
  parts_->acceptor.close();
  if (!parts_->shared) return drained();
  Shared& shared = *parts_->shared;
  shared.drained = std::move(drained);
  ++shared.unfinished;
  shared.service.stop();
  shared.finish_one();
}

}  // namespace crownhead::net
