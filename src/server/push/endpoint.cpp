#include "server/push/endpoint.hpp"

#include <algorithm>
#include <memory>

#include <curl/curl.h>

#include "base/text.hpp"

namespace crownhead::push {
namespace {

constexpr std::size_t longest_endpoint = 2048;

// Empty if it has none.
std::string part_of(CURLU* url, CURLUPart part, unsigned flags = 0) {
  char* found = nullptr;
  curl_url_get(url, part, &found, flags);
  const std::unique_ptr<char, decltype(&curl_free)> text(found, curl_free);
  return text ? text.get() : "";
}

bool covers(std::string_view listed, std::string_view service) {
  if (!listed.starts_with("*.")) return equal_ignoring_case(listed, service);
  listed.remove_prefix(1);
  return service.size() > listed.size() &&
         equal_ignoring_case(listed, service.substr(service.size() - listed.size()));
}

bool is_visible_ascii(char letter) { return letter > ' ' && letter <= '~'; }

}  // namespace

Result<std::string> service_of(const std::string& endpoint,
                               std::span<const std::string> services) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  const bool is_read =
      endpoint.size() <= longest_endpoint && std::ranges::all_of(endpoint, is_visible_ascii) &&
      curl_url_set(url.get(), CURLUPART_URL, endpoint.c_str(), CURLU_DISALLOW_USER) == CURLUE_OK;
  if (!is_read || part_of(url.get(), CURLUPART_SCHEME) != "https") {
    return Error{"bad_subscription", "The endpoint must be an HTTPS address.", because("address")};
  }
  std::string service = part_of(url.get(), CURLUPART_HOST);
  std::ranges::transform(service, service.begin(), lower_case);
  const std::string port = part_of(url.get(), CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
  if (!port.empty()) service += ":" + port;
  if (std::ranges::any_of(services, [&](const auto& listed) { return covers(listed, service); })) {
    return service;
  }
  return Error{"bad_subscription",
               "This site does not post to the push service " + in_quotes(service) + ".",
               because("service", {{"text", excerpt_of(service)}})};
}

}  // namespace crownhead::push
