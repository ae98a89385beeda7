#include "guide/Guide.h"

#include "pages/corpus/ImportDialog.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/TableChoice.h"
#include "workspace/CorpusNames.h"

#include <QFileInfo>

namespace twinscope {

Guide::Guide(Workspace& workspace, Aim aim) : m_workspace(workspace), m_aim(aim)
{
    const auto useTexts = [this] {
        withFile(tr("Import a corpus"), [this](const QString& file) { importTexts(file); });
    };
    const auto useOutcomes = [this] {
        withFile(tr("Choose the file of decisions"), [this](const QString& file) {
            chooseSheet(this, file, [this](const QString& table) { emit impactWanted(table); });
        });
    };
    m_steps = {fileStep(workspace, aim, useTexts, useOutcomes), questionStep(workspace)};
    if (aim == Aim::OneWord)
        m_steps << traitsStep(workspace);
    m_steps << runStep(workspace, [this] {
        m_aim == Aim::Groups ? emit impactWanted({}) : emit m_workspace.pageWanted(PageId::Overview);
    });

    QBoxLayout* names = row({tag("1  " + tr("Aim"), "step")}, 6);
    for (const Step& step : std::as_const(m_steps)) {
        names->addWidget(
            m_names.emplace_back(tag(QString::number(m_names.size() + 2) + "  " + step.name, "step")));
        m_screens->addWidget(step.widget);
    }
    QPushButton* leave = button(tr("Leave the guide"), "leaveGuide", "link");
    leave->setToolTip(tr("Shows every page and setting. What you have chosen is kept."));
    m_obstacle->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_file->hide();
    QWidget* content = panel(column({row({names, Stretch()}),
                                     m_question,
                                     m_file,
                                     {m_screens, 1},
                                     row({leave, {m_obstacle, 1}, m_back, m_next})},
                                    14));
    content->setMaximumWidth(1040);
    setLayout(row({Stretch(), {content, 100}, Stretch()}));
    layout()->setContentsMargins(22, 20, 22, 16);

    connect(m_back, &QPushButton::clicked, this, [this] { turnTo(m_screens->currentIndex() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { turnTo(m_screens->currentIndex() + 1); });
    connect(leave, &QPushButton::clicked, this, [this] {
        const QList<PageId> pages{PageId::Corpus, PageId::Questions, PageId::Traits};
        emit m_workspace.pageWanted(m_next->isHidden() ? PageId::Run : pages.at(m_screens->currentIndex()));
    });
    connect(&workspace, &Workspace::designChanged, this, &Guide::refresh);
    connect(&workspace, &Workspace::runsChanged, this, [this] {
        m_back->setEnabled(m_screens->currentIndex() > 0 && m_workspace.activeRuns().isEmpty());
    });
    turnTo(0);
}

void Guide::offer(const QString& file)
{
    if (!m_workspace.activeRuns().isEmpty())
        return;
    turnTo(0);
    if (m_aim == Aim::OneWord)
        return importTexts(file);
    m_offered = file;
    setNote(m_file, QFileInfo(file).fileName());
}

void Guide::withFile(const QString& title, const std::function<void(const QString&)>& use)
{
    m_file->hide();
    if (m_offered.isEmpty())
        chooseFile(this, title, tr("Tables (%1)").arg(tableFilePatterns()), use);
    else
        use(std::exchange(m_offered, {}));
}

void Guide::importTexts(const QString& file)
{
    auto* dialog = new ImportDialog(m_workspace, file, this);
    connect(dialog, &ImportDialog::imported, this, [this](const Corpus& corpus) {
        m_workspace.adoptCorpus(corpus, m_workspace.design().tasks.first().corpus);
        if (const QStringList labels = labelsToAskAbout(corpus);
            !labels.isEmpty() && m_workspace.design().tasks.first().question == Question())
            m_workspace.edit(tr("Edit the question"), [&labels](Design& design) {
                Question& question = design.tasks.first().question = questionFromLabels(labels);
                question.favourable = -1; // Every sign depends on it, and only the user knows.
            });
    });
    connect(dialog, &QDialog::accepted, this, [this] { turnTo(1); });
    dialog->open();
}

void Guide::turnTo(int step)
{
    m_screens->setCurrentIndex(step);
    for (int i = 0; i < m_names.size(); ++i)
        setRole(m_names[i], i == step ? "current-step" : "step");
    m_question->setText(m_steps[step].question);
    setAccessibleName(m_question->text());
    m_back->setEnabled(step > 0);
    m_next->setVisible(step + 1 < m_steps.size());
    refresh();
    m_screens->setFocus(); // Tab then leads into the step.
}

void Guide::refresh()
{
    const Step& step = m_steps[m_screens->currentIndex()];
    step.refresh();
    m_obstacle->setText(step.obstacle());
    m_next->setEnabled(m_obstacle->text().isEmpty());
}

} // namespace twinscope
