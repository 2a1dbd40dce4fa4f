#include "server/http/call.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/number.hpp"

namespace crownhead::http {
namespace {

constexpr std::int64_t usual_page = 20;
constexpr std::int64_t largest_page = 100;
constexpr std::int64_t furthest_offset = 1'000'000'000;

template <typename Number>
Result<Number> number_in(std::string_view name, std::string_view text, Number least, Number most) {
  const auto number = parse_number<Number>(text);
  if (number && *number >= least && *number <= most) return *number;
  return Error{"bad_query",
               fmt::format("The parameter \"{}\" must be a {}number from {} to {}.", name,
                           std::is_integral_v<Number> ? "whole " : "", least, most)};
}

}  // namespace

std::string_view Call::query(std::string_view name) const {
  const auto found = request.query.find(name);
  return found == request.query.end() ? std::string_view() : found->second;
}

Result<std::int64_t> Call::whole_query(std::string_view name, std::int64_t least,
                                       std::int64_t most,
                                       std::optional<std::int64_t> fallback) const {
  if (fallback && query(name).empty()) return *fallback;
  return number_in(name, query(name), least, most);
}

Result<double> Call::number_query(std::string_view name, double least, double most) const {
  return number_in(name, query(name), least, most);
}

Result<std::optional<std::size_t>> Call::choice_query(
    std::string_view name, std::span<const std::string_view> words) const {
  if (query(name).empty()) return std::optional<std::size_t>();
  const auto found = std::ranges::find(words, query(name));
  if (found != words.end()) return std::optional<std::size_t>(found - words.begin());
  return Error{"bad_query", fmt::format("The parameter \"{}\" must be one of {}.", name,
                                        fmt::join(words, ", "))};
}

Result<Page> Call::page() const {
  const auto offset = whole_query("offset", 0, furthest_offset, 0);
  if (!offset) return offset.error();
  const auto limit = whole_query("limit", 1, largest_page, usual_page);
  if (!limit) return limit.error();
  return Page{static_cast<std::size_t>(*offset), static_cast<std::size_t>(*limit)};
}

Result<> Call::refresh(PlayerId player) const {
  return ask<Done>(
      [player](service::Service& service, const auto& done) { service.refresh(player, done); });
}

net::Response json_response(const json::object& body) {
  return {
      .content_type = "application/json",
      .body = protocol::to_text(body),
      .headers = {{"Cache-Control", "no-store"}},
  };
}

net::Response attachment(const std::string& name, std::string_view type, std::string text) {
  return {
      .content_type = std::string(type) + "; charset=utf-8",
      .body = std::move(text),
      .headers = {{"Content-Disposition", "attachment; filename=\"crownhead-" + name + "\""},
                  {"Cache-Control", "no-store"}},
  };
}

}  // namespace crownhead::http
