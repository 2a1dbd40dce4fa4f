#include <set>

#include <gmock/gmock.h>

#include "server/protocol/commands.hpp"
#include "server/protocol/stored_event.hpp"

namespace crownhead::protocol {
namespace {

using testing::HasSubstr;

std::string fault_in(const std::string& frame) {
  const auto command = read_frame(frame).command;
  return command ? "none" : std::string(command.error().code) + ": " + command.error().message;
}

TEST(Frame, MustBeOneShallowJsonObject) {
  for (const char* frame : {"", "{", "[]", "7", "{} {}", "{\"id\":\"\xff\"}"}) {
    EXPECT_THAT(fault_in(frame), HasSubstr("bad_json")) << frame;
  }
  EXPECT_THAT(fault_in(std::string(2000, '[')), HasSubstr("nested more than 16"));
}

TEST(Frame, AFaultNamesItsFieldAndKeepsTheId) {
  EXPECT_THAT(fault_in(R"({"type":"unseek"})"), HasSubstr("\"id\" is missing"));
  EXPECT_EQ(read_frame(R"({"id":2e308,"type":"unseek"})").id, nullptr);
  EXPECT_THAT(fault_in(R"({"id":1,"type":"dance"})"), HasSubstr("\"dance\""));
  EXPECT_THAT(fault_in(R"({"id":1,"type":"seek","game":8})"), HasSubstr("\"game\" must be"));
  EXPECT_THAT(fault_in(R"({"id":1,"type":"move","match":"abcdefabcdef","ply":-1,"move":"1-5"})"),
              HasSubstr("\"ply\" must be a whole number"));
  EXPECT_THAT(fault_in(R"({"id":1,"type":"challenge","game":"pool","clock":"1+0","seats":7})"),
              HasSubstr("\"seats\" must be"));
  EXPECT_EQ(read_frame(R"({"id":"a7","type":"dance"})").id, "a7");
}

TEST(Frame, ABadAmountIsRefusedWithItsReason) {
  const auto backing = [](const std::string& coins) {
    return fault_in(R"({"id":1,"type":"back","match":"abcdefabcdef","seat":0,"coins":)" + coins +
                    "}");
  };
  EXPECT_EQ(backing("25"), "none");
  EXPECT_EQ(backing("25.0"), "none");
  EXPECT_THAT(backing("0"), HasSubstr("zero"));
  EXPECT_THAT(backing("-5"), HasSubstr("negative"));
  EXPECT_THAT(backing("2.5"), HasSubstr("whole"));
  EXPECT_THAT(backing("18446744073709551615"), HasSubstr("too large"));
  EXPECT_THAT(backing("1e300"), HasSubstr("too large"));
  EXPECT_THAT(backing("\"25\""), HasSubstr("as a number"));
}

// The stored form of each kind of event. These texts are in databases: add to them, but never
// change one.
const std::vector<std::pair<std::string, std::string>> stored{
    {"created",
     R"({"game":"pool","bank_ms":1,"increment_ms":2,"stake":3,"rated":true,"listed":false,)"
     R"("position":"W:W5:B1","code":"ACDEFH","ready_ms":4,"countdown_ms":5,"first_move_ms":6,)"
     R"("reconnect_ms":7,"resume_ms":8,"rematch_ms":9,"challenge_ms":10,"draw_offer_moves":11,)"
     R"("backing_plies":12,"lag_quota_ms":13,"lag_refill_ms":14})"},
    {"created",
     R"({"game":"pool","bank_ms":1,"increment_ms":2,"stake":3,"rated":true,"listed":false,)"
     R"("position":"W:W5:B1","code":"ACDEFH","ready_ms":4,"countdown_ms":5,"first_move_ms":6,)"
     R"("reconnect_ms":7,"resume_ms":8,"rematch_ms":9,"challenge_ms":10,"draw_offer_moves":11,)"
     R"("backing_plies":12,"lag_quota_ms":13,"lag_refill_ms":14,"edition":2})"},
    {"created",
     R"({"game":"pool","bank_ms":1,"increment_ms":2,"stake":3,"rated":false,"listed":false,)"
     R"("position":"","code":"ACDEFH","ready_ms":4,"countdown_ms":5,"first_move_ms":6,)"
     R"("reconnect_ms":7,"resume_ms":8,"rematch_ms":9,"challenge_ms":10,"draw_offer_moves":11,)"
     R"("backing_plies":12,"lag_quota_ms":13,"lag_refill_ms":14,"waits_for_maker":true})"},
    {"seated", R"({"seat":1,"player":7,"rating":1.5E3,"provisional":true})"},
    {"unseated", R"({"seat":4})"},
    {"withdrew", R"({"seat":5,"reason":"abandonment"})"},
    {"ready", R"({"seat":1})"},
    {"countdown_started", "{}"},
    {"play_started", "{}"},
    {"moved", R"({"seat":0,"move":"11-15","time_ms":812,"lag_ms":40})"},
    {"left", R"({"seat":1})"},
    {"returned", R"({"seat":1})"},
    {"paused", "{}"},
    {"resumed", "{}"},
    {"draw_offered", R"({"seat":1})"},
    {"draw_declined", R"({"seat":0})"},
    {"take_back_asked", R"({"seat":0})"},
    {"take_back_declined", R"({"seat":1})"},
    {"took_back", R"({"seat":1,"ply":4})"},
    {"backed", R"({"backer":9,"seat":1,"coins":25,"key":"k"})"},
    {"finished", R"({"winner":1,"reason":"timeout"})"},
    {"finished", R"({"reason":"agreement"})"},
    {"cancelled", R"({"by":0,"reason":"no_first_move"})"},
    {"rematch_asked", R"({"seat":1})"},
    {"rematch_declined", R"({"seat":0})"},
    {"rematch_started", R"({"match":"abcdefabcdef"})"},
};

TEST(StoredEvent, EveryKindReadsAndIsWrittenBackTheSame) {
  std::set<std::size_t> kinds;
  for (const auto& [kind, body] : stored) {
    const auto what = read_stored(kind, body);
    ASSERT_TRUE(what) << kind << ": " << what.error().message;
    EXPECT_EQ(kind_of(*what), kind);
    EXPECT_EQ(stored_body(*what), body);
    kinds.insert(what->index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<match::Happening>);
}

TEST(StoredEvent, DamageIsAnError) {
  EXPECT_FALSE(read_stored("danced", "{}"));
  EXPECT_FALSE(read_stored("ready", R"({"seat":9})"));
  EXPECT_FALSE(read_stored("moved", R"({"seat":0})"));
  EXPECT_FALSE(read_stored("finished", R"({"reason":"Sheer boredom"})"));
}

}  // namespace
}  // namespace crownhead::protocol
