#include "tests/course/course_fixture.h"
#include "ui/model/storage/storage.h"
#include "ui/views/course/course_feature.h"

#include <QDir>

namespace lens::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class SavingTest : public CourseTest {
protected:
    void openFolder() {
        folder.write("work/main.m", program(R"(puts("one");)"));
        openLesson((folder.path() / "work").string());
    }
    std::string mainText() const { return *document().project().textOf("main.m"); }
    qsizetype recoveryCopies() const {
        return QDir(model::qt((folder.path() / "recovery").string())).entryList({model::qt("*.json")}).size();
    }

    /// Ends the window as a kill does, with no chance to ask or to save.
    void killAfterAWhile() {
        ASSERT_TRUE(QTest::qWaitFor([this] { return recoveryCopies() == 1; }, 60'000));
        window.reset();
        restart();
    }
};

TEST_F(SavingTest, AsksBeforeEditsAreDiscarded) {
    openFolder();
    typeInEditor("// mine");
    whenTold("Save your changes", "Cancel");
    EXPECT_FALSE(window->close());
    whenTold("Save your changes", "Save");
    openLesson();
    EXPECT_THAT(folder.read("work/main.m"), EndsWith("// mine"));

    typeInEditor("// scratch");
    whenTold("Save your changes", "Discard");
    EXPECT_TRUE(window->close());
    EXPECT_EQ(recoveryCopies(), 0);
}

TEST_F(SavingTest, ExplainsAFailureAndKeepsTheEdits) {
    openLesson();
    typeInEditor("// mine");
    folder.write("taken/notes.txt", "theirs");
    whenAskedForFolder(folder.path() / "taken/notes.txt", [this] { whenTold("exists already", "Cancel"); });
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(document().isModified());
    EXPECT_EQ(folder.read("taken/notes.txt"), "theirs");
}

TEST_F(SavingTest, ReloadsWhatAnotherEditorSaves) {
    openFolder();
    for (const std::string word : {"two", "three"}) {
        std::filesystem::rename(folder.write("work/draft", program("puts(\"" + word + "\");")),
                                folder.path() / "work/main.m");
        ASSERT_TRUE(QTest::qWaitFor([&] { return printed() == word + '\n'; }, 60'000));
    }
    EXPECT_THAT(editor().toPlainText().toStdString(), HasSubstr("three"));
    EXPECT_FALSE(document().isModified());
}

TEST_F(SavingTest, AsksWhenBothHaveEditedAFile) {
    openFolder();
    typeInEditor("// mine");
    folder.write("work/main.m", program(R"(puts("theirs");)"));
    whenTold("Another program has changed main.m", "Keep Mine");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(folder.read("work/main.m"), EndsWith("// mine"));

    typeInEditor(" again");
    folder.write("work/main.m", program(R"(puts("theirs");)"));
    whenTold("Another program has changed main.m", "Load Theirs");
    ASSERT_TRUE(QTest::qWaitFor([this] { return printed() == "theirs\n"; }, 60'000));
    EXPECT_FALSE(document().isModified());
}

TEST_F(SavingTest, OffersUnsavedWorkBackAfterAKill) {
    openFolder();
    document().setText("main.m", mainText() + "// mine");
    killAfterAWhile();
    whenTold("Restore your unsaved edits to “work”", "Ask Next Time");
    views::offerRecovery(*window);
    whenTold("Restore your unsaved edits", "Restore");
    views::offerRecovery(*window);
    EXPECT_THAT(mainText(), EndsWith("// mine"));
    EXPECT_EQ(recoveryCopies(), 1);

    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(folder.read("work/main.m"), EndsWith("// mine"));
    EXPECT_EQ(recoveryCopies(), 0);
}

/// The parameter is how many of the files were replaced before the kill.
class KilledSaveTest : public SavingTest, public testing::WithParamInterface<std::size_t> {};

TEST_P(KilledSaveTest, IsFinishedAtTheNextStart) {
    namespace fs = std::filesystem;
    const fs::path root = folder.path();
    folder.write("work/Old.m", "const char *word = \"old\";");
    folder.write("work/main.m", program("puts(word);", "extern const char *word;"));
    folder.write("work/lesson.json", R"({"format": 1, "sources": ["Old.m", "main.m"]})");
    openLesson((root / "work").string());
    document().renameFile("Old.m", "New.m");
    document().setText("New.m", "const char *other = \"new\";");
    document().setText("main.m", program("puts(other);", "extern const char *other;"));

    QObject::connect(window->findChild<model::Storage*>(), &model::Storage::aboutToSave, [&] {
        for (const std::string name : {"work", "recovery"}) fs::copy(root / name, root / (name + "-killed"));
    });
    press(Qt::Key_S, Qt::ControlModifier);
    window.reset();
    constexpr std::array order{"main.m", "New.m", "lesson.json"};
    for (const char* name : std::span(order).first(GetParam()))
        fs::rename(root / "work" / name, root / "work-killed" / name);
    for (const auto& entry : fs::directory_iterator(root / "recovery-killed"))
        if (entry.path().extension() == ".json") fs::copy(entry, root / "recovery");
    fs::remove_all(root / "work");
    fs::rename(root / "work-killed", root / "work");

    restart();
    whenTold("Finish saving “work”", "Finish Saving");
    views::offerRecovery(*window);
    EXPECT_FALSE(document().isModified());
    EXPECT_EQ(recoveryCopies(), 0);
    EXPECT_FALSE(fs::exists(root / "work/Old.m"));
    EXPECT_EQ(record(driver::openProject({(root / "work").string()}).project).output(), "new\n");
}

INSTANTIATE_TEST_SUITE_P(Saving, KilledSaveTest, testing::Range<std::size_t>(0, 4));

TEST_F(SavingTest, StartsInSpiteOfADamagedRecoveryFile) {
    folder.write("recovery/a.json", R"({"name": "cut sho)");
    whenTold("damaged", "OK");
    views::offerRecovery(*window);
    EXPECT_EQ(recoveryCopies(), 0);
    EXPECT_EQ(folder.read("recovery/a.json.damaged"), R"({"name": "cut sho)");
}

} // namespace
} // namespace lens::test
