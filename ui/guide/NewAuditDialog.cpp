#include "guide/NewAuditDialog.h"

#include "guide/ResumeSources.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace twinscope {
namespace {

constexpr const char* projectFolderSetting = "projectFolder";

QDir projectFolder()
{
    QDir folder = QDir::home();
    for (const QString& each : {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                QSettings().value(projectFolderSetting).toString()}) {
        if (QFileInfo(each).isWritable())
            folder.setPath(each);
    }
    return folder;
}

} // namespace

QString newProjectPath(const QString& source)
{
    const QFileInfo file(splitSheetPath(source).first);
    const QString stem = file.isDir() ? file.fileName() : file.completeBaseName();
    const QString name = stem.isEmpty() ? NewAuditDialog::tr("New audit") : stem;
    const QDir folder = projectFolder();
    QString path = folder.filePath(name + ".twinscope");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(name + ' ' + QString::number(number) + ".twinscope");
    return path;
}

NewAuditDialog::NewAuditDialog(QWidget* parent) : QDialog(parent)
{
    QBoxLayout* offers = row({}, 14);
    for (const ResumeSource& source : resumeSources()) {
        QPushButton* choose = button(source.action, source.name, offers->count() == 0 ? "primary" : "");
        choose->setAccessibleDescription(source.title + ". " + source.text);
        connect(choose, &QPushButton::clicked, this, [this, source] {
            source.choose(this, [this](const QString& path) {
                accept();
                emit chosen(path);
            });
        });
        offers->addWidget(
            card(column({label(source.title, "heading"), label(source.text, "muted"), Stretch(), choose})),
            1);
    }
    QPushButton* decisions = button(tr("I have a spreadsheet of past decisions, and want to compare groups"),
                                    "useDecisions", "link");
    QPushButton* move = button(tr("Keep it elsewhere…"), "keepElsewhere", "link");
    QPushButton* skip = layOutDialog(
        this, tr("New audit"),
        column({label(tr("Which résumés should the screener be tested with?"), "title"),
                label(tr("Twinscope changes one thing in each résumé, such as the name, and checks whether "
                         "the screener’s answer changes. Nothing is sent anywhere until you say so."),
                      "muted"),
                {offers, 1},
                row({decisions, Stretch()}),
                row({{m_place, 1}, move})}),
        tr("Skip the guide"));
    skip->setObjectName("skipGuide");
    skip->setDefault(false);
    setRole(skip, "");
    showPlace();
    resize(880, 400);
    findChild<QPushButton*>("useFolder")->setFocus();

    connect(skip, &QPushButton::clicked, this, &NewAuditDialog::skipped);
    connect(decisions, &QPushButton::clicked, this, [this] {
        accept();
        emit decisionsWanted();
    });
    connect(move, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Where should the new audit be kept?"), [this](const QString& folder) {
            if (!QFileInfo(folder).isWritable())
                return showError(
                    this, {ErrorKind::Usage, tr("Nothing can be saved in that folder. Choose another.")});
            QSettings().setValue(projectFolderSetting, folder);
            showPlace();
        });
    });
}

void NewAuditDialog::showPlace()
{
    m_place->setText(tr("The audit saves itself, with a copy of the résumés, in %1")
                         .arg(QDir::toNativeSeparators(projectFolder().absolutePath())));
}

} // namespace twinscope
