#include "server/push/posts.hpp"

#include <algorithm>
#include <map>

#include <curl/curl.h>

namespace crownhead::push {
namespace {

struct Transfer {
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr,
                                                                      curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy{curl_easy_init(), curl_easy_cleanup};
  std::function<void(const Outcome&)> done;
};

std::size_t discard(char* /*data*/, std::size_t size, std::size_t count, void* /*to*/) {
  return size * count;
}

Outcome outcome_of(CURL* easy, CURLcode code) {
  Outcome outcome{.fault = code == CURLE_OK ? "" : curl_easy_strerror(code)};
  curl_off_t seconds = 0;
  curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &outcome.status);
  curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &seconds);
  outcome.retry_after = std::chrono::seconds{std::clamp<curl_off_t>(seconds, 0, 24h / 1s)};
  return outcome;
}

}  // namespace

struct Posts::Parts {
  std::string ca_file;
  CURLM* multi = nullptr;
  std::map<CURL*, Transfer> transfers;
};

Posts::Posts(std::string ca_file) : parts_(std::make_unique<Parts>()) {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  parts_->ca_file = std::move(ca_file);
  parts_->multi = curl_multi_init();
}

Posts::~Posts() {
  for (const auto& [easy, transfer] : parts_->transfers) {
    curl_multi_remove_handle(parts_->multi, easy);
  }
  parts_->transfers.clear();
  curl_multi_cleanup(parts_->multi);
}

void Posts::start(const Post& post, std::function<void(const Outcome&)> done) {
  Transfer transfer{.done = std::move(done)};
  for (const std::string& header : post.headers) {
    transfer.headers.reset(curl_slist_append(transfer.headers.release(), header.c_str()));
  }
  CURL* easy = transfer.easy.get();
  curl_easy_setopt(easy, CURLOPT_URL, post.url.c_str());
  curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "https");
  curl_easy_setopt(easy, CURLOPT_HTTPHEADER, transfer.headers.get());
  curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE, static_cast<long>(post.body.size()));
  curl_easy_setopt(easy, CURLOPT_COPYPOSTFIELDS, post.body.data());
  curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, discard);
  curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, static_cast<long>(patience.count()));
  curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
  if (!parts_->ca_file.empty()) curl_easy_setopt(easy, CURLOPT_CAINFO, parts_->ca_file.c_str());
  curl_multi_add_handle(parts_->multi, easy);
  parts_->transfers.emplace(easy, std::move(transfer));
}

std::size_t Posts::under_way() const { return parts_->transfers.size(); }

void Posts::work(Millis longest) {
  int count = 0;
  curl_multi_poll(parts_->multi, nullptr, 0, static_cast<int>(longest.count()), nullptr);
  curl_multi_perform(parts_->multi, &count);
  while (const CURLMsg* message = curl_multi_info_read(parts_->multi, &count)) {
    CURL* easy = message->easy_handle;
    const Outcome outcome = outcome_of(easy, message->data.result);
    curl_multi_remove_handle(parts_->multi, easy);
    parts_->transfers.extract(easy).mapped().done(outcome);
  }
}

void Posts::wake() { curl_multi_wakeup(parts_->multi); }

}  // namespace crownhead::push
