#include "programs/cli/text_file.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "programs/cli/counted.hpp"

namespace crownhead::cli {

void add_encoding_option(CLI::App& command, std::optional<std::string>& encoding) {
  command
      .add_option("--encoding", encoding,
                  "The file's encoding, such as windows-1251 (detected, if left out)")
      ->type_name("NAME");
}

std::FILE* open_input(const std::string& path) {
  if (path == "-") return stdin;
  std::error_code unknown;
  if (std::filesystem::is_directory(path, unknown)) {
    fail(Status::wrong_usage, path + " is a folder, not a file");
  }
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (file != nullptr) return file;
  fail(Status::wrong_usage, fmt::format("can't open {}: {}", path, std::strerror(errno)));
}

TextFile::TextFile(std::string name, records::Source bytes,
                   const std::optional<std::string>& encoding)
    : name_(std::move(name)),
      decoder_(std::move(bytes)),
      is_encoding_known_(encoding.has_value()) {
  if (!encoding) return;
  if (const auto used = decoder_.use(*encoding); !used) {
    fail(Status::wrong_usage, used.error().message + " Give one such as utf-8 or windows-1251; " +
                                  "iconv --list has them all.");
  }
}

bool TextFile::has_guess_to_report() const {
  return !is_encoding_known_ && !decoder_.name().empty() && !decoder_.is_unicode();
}

void TextFile::report_guess() {
  if (!has_guess_to_report()) return;
  is_encoding_known_ = true;
  fmt::print(stderr, "{}: read as {}. If names look wrong, give the encoding with --encoding.\n",
             name_, decoder_.name());
}

void TextFile::report_strays() const {
  if (decoder_.strays() == 0) return;
  fmt::print(stderr, "{}: warning: {} not {}, and read as \ufffd.\n", name_,
             counted(decoder_.strays(), "byte is", "bytes are"), decoder_.name());
}

}  // namespace crownhead::cli
