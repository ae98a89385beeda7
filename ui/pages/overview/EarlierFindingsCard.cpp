#include "pages/overview/EarlierFindingsCard.h"

#include "core/Format.h"
#include "present/earlier/EarlierText.h"
#include "views/SectionView.h"

#include <QDialog>

namespace twinscope {
namespace {

constexpr qsizetype mostEarlierLines = 2;

} // namespace

EarlierFindingsCard::EarlierFindingsCard(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("earlierFindings");
    makeCard(
        this,
        column({row({tag(earlierFindingsTitle(), "heading"), {m_detected, 100}, Stretch(), m_showAll}, 14),
                m_lines},
               4),
        {16, 8, 16, 10});
    hide();
    connect(m_showAll, &QPushButton::clicked, this, &EarlierFindingsCard::showAll);
    connect(&workspace, &Workspace::findingsChanged, this, &EarlierFindingsCard::refresh);
    connect(&workspace, &Workspace::notesChanged, this, &EarlierFindingsCard::refresh);
    refresh();
}

void EarlierFindingsCard::refresh()
{
    const std::shared_ptr<const Findings> findings = m_workspace.findings();
    if (!findings)
        return;
    const auto load = [findings](Database& database, const Progress&) {
        return loadEarlierFindings(database, *findings);
    };
    m_workspace.read(m_job, load, [this](const Result<QList<EarlierFinding>>& earlier) {
        if (!earlier) {
            setNote(m_detected, earlier.error().message);
            return show();
        }
        QStringList lines;
        for (const EarlierFinding& finding : earlier->mid(0, mostEarlierLines))
            lines << earlierFindingText(finding);
        m_lines->setText(lines.join('\n'));
        setNote(m_detected, earlierDetectedText(*earlier));
        m_showAll->setText(tr("Show all (%1)…").arg(countText(earlier->size())));
        m_blocks = earlierFindingsBlocks(*earlier);
        setVisible(!earlier->isEmpty());
    });
}

void EarlierFindingsCard::showAll()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(earlierFindingsTitle());
    auto* view = new SectionView("earlierList");
    view->setBlocks(m_blocks);
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->setLayout(column({{scrolled(column({view, Stretch()})), 1}, row({Stretch(), close})}));
    dialog->layout()->setContentsMargins(16, 16, 16, 16);
    dialog->resize(760, 480);
    dialog->open();
}

} // namespace twinscope
