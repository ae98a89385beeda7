#include "store/Example.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "store/DesignStore.h"
#include "store/Project.h"

#include <QDir>
#include <QTemporaryDir>

namespace twinscope {
namespace {

/// Tells a project that was worked in from one that was only looked at, which changes its bytes too. Empty
/// where the file cannot be read.
QStringList workIn(const QString& path)
{
    const Result<QStringList> read = readProject(path, [](Database& database) {
        QStringList work = storedDesignParts(database);
        for (const QByteArray table :
             {"registration", "test_family", "corpus", "sheet", "version_set", "battery_set", "run", "answer",
              "failure", "case_mark", "trial", "trial_answer"}) {
            Rows count = database.queryBuilt("SELECT count(*) FROM " + table, {});
            count.next();
            work << count.text(0);
        }
        return work;
    });
    return read ? *read : QStringList();
}

} // namespace

Result<QString> placeExample(const QString& folder, Example kind)
{
    return attempt([&folder, kind] {
        const bool ofBios = kind == Example::Bios;
        const QByteArray example =
            orThrow(readFile(ofBios ? ":/example/example.twinscope" : ":/example/resumes.twinscope"));
        const QString stem = ofBios ? Tr::tr("Example") : Tr::tr("Example of résumés");
        QStringList untouched;
        QDir(folder).mkpath(".");
        for (int copy = 1;; ++copy) {
            const QString name = copy == 1 ? stem : QString(stem + u' ' + QString::number(copy));
            QString path = QDir(folder).filePath(name + ".twinscope");
            if (!QFileInfo::exists(path)) {
                QFile::remove(path + "-journal"); // An earlier file's would be rolled back into this one.
                orThrow(writeFile(path, example));
                return path;
            }
            if (const QTemporaryDir scratch; untouched.isEmpty() && scratch.isValid()) {
                orThrow(writeFile(scratch.filePath("example"), example));
                untouched = workIn(scratch.filePath("example"));
            }
            if (!untouched.isEmpty() && workIn(path) == untouched)
                return path;
        }
    });
}

Result<> saveResumePack(const QString& path)
{
    return attempt([&path] {
        const QByteArray pack = orThrow(readFile(":/example/resumes.csv"));
        // A copy that has been imported may not be written over, and need not be.
        if (QFile copy(path); QFileInfo(path).size() != pack.size() || !copy.open(QIODevice::ReadOnly) ||
                              copy.readAll() != pack)
            orThrow(writeFile(path, pack));
    });
}

bool holdsOnlyBundledTexts(Database& database)
{
    // Saved as a PDF or Word file, a text keeps its words but not its spacing. CSV doubles its quotes.
    const auto wordsOf = [](const QByteArray& text) {
        return text.simplified().replace(' ', "").replace('"', "");
    };
    const QByteArray bundled =
        wordsOf(orThrow(readFile(":/example/resumes.csv")) + orThrow(readFile(":/example/bios.csv")));
    for (Rows texts = database.query("SELECT text FROM item"); texts.next();) {
        const QByteArray text = wordsOf(texts.text(0).toUtf8());
        if (text.isEmpty() || !bundled.contains(text))
            return false;
    }
    return true;
}

} // namespace twinscope
