#include "api/credentials.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace crownhead::api {
namespace {

constexpr std::string_view bearer = "Bearer ";
constexpr std::string_view cookie_prefix = "crownhead_session=";

// The longest that browsers keep a cookie.
constexpr std::chrono::seconds cookie_life = std::chrono::days{400};

std::string_view cookie_of(const net::Request& request) {
  std::string_view rest = request.header("cookie");
  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find(';'), rest.size());
    const std::string_view cookie = trimmed(rest.substr(0, end));
    if (cookie.starts_with(cookie_prefix)) return cookie.substr(cookie_prefix.size());
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return {};
}

}  // namespace

bool has_bearer_token(const net::Request& request) {
  return equal_ignoring_case(request.header("authorization").substr(0, bearer.size()), bearer);
}

std::string_view token_of(const net::Request& request) {
  if (!has_bearer_token(request)) return cookie_of(request);
  return trimmed(request.header("authorization").substr(bearer.size()));
}

void set_session_cookie(net::Response& response, const net::Request& request,
                        std::string_view token) {
  const bool behind_tls = request.secure || request.header("origin").starts_with("https:");
  response.headers.emplace_back(
      "Set-Cookie",
      fmt::format("{}{}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_prefix, token,
                  token.empty() ? 0 : cookie_life.count(), behind_tls ? "; Secure" : ""));
}

Result<> check_origin(const net::Request& request) {
  const std::string_view origin = request.header("origin");
  if (origin.empty()) return Done{};
  const std::size_t scheme = origin.find("://");
  if (scheme != std::string_view::npos &&
      equal_ignoring_case(origin.substr(scheme + 3), request.header("host"))) {
    return Done{};
  }
  return Error{"bad_origin", "This request comes from another site, " + in_quotes(origin) + "."};
}

}  // namespace crownhead::api
