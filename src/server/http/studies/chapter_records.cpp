#include "server/http/studies/chapter_records.hpp"

#include <fmt/core.h>

#include "games/catalogue/formats.hpp"
#include "games/records/reader.hpp"

namespace crownhead::http {
namespace {

Error bad_record(const std::string& cause) {
  return {"bad_record", "This can't be kept as a chapter. " + cause, because("chapter")};
}

Result<records::Study> read_chapter_record(const store::Chapter& chapter) {
  const records::Format* format = format_of(catalogue::formats(), chapter.game);
  if (format == nullptr) return bad_record("Studies are for draughts and chess.");
  if (chapter.record.find('\0') != std::string::npos) return bad_record("It is not text.");
  records::Reader reader(format->grammar, chapter.record);
  const records::Record* record = reader.next();
  if (record == nullptr) return bad_record("It has no tags and no moves.");
  const auto checker = format->checker(chapter.game);
  const records::Replay& replay = checker->check(*record);
  if (replay.fault) return bad_record(replay.fault->error.message);
  if (replay.game != chapter.game) return bad_record("Its tags name another game.");
  records::Study study = checker->study_of(*record);
  if (reader.next() != nullptr) return bad_record("It has more than one game.");
  return study;
}

}  // namespace

Result<> check_record(const store::Chapter& chapter) {
  using community::most_chapter_bytes;
  if (chapter.record.size() > most_chapter_bytes) {
    return Error{"too_large",
                 fmt::format("A chapter holds at most {} KB.", most_chapter_bytes >> 10),
                 because("chapter", {{"most", most_chapter_bytes}})};
  }
  const auto read = read_chapter_record(chapter);
  return read ? Result<>(Done{}) : read.error();
}

Result<std::string> record_for_file(const store::Study& study, const store::Chapter& chapter) {
  auto read = read_chapter_record(chapter);
  if (!read) return read.error();
  std::erase_if(read->tags, [](const records::Study::Tag& tag) {
    return tag.name == "StudyName" || tag.name == "ChapterName";
  });
  read->tags.push_back({"StudyName", study.name});
  read->tags.push_back({"ChapterName", chapter.name});
  return format_of(catalogue::formats(), chapter.game)->write_study(*read);
}

}  // namespace crownhead::http
