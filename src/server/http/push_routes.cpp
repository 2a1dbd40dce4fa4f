// A browser's subscription to Web Push.
#include "base/text.hpp"
#include "server/http/caller.hpp"
#include "server/http/routes.hpp"
#include "server/push/endpoint.hpp"
#include "server/push/keys.hpp"
#include "server/store/pushes.hpp"

namespace crownhead::http {
namespace {

// It is made when it is first asked for.
Result<std::string> push_key(const Call& call) {
  const auto known = call.context.store.read([](store::Connection& db) {
    return Result<std::optional<std::string>>(store::find_push_key(db));
  });
  if (!known) return known.error();
  if (*known) return **known;
  return call.context.store.write([fresh = push::new_private_key()](store::Connection& db) {
    return Result<std::string>(store::keep_push_key(db, fresh));
  });
}

Answer own_subscription(const Call& call) {
  const auto endpoint = read_as_caller(
      call, Needs::any_player,
      [](store::Connection& db, const service::Identity& caller) -> Result<json::value> {
        for (const store::Subscription& one : store::load_subscriptions(db, caller.profile.id)) {
          if (one.session == caller.session) return json::value(one.endpoint);
        }
        return json::value();
      });
  if (!endpoint) return endpoint.error();
  if (call.context.settings.push.services.texts.empty()) {
    return json_response({{"key", nullptr}, {"endpoint", nullptr}});
  }
  const auto key = push_key(call);
  if (!key) return key.error();
  return json_response({{"key", push::public_key_of(*key)}, {"endpoint", *endpoint}});
}

// As a browser's `PushSubscription.toJSON()` has it.
Result<store::Subscription> read_subscription(const Call& call) {
  const auto body = call.body();
  if (!body) return body.error();
  protocol::Fields fields(*body, "bad_request");
  store::Subscription given{.endpoint = fields.text("endpoint"), .made_at = call.now()};
  const json::value* object = fields.find("keys");
  if (!object || !object->is_object()) fields.fail("keys", "an object");
  if (fields.fault()) return *fields.fault();

  protocol::Fields keys(object->get_object(), "bad_request");
  given.public_key = keys.text("p256dh");
  given.secret = keys.text("auth");
  given.service =
      keys.unwrap(push::service_of(given.endpoint, call.context.settings.push.services.texts));
  keys.unwrap(push::encrypt("", given.public_key, given.secret));
  if (keys.fault()) return *keys.fault();
  given.site = "https://" + excerpt_of(call.request.header("host"));
  return given;
}

Answer subscribe(const Call& call) {
  auto given = read_subscription(call);
  return write_as_caller(call, Needs::any_player,
                         [&](store::Connection& db, const service::Identity& caller) -> Answer {
                           if (!given) return given.error();
                           given->session = caller.session;
                           store::add_subscription(db, caller.profile.id, *given);
                           return json_response({});
                         });
}

Answer unsubscribe(const Call& call) {
  return write_as_caller(call, Needs::any_player,
                         [](store::Connection& db, const service::Identity& caller) -> Answer {
                           store::remove_subscription(db, caller.session);
                           return json_response({});
                         });
}

}  // namespace

Routes push_routes() {
  return {
      {"GET", "/api/v1/me/push", own_subscription},
      {"PUT", "/api/v1/me/push", subscribe},
      {"DELETE", "/api/v1/me/push", unsubscribe},
  };
}

}  // namespace crownhead::http
