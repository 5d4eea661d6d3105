#include "system/files.hpp"

#include <csignal>
#include <sys/resource.h>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

namespace life {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
protected:
    std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    ScratchFolder folder;
};

TEST_F(Files, ReadsBackTheBytesThatItWrote) {
    const std::string bytes("a\r\n\0\xE9", 5);

    write_file(folder / "out", "what was there before, and longer");
    write_file(folder / "out", bytes);

    EXPECT_EQ(read_file(folder / "out"), bytes);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, NamesWhatCannotBeRead) {
    EXPECT_THAT([&] { read_file(folder / "gone"); }, FailsWith("gone: No such file"));
    EXPECT_THAT([&] { read_file(folder.path()); }, FailsWith("Is a directory"));
}

TEST_F(Files, RefusesInputPastTheLimit) {
    folder.write("big", "");
    fs::resize_file(folder / "big", largest_input + 1);

    EXPECT_THAT([&] { read_file(folder / "big"); }, FailsWith("300 MiB"));
}

TEST_F(Files, KeepsPermissionsAndLinks) {
    folder.write("real", "old");
    fs::permissions(folder / "real", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", folder / "link");

    write_file(folder / "link", "new");

    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Files, LeavesTheOldFileWhenAWriteFailsHalfWay) {
    folder.write("out", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit ten_bytes{10, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &ten_bytes);

    EXPECT_THROW(write_file(folder / "out", std::string(100, 'x')), Error);

    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(folder.read("out"), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, SaysInAdvanceWhatCannotBeWritten) {
    EXPECT_THAT([&] { check_writable(folder / "no/such"); }, FailsWith("no/such: No such file"));
    EXPECT_THAT([&] { check_writable(folder.path()); }, FailsWith("Is a directory"));
    check_writable(folder / "new");
    EXPECT_EQ(file_count(), 0);
}

TEST(AScratchOrAppendedFile, ThatCannotBeWrittenIsAnError) {
    const ScratchFolder folder;
    write_scratch_file(folder / "new/a", "one");
    append_to_file(folder / "new/a", "two");

    EXPECT_EQ(folder.read("new/a"), "onetwo");
    EXPECT_THAT([&] { write_scratch_file(folder / "new", "one"); }, FailsWith("cannot write"));
    EXPECT_THAT([&] { append_to_file(folder / "new", "two"); }, FailsWith("cannot write"));
}

}  // namespace
}  // namespace life
