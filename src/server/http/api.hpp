// The site over HTTP: finds each request's route and runs it off the game thread.
#pragma once

#include "server/http/routes.hpp"
#include "server/threads/workers.hpp"

namespace crownhead::http {

class Api final : public net::Site {
 public:
  explicit Api(Context& context);

  void handle(net::Request request, std::function<void(net::Response)> respond) override;
  void admit(net::Request upgrade, std::function<void(net::Admission)> decide) override;
  void make_room(const net::Request& request,
                 std::function<void(Result<std::size_t>)> grant) override;
  void produce(const net::Producer& producer, const net::Address& from,
               std::function<void(Result<std::string>)> take) override;
  net::Response refuse(const Error& error, const net::Address& from) override;

 private:
  struct Found {
    const Route* route;
    std::vector<std::string> parameters;
  };

  Result<Found> find_route(const net::Request& request) const;
  Result<> allow(const net::Request& request) const;
  net::Response conclude(const Visit& visit, Answer answer);

  Context& context_;
  Routes routes_;
  threads::Workers ordinary_;
  threads::Workers passwords_;
};

}  // namespace crownhead::http
