// The only addresses to which this server posts. An endpoint is a user's text, so it is read by
// the same parser that will connect to it.
#pragma once

#include <span>
#include <string>

#include "base/result.hpp"

namespace crownhead::push {

// The endpoint's host, with its port unless that is 443. Fails with "bad_subscription" unless it
// is an HTTPS address at one of `services`, in which "*.example.org" stands for all below that.
Result<std::string> service_of(const std::string& endpoint, std::span<const std::string> services);

}  // namespace crownhead::push
