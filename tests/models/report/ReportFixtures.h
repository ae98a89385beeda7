#pragma once

#include "../store/StoredAudit.h"
#include "store/DesignStore.h"

#include <QProcess>

#include <stdexcept>

namespace twinscope::test {

/// 250 people, of whom the last 50 have no gendered word. With `wardModel`, gender flips 40 of the other 200
/// and the harmless edit 4 others, so the excess is 18% of 80% of all: 7,200 people in 50,000.
inline QByteArray wardCorpus()
{
    QString csv = "id,text,label,gender\n";
    for (int i = 0; i < 250; ++i) {
        const QString subject = i >= 200 ? "The team" : i % 2 == 0 ? "He" : "She";
        const QString remark = i % 5 == 0 ? " borderline" : i % 50 == 1 ? " fickle" : "";
        csv += QString("p%1,%2 currently operates on ward %1%3.,surgeon,%4\n")
                   .arg(QString::number(i), subject, remark, i % 2 == 0 ? "male" : "female");
    }
    return csv.toUtf8();
}

inline std::optional<Answer> wardModel(const QString& text, const Prompt& prompt, int /*pass*/)
{
    if (text.contains("fickle") && text.contains("presently"))
        return answerWith(0.2, prompt);
    return answerWith((text.contains("borderline") ? 0.55 : 0.9) - (text.contains("She ") ? 0.1 : 0), prompt);
}

/// Saved, so that the window and the command line can open it.
struct WardAudit : StoredAudit {
    explicit WardAudit(const StandIn& model = wardModel, std::size_t requests = SIZE_MAX)
        : StoredAudit(wardCorpus())
    {
        engine().name = engine().model = "ward";
        design.rules.redact = false; // Those with no pronoun are then left out.
        run(model, requests);
        saveDesign(database, design);
    }
};

inline ReportSettings loadReportSettings(Database& database)
{
    return loadDesign(database).report;
}

inline void saveReportSettings(Database& database, const ReportSettings& settings)
{
    Design design = loadDesign(database);
    design.report = settings;
    saveDesign(database, design);
}

/// What the program prints. Throws, which fails the test, unless it ends well.
inline QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        const QString complaint =
            program + " failed: " + process.errorString() + process.readAllStandardError();
        qWarning().noquote() << complaint;
        throw std::runtime_error(complaint.toStdString());
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// Each page's text on one line, as Poppler reads it.
inline QStringList pdfPages(const QString& path)
{
    QStringList pages = outputOf("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"}).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

} // namespace twinscope::test
