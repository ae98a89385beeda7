#include "pages/impact/ImpactTablesView.h"

#include "core/Files.h"
#include "pages/impact/ImpactTableCard.h"
#include "pages/impact/SummaryDialog.h"
#include "present/impact/ImpactExport.h"
#include "present/impact/ImpactText.h"
#include "present/summary/GroupGaps.h"
#include "widgets/Dialogs.h"
#include "workspace/Workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>

namespace twinscope {

using namespace impact;

namespace {

/// Empty if every row was used without remark.
QString accountTitle(const Applicants& applicants)
{
    const auto rowsIn = [](const QList<RowSet>& sets) {
        qint64 rows = 0;
        for (const RowSet& set : sets)
            rows += std::ssize(set.rows);
        return rows;
    };
    if (const qint64 leftOut = rowsIn(applicants.outcomeRows.mid(1)); leftOut > 0)
        return ImpactTablesView::tr("Rows left out: %L1").arg(leftOut);
    return rowsIn(applicants.remarks + applicants.demographicsRows.mid(1)) > 0
               ? ImpactTablesView::tr("Some rows are worth a look")
               : QString();
}

} // namespace

ImpactTablesView::ImpactTablesView(Workspace& workspace, ImpactSession& session)
    : m_workspace(workspace), m_session(session)
{
    m_job->setMinimumWidth(220);
    m_jobField = panel(row({tag(tr("Job"), "muted"), m_job}));
    m_threshold->setToolTip(tr("A ratio below this is flagged. The usual one is four-fifths."));
    m_threshold->setRange(0.01, 1);
    m_threshold->setSingleStep(0.05);
    m_threshold->setKeyboardTracking(false);
    m_exclude->setToolTip(
        plainTip(tr("New York City lets an auditor omit the ratio of such a group, if the reason, its count "
                    "and its rate are published. It can hide a real gap.")));
    QPushButton* copy = button(tr("Copy"), "copy");
    QPushButton* save = button(tr("Save as CSV…"), "saveCsv");
    copy->setToolTip(tr("Copies the tables that are shown, for a document or a spreadsheet."));
    save->setToolTip(tr("Saves every table of every job."));
    m_actions = panel(row({copy, save}));
    QLabel* notice = label(legalNotice(), "small", "notice");
    m_figures =
        scrolled(column({row({{m_summary, 1}, m_leftOut}), m_jobGaps, m_warnings, m_cardList, Stretch()}, 8));
    setLayout(column(
        {row({m_jobField, row({tag(tr("Threshold"), "muted"), m_threshold}), m_exclude, Stretch(), m_actions},
             16),
         {panel(column({m_figures})), 1},
         row({{notice, 1}, m_publish}, 16)},
        8));

    connect(m_job, &QComboBox::activated, this, [this] { showTable(m_job->currentData().toString(), -1); });
    connect(m_threshold, &QDoubleSpinBox::valueChanged, this, [this](double ratio) {
        m_session.edit(tr("Change the threshold"),
                       [ratio](ImpactSetup& setup) { setup.threshold = qRound(ratio * thresholdUnits); });
    });
    connect(m_exclude, &QCheckBox::clicked, this, [this](bool on) {
        m_session.edit(tr("Change the 2% exclusion"), [on](ImpactSetup& setup) { setup.excludeSmall = on; });
    });
    connect(m_leftOut, &QPushButton::clicked, this, &ImpactTablesView::accountWanted);
    connect(m_publish, &QPushButton::clicked, this, [this] { offerSummary(this, m_session); });
    connect(copy, &QPushButton::clicked, this, &ImpactTablesView::copy);
    connect(save, &QPushButton::clicked, this, &ImpactTablesView::save);
}

void ImpactTablesView::refresh()
{
    const ImpactSetup& setup = m_session.setup();
    const QSignalBlocker blocker(m_threshold);
    if (qRound(m_threshold->value() * thresholdUnits) != setup.threshold)
        m_threshold->setValue(static_cast<double>(setup.threshold) / thresholdUnits);
    m_exclude->setChecked(setup.excludeSmall);

    const auto& report = m_session.report();
    const bool hasTables = report && !report->pools.isEmpty();
    m_figures->setVisible(hasTables);
    m_figures->setEnabled(m_session.isCurrent());
    m_actions->setEnabled(hasTables && m_session.isCurrent());
    m_publish->setEnabled(m_actions->isEnabled());
    m_jobField->setVisible(hasTables && report->pools.size() > 1);
    if (!hasTables || !m_session.isCurrent())
        return;
    Choices jobs;
    for (const Pool& pool : report->pools)
        jobs.append({poolTitle(pool), pool.job});
    setChoices(m_job, jobs, m_chosenJob);
    const Pool& pool = report->pools[m_job->currentIndex()];
    m_summary->setText(cutText(*report, pool) + ' ' + tr("Click a number to see the rows behind it."));
    m_leftOut->setText(accountTitle(report->applicants));
    m_leftOut->setVisible(!m_leftOut->text().isEmpty());
    QStringList withAGap;
    if (m_job->currentIndex() == 0) {
        for (const auto& [job, table] : jobsWithAGap(*report))
            withAGap << job;
    }
    setNote(m_jobGaps, withAGap.isEmpty()
                           ? QString()
                           : tr("These jobs have a gap of their own: %1. Choose one above to see its tables.")
                                 .arg(quotedList(withAGap, 4)));
    setNote(m_warnings, report->applicants.warnings.join('\n'));
    while (m_cards.size() > pool.tables.size())
        delete m_cards.takeLast();
    while (m_cards.size() < pool.tables.size()) {
        m_cardList->addWidget(m_cards.emplace_back(new ImpactTableCard));
        connect(m_cards.last(), &ImpactTableCard::referenceChosen, this, &ImpactTablesView::setReference);
    }
    for (int table = 0; table < m_cards.size(); ++table)
        m_cards[table]->showTable(report, m_job->currentIndex(), table);
    if (const int wanted = std::exchange(m_wantedTable, -1); wanted >= 0 && wanted < m_cards.size())
        scrollToTop(wanted == 0 ? static_cast<QWidget*>(m_summary) : m_cards[wanted]);
}

void ImpactTablesView::showTable(const QString& job, int table)
{
    m_wantedTable = table;
    m_chosenJob = job;
    refresh();
}

void ImpactTablesView::setReference(const QString& table, const QString& category)
{
    m_session.edit(tr("Change the reference"), [&](ImpactSetup& setup) {
        if (category.isEmpty())
            setup.references.remove(table);
        else
            setup.references[table] = category;
    });
}

void ImpactTablesView::copy()
{
    const ImpactReport& report = *m_session.report();
    const Pool& pool = report.pools[m_job->currentIndex()];
    auto* content = new QMimeData;
    content->setText(tabbedText(report, pool));
    content->setHtml(htmlText(report, pool));
    QApplication::clipboard()->setMimeData(content);
    emit m_workspace.announced(tr("The tables were copied."));
}

void ImpactTablesView::save()
{
    const auto write = [this, report = m_session.report()](const QString& path) {
        m_saving.start([report, path](const Progress&) { return writeFile(path, impactCsv(*report)); },
                       [this, path](const Result<>& written) {
                           if (!written)
                               return showError(this, written.error());
                           emit m_workspace.announced(
                               tr("The tables were saved as “%1”.").arg(QDir::toNativeSeparators(path)));
                       });
    };
    chooseNewFile(this, tr("Save the tables"), tr("CSV (*.csv)"), tr("Impact tables") + ".csv", true, write);
}

} // namespace twinscope
