#include "tests/views/window_fixture.h"
#include "ui/model/storage/atomic_write.h"
#include "ui/model/storage/recovery.h"
#include "ui/model/text.h"

#include <QSignalSpy>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// While it lives, no file can grow past a size, as on a disk that is nearly full.
class SmallDisk {
public:
    explicit SmallDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~SmallDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// While it lives, a folder cannot be written to. Root can write anywhere, so root acts as another user.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path path) : path_(std::move(path)) {
        constexpr uid_t nobody = 65534;
        permissions(path_.parent_path(), static_cast<std::filesystem::perms>(0755));
        permissions(path_, static_cast<std::filesystem::perms>(0555));
        EXPECT_EQ(seteuid(getuid() == 0 ? nobody : getuid()), 0);
    }
    ~ReadOnlyFolder() {
        EXPECT_EQ(seteuid(getuid()), 0);
        chmod(path_.c_str(), 0755);
    }

private:
    std::filesystem::path path_;
};

class StorageTest : public testing::Test {
protected:
    StorageTest() {
        session().warmUp();
        folder.write("work/A.m", "// a\n");
        folder.write("work/main.m", "int main(void) {}\n");
    }

    void open(const std::string& name = "work") {
        document.open(driver::openProject({(folder.path() / name).string()}));
    }
    void openAsLesson() {
        folder.write("work/lesson.json", R"({"format": 1, "title": "Old", "sources": ["A.m", "main.m"]})");
        open();
    }
    std::vector<std::string> filesIn(const std::string& name) const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path() / name))
            names.insert(entry.path().filename());
        return {names.begin(), names.end()};
    }
    static std::string failureOf(const std::function<void()>& saving) {
        try {
            saving();
        } catch (const model::SaveError& error) {
            return error.what();
        }
        return "it was saved";
    }

    TemporaryFolder folder;
    model::Playback playback;
    model::Document document{session(), playback};
    model::LessonDocument lesson{document};
    model::Storage storage{lesson};
};

TEST_F(StorageTest, WritesOnlyEditedFilesAndKeepsTheirLineEnds) {
    folder.write("work/A.m", "\xEF\xBB\xBF// a\r\n");
    open();
    document.setText("A.m", "// a\n// 人\n");
    storage.save();
    EXPECT_EQ(folder.read("work/A.m"), "\xEF\xBB\xBF// a\r\n// 人\r\n");
    EXPECT_THAT(filesIn("work"), ElementsAre("A.m", "main.m"));
    EXPECT_THAT(storage.reload(), ElementsAre());
    EXPECT_FALSE(document.isModified());
}

TEST_F(StorageTest, KeepsLinkOrderAndFlagsInAManifest) {
    open();
    document.moveSource(0, 1);
    document.setSourceMemory(0, driver::Memory::Manual);
    document.setSourceEnabled(1, false);
    document.addFile("B.h", "// b\n");
    storage.save();
    const driver::Project saved = document.project();
    open();
    EXPECT_EQ(document.project().sources, saved.sources);
    EXPECT_EQ(document.project().headers, saved.headers);
}

TEST_F(StorageTest, MovesARenamedFileAndLeavesARemovedOne) {
    folder.write("work/Gone.m", "// gone\n");
    open();
    document.renameFile("A.m", "B.m");
    document.removeFile("Gone.m");
    storage.save();
    EXPECT_THAT(filesIn("work"), ElementsAre("B.m", "Gone.m", "lesson.json", "main.m"));
    EXPECT_THAT(storage.reload(), ElementsAre());
    EXPECT_FALSE(document.isModified());
}

TEST_F(StorageTest, MovesAFileThatWasRenamedTwiceAndEdited) {
    openAsLesson();
    document.renameFile("A.m", "B.m");
    document.setText("B.m", "// b\n");
    document.renameFile("B.m", "C.m");
    storage.save();
    EXPECT_THAT(filesIn("work"), ElementsAre("C.m", "lesson.json", "main.m"));
    document.renameFile("C.m", "A.m");
    storage.save();
    EXPECT_THAT(filesIn("work"), ElementsAre("A.m", "lesson.json", "main.m"));
    EXPECT_EQ(folder.read("work/A.m"), "// b\n");
}

TEST_F(StorageTest, LeavesARenamedFileWhoseTextIsNowhereElse) {
    folder.write("work/Gone.m", "// gone\n");
    open();
    document.renameFile("Gone.m", "Going.m");
    document.removeFile("Going.m");
    document.renameFile("A.m", "B.m");
    folder.write("work/A.m", "// theirs\n");
    storage.save();
    EXPECT_THAT(filesIn("work"), ElementsAre("A.m", "B.m", "Gone.m", "lesson.json", "main.m"));
}

TEST_F(StorageTest, InAReadOnlyFolderChangesNoFileAndKeepsTheEdits) {
    open();
    document.setText("A.m", "// mine\n");
    ASSERT_TRUE(QSignalSpy(&document, &model::Document::recorded).wait(60'000));
    {
        const ReadOnlyFolder readOnly(folder.path() / "work");
        EXPECT_THAT(failureOf([this] { storage.save(); }), HasSubstr("A.m: Permission denied"));
        EXPECT_THAT(failureOf([this] { storage.saveAs(folder.path() / "work/copy"); }),
                    HasSubstr("copy: Permission denied"));
    }
    EXPECT_EQ(folder.read("work/A.m"), "// a\n");
    EXPECT_THAT(filesIn("work"), ElementsAre("A.m", "main.m"));
    EXPECT_TRUE(document.isModified());
    storage.saveAs(folder.path() / "copy");
    EXPECT_EQ(folder.read("copy/A.m"), "// mine\n");
}

TEST_F(StorageTest, OnAFullDiskChangesNoFileAndKeepsTheEdits) {
    open();
    document.setText("A.m", "// fits\n");
    document.setText("main.m", "int main(void) {}" + std::string(5000, ' '));
    {
        const SmallDisk disk(1000);
        EXPECT_THAT(failureOf([this] { storage.save(); }), HasSubstr("main.m: File too large"));
        EXPECT_THAT(failureOf([this] { storage.saveAs(folder.path() / "copy"); }), HasSubstr("copy/main.m"));
    }
    EXPECT_EQ(folder.read("work/A.m"), "// a\n");
    EXPECT_THAT(filesIn("work"), ElementsAre("A.m", "main.m"));
    EXPECT_THAT(filesIn(""), ElementsAre("work"));
    EXPECT_TRUE(document.isModified());
    storage.save();
    EXPECT_EQ(folder.read("work/A.m"), "// fits\n");
}

TEST_F(StorageTest, NeverOverwritesAFileThatItDidNotRead) {
    folder.write("work/lesson.json", "someone else's");
    document.open(driver::openProject(
        {(folder.path() / "work/A.m").string(), (folder.path() / "work/main.m").string()}));
    document.moveSource(0, 1);
    EXPECT_THAT(failureOf([this] { storage.save(); }), HasSubstr("already has a lesson.json"));
    EXPECT_EQ(folder.read("work/lesson.json"), "someone else's");
}

TEST_F(StorageTest, NeitherReadsNorWritesThroughALinkOutOfALesson) {
    openAsLesson();
    std::filesystem::remove(folder.path() / "work/A.m");
    std::filesystem::create_symlink(folder.write("other.m", "// other\n"), folder.path() / "work/A.m");
    storage.reload();
    EXPECT_EQ(*document.project().textOf("A.m"), "// a\n");
    document.setText("A.m", "// mine\n");
    EXPECT_THAT(failureOf([this] { storage.save(); }), HasSubstr("leads outside"));
    EXPECT_EQ(folder.read("other.m"), "// other\n");
}

TEST_F(StorageTest, ReloadsOneFileAndKeepsTheEditsOfAnother) {
    openAsLesson();
    document.setText("A.m", "// mine\n");
    folder.write("work/B.m", "// b\n");
    folder.write("work/lesson.json", R"({"format": 1, "title": "New", "sources": ["B.m", "A.m", "main.m"]})");
    EXPECT_THAT(storage.reload(), ElementsAre());
    EXPECT_EQ(document.title(), model::qt("New"));
    EXPECT_EQ(document.project().sources.at(0).text, "// b\n");
    EXPECT_EQ(document.project().sources.at(1).text, "// mine\n");
    EXPECT_TRUE(document.isModified());
}

TEST_F(StorageTest, ReportsAManifestThatAnotherEditorBrokeAndDoesNotOverwriteIt) {
    openAsLesson();
    const QSignalSpy complaints(&storage, &model::Storage::unreadable);
    folder.write("work/lesson.json", R"({"format": 1, "title": 7, "sources": []})");
    storage.reload();
    EXPECT_THAT(complaints.at(0).at(0).toString().toStdString(), HasSubstr("title must be text"));
    EXPECT_EQ(lesson.manifest().title, "Old");
    document.moveSource(0, 1);
    EXPECT_THAT(storage.reload(), ElementsAre("lesson.json"));
}

TEST_F(StorageTest, TreatsADeletedFileAsUnsavedWork) {
    open();
    std::filesystem::remove(folder.path() / "work/A.m");
    storage.reload();
    EXPECT_TRUE(document.isModified());
    storage.save();
    EXPECT_EQ(folder.read("work/A.m"), "// a\n");
}

TEST_F(StorageTest, SavesSourcesFromOutsideTheFolderAsOneLesson) {
    driver::Project project =
        projectOf({{"../Shared/A.h", "#define N 4\n"},
                   {"main.m", "#import \"../Shared/A.h\"\nint main(void) { return N + M; }"}});
    project.folder = folder.path() / "work";
    project.definitions = {"M=3"};
    document.open({project});
    storage.saveAs(folder.path() / "copy");
    EXPECT_EQ(record(driver::openProject({(folder.path() / "copy").string()}).project).exitStatus(), 7);
}

TEST_F(StorageTest, RecoversTheWholeLessonButNotThatOfAnOpenWindow) {
    const QString copies = model::qt((folder.path() / "recovery").string());
    const model::Recovery other(lesson, storage, copies);
    document.open(driver::openBundledLesson("type-encodings"));
    lesson::Manifest edited = lesson.manifest();
    edited.keySteps.at(0).caption = "Mine";
    {
        model::Recovery recovery(lesson, storage, copies);
        lesson.setManifest(edited);
        ASSERT_TRUE(recovery.update());
        EXPECT_EQ(other.lostWork().size(), 0U);
    }
    const model::Work work = other.lostWork().at(0).work.value();
    EXPECT_EQ(work.manifest, edited);
    EXPECT_EQ(work.project.sources, document.project().sources);
    EXPECT_EQ(work.project.headers, document.project().headers);
}

} // namespace
} // namespace lens::test
