#include <algorithm>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>

#include "base/text.hpp"
#include "net/connection.hpp"

namespace crownhead::net {
namespace {

namespace http = boost::beast::http;

constexpr Millis time_for_a_request = 30s;
constexpr Millis time_for_a_response = 60s;
constexpr Millis time_to_say_goodbye = 2s;
constexpr std::uint32_t largest_header = 16384;

using Incoming = http::request<http::string_body>;

Result<Request> request_of(Incoming& incoming, const std::string& address) {
  const auto url = boost::urls::parse_origin_form(incoming.target());
  if (!url) return Error{"bad_request", "The address is not a valid URL."};

  Request request{.body = std::move(incoming.body()), .address = address};
  request.method = incoming.method() == http::verb::head ? "GET" : incoming.method_string();
  for (std::string segment : url->segments()) {
    if (!segment.empty()) request.path.push_back(std::move(segment));
  }
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  for (const auto& field : incoming) {
    std::string name(field.name_string());
    std::ranges::transform(name, name.begin(), lower_case);
    request.headers[name] = field.value();
  }
  return request;
}

// Nothing if the client simply went away.
std::optional<Error> fault_of(error_code failure, const service::Limits& limits) {
  if (failure == http::error::body_limit) {
    return Error{"too_large",
                 "A body may have at most " + std::to_string(limits.body_bytes) + " bytes."};
  }
  if (failure == http::error::header_limit) {
    return Error{"too_large",
                 "The headers may have at most " + std::to_string(largest_header) + " bytes."};
  }
  const bool of_http = failure.category() == error_code(http::error::bad_target).category();
  if (!of_http || failure == http::error::end_of_stream) return std::nullopt;
  return Error{"bad_request", "This is not a valid HTTP request: " + failure.message() + "."};
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Shared& shared, TcpSocket socket, std::string address)
      : shared_(shared),
        socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        address_(std::move(address)) {}

  void read() {
    parser_.emplace();
    parser_->header_limit(largest_header);
    parser_->body_limit(static_cast<std::uint64_t>(shared_.limits().body_bytes));
    allow(time_for_a_request);
    http::async_read(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](error_code failure, std::size_t) { self->was_read(failure); });
  }

 private:
  void allow(Millis time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code replaced) {
      const auto self = weak.lock();
      if (self && !replaced) self->socket_.close();
    });
  }

  void was_read(error_code failure) {
    if (shared_.stopping()) return;
    timer_.cancel();
    keep_alive_ = false;
    if (failure) {
      if (const auto fault = fault_of(failure, shared_.limits()))
        send(shared_.site.refuse(*fault));
      return;
    }
    Incoming& incoming = parser_->get();
    keep_alive_ = incoming.keep_alive();
    auto request = request_of(incoming, address_);
    if (!request) return send(shared_.site.refuse(request.error()));

    ++shared_.unfinished;
    if (boost::beast::websocket::is_upgrade(incoming)) return upgrade(*request);
    shared_.site.handle(*std::move(request), [self = shared_from_this()](Response response) {
      self->send(std::move(response));
      self->shared_.finish_one();
    });
  }

  void upgrade(const Request& request) {
    shared_.site.admit(
        request, [self = shared_from_this(), headers = request.headers](Admission admission) {
          if (auto* refusal = std::get_if<Response>(&admission)) {
            self->send(std::move(*refusal));
          } else if (!self->shared_.stopping()) {
            serve_socket(self->shared_, std::move(self->socket_), headers, std::get<0>(admission));
          }
          self->shared_.finish_one();
        });
  }

  void send(Response response) {
    outgoing_ = {};
    outgoing_.version(parser_->get().version());
    outgoing_.result(response.status);
    outgoing_.keep_alive(keep_alive_);
    if (!response.content_type.empty()) {
      outgoing_.set(http::field::content_type, response.content_type);
    }
    for (const auto& [name, value] : response.headers) outgoing_.insert(name, value);
    outgoing_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) outgoing_.body() = std::move(response.body);

    allow(time_for_a_response);
    http::async_write(socket_, outgoing_,
                      [self = shared_from_this()](error_code failure, std::size_t) {
                        if (!failure) self->was_sent();
                      });
  }

  void was_sent() {
    outgoing_ = {};
    if (keep_alive_) return read();
    error_code already_gone;
    std::ignore = socket_.shutdown(TcpSocket::shutdown_send, already_gone);
    allow(time_to_say_goodbye);
    discard_the_rest();
  }

  // Closing with unread input would reset the connection, and the client might lose the answer.
  void discard_the_rest() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(largest_header),
                            [self = shared_from_this()](error_code ended, std::size_t) {
                              if (!ended) self->discard_the_rest();
                            });
  }

  Shared& shared_;
  TcpSocket socket_;
  Timer timer_;
  std::string address_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> outgoing_;
  bool keep_alive_ = false;
};

}  // namespace

void serve_http(Shared& shared, TcpSocket socket) {
  error_code gone;
  const auto peer = socket.remote_endpoint(gone);
  if (gone || socket.set_option(asio::ip::tcp::no_delay(true), gone)) return;
  std::make_shared<HttpConnection>(shared, std::move(socket), peer.address().to_string())->read();
}

}  // namespace crownhead::net
