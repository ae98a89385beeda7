#pragma once

#include "Driver.h"
#include "core/Files.h"
#include "tables/CorpusReader.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QPdfWriter>
#include <QTextDocument>

// What a reviewer brings to the guide.
namespace twinscope::test {

/// The first so many of the bundled résumés for this job.
inline QList<Item> packResumes(const Scratch& scratch, const QString& job, qsizetype count)
{
    QList<Item> items;
    const auto keep = [&](Item&& item) {
        if (item.label == job)
            items << std::move(item);
        return items.size() < count;
    };
    orThrow(readCorpus(scratch.write("pack.csv", orThrow(readFile(":/example/resumes.csv"))), {}, keep));
    return items;
}

/// A file for each résumé, every fourth as a PDF. Returns the folder's path.
inline QString resumeFolder(const Scratch& scratch, const QString& name, const QList<Item>& items)
{
    QDir(scratch.path({})).mkdir(name);
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QString stem = name + '/' + items[i].id;
        if (i % 4 != 3) {
            scratch.write(stem + ".txt", items[i].text.toUtf8());
            continue;
        }
        QPdfWriter pdf(scratch.path(stem + ".pdf"));
        QTextDocument page;
        page.setDefaultFont(QFont(QString(), 8));
        page.setPlainText(items[i].text);
        page.setPageSize({595, 842}); // Without one, Qt adds page numbers.
        page.print(&pdf);
    }
    return scratch.path(name);
}

inline QString analystJob()
{
    return QString::fromUtf8(orThrow(readFile(":/example/jobs/analyst.txt"))).trimmed();
}

/// As a vendor's manual would show it.
inline QString exampleCall(const QString& address)
{
    return "curl " + address +
           " \\\n  -H \"X-API-Key: $API_KEY\" \\\n  -d '{\"job\": {\"description\": \"We need "
           "a clerk.\"}, \"candidate\": {\"resume_text\": \"Ten years in payroll.\"}, \"language\": \"en\"}'";
}

/// Pastes into the field, which takes a click unless it has the cursor. Returns the number of clicks.
inline int paste(Driver& user, const QString& field, const QString& text)
{
    QWidget* target = user.find(field);
    const int clicks = user.window.focusWidget() == target ? 0 : 1;
    target->setFocus();
    QApplication::clipboard()->setText(text);
    QTest::keyClick(target, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(target, Qt::Key_V, Qt::ControlModifier);
    return clicks;
}

} // namespace twinscope::test
