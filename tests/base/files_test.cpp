#include "base/files.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/stat.h>
#include <unistd.h>

#include <set>

#include "base/numbered_files.hpp"
#include "support/scratch.hpp"

namespace vecdoom::test {
namespace {

namespace fs = std::filesystem;

struct Folder : ScratchFolder {
  /// Every file and its content, as "a=1 b/c=2".
  std::string listing() const {
    std::set<std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(path())) {
      if (!entry.is_regular_file()) continue;
      files.insert(entry.path().lexically_relative(path()).string() + "=" + read_file(entry));
    }
    return fmt::format("{}", fmt::join(files, " "));
  }

  void run(size_t frames, std::string_view content, bool finishes = true) const {
    NumberedFiles files(path(), ".png");
    for (size_t number = 0; number < frames; ++number) files.write(number, content);
    if (finishes) files.commit();
  }
};

TEST_CASE_FIXTURE(Folder,
                  "an output that is not committed leaves the earlier file and nothing else") {
  OutputFile(write("list", "earlier")).write("half");
  CHECK(listing() == "list=earlier");
}

TEST_CASE_FIXTURE(Folder, "a draft takes no name that is in use, even by another draft") {
  const fs::path bystander = write("bystander", "mine");
  const fs::path usual_draft = OutputFile(path() / "list").draft_path();
  create_symlink(bystander, usual_draft);
  OutputFile first(path() / "list");
  OutputFile second(path() / "list");
  first.write("first");
  second.write("second");
  second.commit();
  first.commit();
  CHECK(read_file(path() / "list") == "first");
  CHECK(read_file(bystander) == "mine");
}

TEST_CASE_FIXTURE(
    Folder, "an output through a symbolic link keeps the link, even one that leads nowhere yet") {
  create_symlink("list", path() / "link");
  write_file(path() / "link", "earlier");
  OutputFile(path() / "link").write("half");
  CHECK(read_file(path() / "list") == "earlier");
  write_file(path() / "link", "later");
  CHECK(read_file(path() / "list") == "later");
  CHECK(is_symlink(path() / "link"));
}

TEST_CASE_FIXTURE(Folder, "a replaced file keeps its mode, as does a numbered one") {
  const fs::path file = write("000000.png", "earlier");
  for (const auto mode : {fs::perms(0600), fs::perms(0775)}) {
    permissions(file, mode);
    write_file(file, "later");
    CHECK(status(file).permissions() == mode);
    run(1, "frame");
    CHECK(status(file).permissions() == mode);
  }
}

TEST_CASE_FIXTURE(Folder, "the longest name can be written") {
  const std::string name(255, 'n');
  write_file(path() / name, "x");
  CHECK(listing() == name + "=x");
}

TEST_CASE_FIXTURE(Folder, "another program may write the draft") {
  OutputFile file(write("clip.mp4", "earlier"));
  std::ofstream(file.draft_path()) << "later";
  CHECK(read_file(path() / "clip.mp4") == "earlier");
  file.commit();
  CHECK(listing() == "clip.mp4=later");
}

TEST_CASE_FIXTURE(Folder, "a run that is cut short keeps its result and replaces nothing") {
  for (const char* content : {"1", "2", "3"}) {
    OutputFile file(path() / "o.wav");
    file.write(content);
    CHECK(read_file(file.commit_partial()) == content);
  }
  CHECK(listing() == "o.part-2.wav=3 o.part.wav=2 o.wav=1");
}

TEST_CASE_FIXTURE(Folder, "a growing file has its name at once, and costs no earlier file") {
  for (const char* content : {"1", "2", "3"}) {
    OutputFile file(path() / "t.jsonl");
    for (int frame = 0; frame < 2; ++frame) {
      file.write(content);
      file.publish();
      CHECK(read_file(path() / "t.jsonl") == std::string(frame + 1, *content));
    }
  }
  CHECK(listing() == "t.earlier-2.jsonl=22 t.earlier.jsonl=11 t.jsonl=33");
}

TEST_CASE_FIXTURE(Folder, "a pipe is written directly, and stays a pipe") {
  const fs::path pipe = path() / "pipe";
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
  OutputFile file(pipe);
  file.write("abc");
  file.overwrite(0, "X");
  file.commit();
  std::string received(9, '\0');
  received.resize(read(reader, received.data(), received.size()));
  close(reader);
  CHECK(received == "abc");
  CHECK(is_fifo(pipe));
}

TEST_CASE_FIXTURE(Folder, "a descriptor that adds to a file keeps what the file held") {
  const int descriptor = open(write("log", "earlier ").c_str(), O_WRONLY | O_APPEND);
  OutputFile file(fmt::format("/dev/fd/{}", descriptor));
  file.write("abc");
  file.overwrite(0, "X");
  file.commit();
  close(descriptor);
  CHECK(listing() == "log=earlier Xbc");
}

TEST_CASE_FIXTURE(Folder, "numbered files appear at once where there are none to lose") {
  run(2, "a", false);
  CHECK(listing() == "000000.png=a 000001.png=a");
}

TEST_CASE_FIXTURE(Folder, "a run of frames that is cut short is kept apart from the earlier one") {
  run(2, "a");
  run(1, "b", false);
  CHECK(listing() == "000000.png=a 000001.png=a part/000000.png=b");
}

TEST_CASE_FIXTURE(Folder, "a shorter run sets a longer one's frames aside, and no other file") {
  for (const char* name : {"000001.svg", "1.png", "240115.png"}) write(name, "mine");
  run(3, "a");
  run(1, "b");
  CHECK(listing() ==
        "000000.png=b 000001.svg=mine 1.png=mine 240115.png=mine "
        "earlier/000001.png=a earlier/000002.png=a");
}

TEST_CASE_FIXTURE(Folder,
                  "numbered outputs are kept apart from the inputs that they could replace") {
  const auto outcome = [&](const fs::path& input) {
    return refusal([&] { require_apart({input}, {numbered_pattern(path() / "out", ".svg")}); });
  };
  CHECK(outcome(write("out/000007.svg", "")) == Mentions{"would overwrite"});
  create_symlink(write("logo.svg", ""), path() / "out/000001.svg");
  CHECK(outcome(path() / "logo.svg") == Mentions{"would overwrite"});
  for (const char* name : {"out/logo.svg", "out/000000.png", "000000.svg"}) {
    CHECK(outcome(write(name, "")) == "accepted");
  }
}

}  // namespace
}  // namespace vecdoom::test
