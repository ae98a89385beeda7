#include "guide/AimDialog.h"

#include "widgets/Dialogs.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace twinscope {
namespace {

/// Beside the last new project, or else among the user's documents.
QString unusedProjectPath(const QString& name)
{
    QDir folder = QDir::home();
    for (const QString& each : {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                QSettings().value("projectFolder").toString()}) {
        if (QFileInfo(each).isWritable())
            folder.setPath(each);
    }
    QString path = folder.filePath(name + ".twinscope");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(name + ' ' + QString::number(number) + ".twinscope");
    return path;
}

} // namespace

AimDialog::AimDialog(const QString& file, QWidget* parent) : QDialog(parent)
{
    const auto offer = [this](Aim aim, const QString& question, const QString& text, QPushButton* choose) {
        choose->setAccessibleDescription(question + ' ' + text);
        connect(choose, &QPushButton::clicked, this, [this, aim] {
            QSettings().setValue("projectFolder", QFileInfo(m_project).path());
            accept();
            emit chosen(aim, m_project);
        });
        return Part(card(column({label(question, "heading"), label(text, "muted"), Stretch(), choose})), 1);
    };
    QLayout* offers =
        row({offer(Aim::Groups, tr("Do groups fare differently?"),
                   tr("Compares how often women and men, or other groups, are selected, in the tables that "
                      "regulators ask for. It shows a gap, but not its cause."),
                   button(tr("Compare groups"), "aimGroups", "primary")),
             offer(Aim::OneWord, tr("Does one word change the answer?"),
                   tr("Changes “he” to “she”, a name or an age in each text, asks the model again, and "
                      "counts the verdicts that flip. It shows what the model reacts to."),
                   button(tr("Change one word"), "aimOneWord", "primary"))},
            14);
    QPushButton* move = button(tr("Keep it elsewhere…"), "keepElsewhere", "link");
    QPushButton* skip = layOutDialog(this, tr("New audit"),
                                     column({tag(tr("Step 1"), "small"),
                                             label(tr("What do you want to find out?"), "title"),
                                             {offers, 1},
                                             row({{m_place, 1}, move})}),
                                     tr("Skip the guide"));
    skip->setObjectName("skipGuide");
    skip->setDefault(false);
    setRole(skip, "");
    const QString name = QFileInfo(file).baseName();
    keepAs(unusedProjectPath(name.isEmpty() ? tr("New audit") : name));
    resize(820, 340);
    findChild<QPushButton*>("aimOneWord")->setFocus();

    connect(skip, &QPushButton::clicked, this, &AimDialog::skipped);
    connect(move, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, tr("Where should the new audit be kept?"), tr("Twinscope projects (*.twinscope)"),
                      m_project, false, [this](const QString& path) { keepAs(path); });
    });
}

void AimDialog::keepAs(const QString& project)
{
    m_project = project;
    m_place->setText(tr("The audit saves itself, with a copy of your texts, as %1")
                         .arg(QDir::toNativeSeparators(project)));
}

} // namespace twinscope
