// An error as application/problem+json (RFC 9457).
#pragma once

#include "net/http.hpp"

namespace crownhead::api {

net::Response problem(const Error& error);

}  // namespace crownhead::api
