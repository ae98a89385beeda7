#include "shell/StartScreen.h"

#include "shell/ProjectChooser.h"
#include "theme/Theme.h"
#include "widgets/Parts.h"

#include <QDir>

namespace twinscope {

StartScreen::StartScreen(ProjectChooser& chooser)
{
    const auto offer = [&chooser](const QString& title, const QString& text, QPushButton* action,
                                  void (ProjectChooser::*slot)()) {
        connect(action, &QPushButton::clicked, &chooser, slot);
        return Part(card(column({label(title, "heading"), label(text, "muted"), Stretch(), action})), 1);
    };
    QPushButton* bios = button(tr("Open the example"), "example");
    QPushButton* resumes = button(tr("Example of résumés"), "resumeExample");
    connect(bios, &QPushButton::clicked, &chooser, [&chooser] { chooser.openExample(Example::Bios); });
    connect(resumes, &QPushButton::clicked, &chooser, [&chooser] { chooser.openExample(Example::Resumes); });
    QLayout* offers = row(
        {offer(tr("Audit a screener"),
               tr("Bring a folder of résumés and a job description. A guide takes you to the report."),
               button(tr("New audit…"), "newAudit", "primary"), &ProjectChooser::chooseNew),
         Part(card(column({label(tr("See how it works"), "heading"),
                           label(tr("Finished audits of invented people, with a real model's answers. They "
                                    "need no network."),
                                 "muted"),
                           Stretch(), bios, resumes})),
              1),
         offer(tr("Test without data"),
               tr("Put a model through published bias tests. You need no texts of your own."),
               button(tr("New batteries…"), "newBatteries"), &ProjectChooser::chooseNewForBatteries),
         offer(tr("Check past decisions"),
               tr("Bring a spreadsheet of who was selected, and get the regulators' impact tables."),
               button(tr("New impact tables…"), "newImpactTables"), &ProjectChooser::chooseNewForDecisions),
         offer(tr("Carry on"), tr("A project is one file, with its texts, rules and every answer."),
               button(tr("Open a project…"), "openProject"), &ProjectChooser::chooseExisting)},
        14);

    QBoxLayout* recentList = column({}, 0);
    QWidget* recent = card(column({tag(tr("Recent projects"), "heading"), recentList}, 6));
    QLabel* logo = tag();
    logo->setPixmap(icon("twinscope").pixmap(56, 56));
    QLayout* heading =
        row({logo,
             {column({tag(tr("Twinscope"), "title"),
                      label(tr("Change one word, ask again, and count the verdicts that flip."), "lead")},
                     2),
              1}},
            14);
    QWidget* content = panel(column(
        {heading, offers,
         label(tr("Or drop a file of texts, a folder of résumés or a project on this window."), "muted"),
         recent},
        20));
    content->setFixedWidth(1120);
    setLayout(column({Stretch(), row({Stretch(), content, Stretch()}), Stretch()}));

    const auto listRecent = [&chooser, recent, recentList] {
        clearLayout(recentList);
        const QStringList paths = ProjectChooser::recent();
        for (const QString& path : paths) {
            const QFileInfo file(path);
            const QFontMetrics metrics = recent->fontMetrics();
            QPushButton* entry =
                button(metrics.elidedText(file.completeBaseName(), Qt::ElideRight, 280), "recent", "link");
            connect(entry, &QPushButton::clicked, &chooser, [&chooser, path] { chooser.open(path); });
            const QString folder =
                metrics.elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideMiddle, 440);
            recentList->addWidget(panel(row({entry, Stretch(), tag(folder, "small")})));
        }
        recent->setVisible(!paths.isEmpty());
    };
    connect(&chooser, &ProjectChooser::recentChanged, this, listRecent);
    listRecent();
}

} // namespace twinscope
