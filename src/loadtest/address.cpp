#include "loadtest/address.hpp"

#include <cerrno>
#include <cstring>
#include <system_error>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "base/number.hpp"
#include "base/text.hpp"

namespace crownhead::loadtest {
namespace {

std::optional<sockaddr_storage> loopback_place(std::string_view host, std::uint16_t port) {
  sockaddr_storage place{};
  if (host.starts_with('[') && host.ends_with(']')) {
    sockaddr_in6 six{.sin6_family = AF_INET6, .sin6_port = htons(port)};
    const std::string number(host.substr(1, host.size() - 2));
    if (inet_pton(AF_INET6, number.c_str(), &six.sin6_addr) != 1) return std::nullopt;
    if (!IN6_IS_ADDR_LOOPBACK(&six.sin6_addr)) return std::nullopt;
    std::memcpy(&place, &six, sizeof six);
    return place;
  }
  sockaddr_in four{.sin_family = AF_INET, .sin_port = htons(port)};
  const std::string number(equal_ignoring_case(host, "localhost") ? "127.0.0.1" : host);
  if (inet_pton(AF_INET, number.c_str(), &four.sin_addr) != 1) return std::nullopt;
  if (ntohl(four.sin_addr.s_addr) >> 24 != IN_LOOPBACKNET) return std::nullopt;
  std::memcpy(&place, &four, sizeof four);
  return place;
}

}  // namespace

Result<Address> Address::parse(std::string_view text) {
  std::string_view rest = trimmed(text);
  for (const std::string_view scheme : {"http://", "ws://"}) {
    if (rest.starts_with(scheme)) rest.remove_prefix(scheme.size());
  }
  if (rest.ends_with('/')) rest.remove_suffix(1);
  const auto colon = rest.rfind(':');
  const auto port = parse_number<std::uint16_t>(rest.substr(colon + 1));
  if (colon == std::string_view::npos || !port || rest.find('/') != std::string_view::npos) {
    return Error{"bad_address", in_quotes(text) + " is not like http://127.0.0.1:8080."};
  }
  const auto place = loopback_place(rest.substr(0, colon), *port);
  if (!place) {
    return Error{"not_loopback",
                 "A load test goes only to this machine's loopback (localhost, "
                 "127.x.x.x or [::1]), and " +
                     in_quotes(text) + " is not that."};
  }
  Address address;
  address.host_and_port_ = rest;
  address.place_ = *place;
  return address;
}

Result<int> Address::connect() const {
  const int made = socket(place_.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (made < 0) return cannot_connect(errno);
  const int yes = 1;
  setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  const auto* place = reinterpret_cast<const sockaddr*>(&place_);
  if (::connect(made, place, sizeof place_) == 0 || errno == EINPROGRESS) return made;
  const int cause = errno;
  close(made);
  return cannot_connect(cause);
}

Error Address::cannot_connect(int cause) const {
  return {"cannot_connect", fmt::format("Can't connect to {}: {}.", host_and_port_,
                                        std::generic_category().message(cause))};
}

}  // namespace crownhead::loadtest
