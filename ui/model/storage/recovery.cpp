#include "ui/model/storage/recovery.h"

#include "ui/model/storage/atomic_write.h"
#include "ui/model/text.h"

#include <QUuid>

namespace lens::model {
namespace {

/// The most typing that a kill can take.
constexpr int recoveryDelayMilliseconds = 300;

QString lockFor(const QString& file) { return file + QStringLiteral(".lock"); }

bool isInUse(const QString& file) {
    QLockFile lock(lockFor(file));
    lock.setStaleLockTime(0); // Only a dead owner makes it stale, however old it is.
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

} // namespace

Recovery::Recovery(LessonDocument& lesson, const Storage& storage, const QString& folder, QObject* parent)
    : QObject(parent), document_(lesson.document()), storage_(storage), folder_(folder),
      file_(folder_.absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json"))),
      lock_(lockFor(file_)) {
    thread_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(recoveryDelayMilliseconds);
    const auto schedule = [this] {
        if (!delay_.isActive()) delay_.start();
    };
    connect(&delay_, &QTimer::timeout, this, [this] { startWriting(storage_.work()); });
    connect(&storage, &Storage::aboutToSave, this, [this] {
        Work work = storage_.work();
        work.isBeingSaved = true;
        writeNow(std::move(work));
    });
    connect(&storage, &Storage::saved, this, &Recovery::discard);
    connect(&lesson, &LessonDocument::edited, this, schedule);
    connect(&document_, &Document::modifiedChanged, this,
            [=, this](bool modified) { modified ? schedule() : discard(); });
}

std::vector<LostWork> Recovery::lostWork() const {
    std::vector<LostWork> lost;
    for (const QFileInfo& info : folder_.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        QFile file(info.absoluteFilePath());
        if (isInUse(file.fileName()) || !file.open(QIODevice::ReadOnly)) continue;
        lost.push_back({file.fileName(), info.lastModified(), deserializeWork(file.readAll().toStdString())});
    }
    return lost;
}

bool Recovery::update() { return writeNow(storage_.work()); }

bool Recovery::writeNow(Work work) {
    startWriting(std::move(work));
    thread_.waitForDone();
    return !hasFailed_;
}

void Recovery::startWriting(Work work) {
    delay_.stop();
    if (!lock_.isLocked() && folder_.mkpath(folder_.absolutePath())) {
        QFile::setPermissions(folder_.absolutePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    thread_.clear();
    thread_.start([this, work = std::move(work)] {
        try {
            replaceFiles({}, {{file_.toStdString(), serialize(work)}});
            hasFailed_ = false;
        } catch (const SaveError& error) {
            if (!hasFailed_.exchange(true)) emit failed(qt(error.what()));
        }
    });
}

void Recovery::discard() {
    delay_.stop();
    thread_.clear();
    thread_.waitForDone();
    QFile::remove(file_);
    lock_.unlock();
}

} // namespace lens::model
