// How a request says who sends it, and from which site.
#pragma once

#include <string_view>

#include "net/http.hpp"

namespace crownhead::api {

// From the Authorization header, or else from the cookie. Empty if there is neither.
std::string_view token_of(const net::Request& request);

// Programs send one; browsers send the cookie.
bool has_bearer_token(const net::Request& request);

// An empty token removes the cookie.
void set_session_cookie(net::Response& response, const net::Request& request,
                        std::string_view token);

// Fails with "bad_origin" if a page of another site made the request.
Result<> check_origin(const net::Request& request);

}  // namespace crownhead::api
