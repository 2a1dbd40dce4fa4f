// HTTP requests and responses as plain values, so that routes need not include Beast.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "server/net/addresses.hpp"
#include "server/service/store.hpp"

namespace crownhead::net {

using TextMap = std::map<std::string, std::string, std::less<>>;

struct Request {
  std::string method;             // HEAD arrives as GET
  std::vector<std::string> path;  // its segments, decoded
  TextMap query;
  TextMap headers;  // names in lower case
  std::string body;
  Address peer;         // the other end of the connection
  Address address;      // the client's, also behind a trusted proxy
  bool secure = false;  // a trusted proxy took it over TLS

  // Empty if absent.
  std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

// Gives the next piece of a long body, and an empty one at its end. It may block.
using Producer = std::function<Result<std::string>()>;

struct Response {
  unsigned status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  Producer producer;  // instead of `body`
};

// Who opens a socket (nobody, for a visitor), or the answer that refuses it.
using Admission = std::variant<std::optional<service::Identity>, Response>;

// What the server serves. It is called, and calls back, on the loop's thread.
class Site {
 public:
  virtual ~Site() = default;

  virtual void handle(Request request, std::function<void(Response)> respond) = 0;
  virtual void admit(Request upgrade, std::function<void(Admission)> decide) = 0;

  // The most bytes that a request's body may have, if its headers show that the usual limit may be
  // too low.
  virtual void make_room(const Request& request,
                         std::function<void(Result<std::size_t>)> grant) = 0;

  // Runs the producer once, on another thread.
  virtual void produce(const Producer& producer, const Address& from,
                       std::function<void(Result<std::string>)> take) = 0;

  // For a request that could not be read, or a connection for which there is no room.
  virtual Response refuse(const Error& error, const Address& from) = 0;
};

}  // namespace crownhead::net
