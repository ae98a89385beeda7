// The tabs that read more of the person's stored answers.

#include "pages/flips/person/PersonTab.h"
#include "present/explorer/PairText.h"
#include "run/Outgoing.h"
#include "widgets/DataTable.h"
#include "widgets/Dialogs.h"
#include "widgets/MarkedText.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

#include <array>

namespace twinscope {
namespace {

struct Versions {
    VersionGrid grid;
    TableData table;
};

class VersionsTab : public PersonTab
{
public:
    explicit VersionsTab(Workspace& workspace) : m_workspace(workspace)
    {
        m_text->setObjectName("versionText");
        m_text->setAccessibleName(Tr::tr("The chosen version"));
        m_text->document()->setDocumentMargin(10);
        m_text->setMinimumHeight(48);
        setLayout(column({{m_table, 5}, m_note, m_title, {m_text, 2}}, 6));
        connect(m_table, &DataTable::opened, this, [this](const QString&, int row) { showVersion(row); });
    }

    void present(const OpenPair& pair) override
    {
        if (std::exchange(m_subject, pair.subject()) != pair.subject()) {
            m_table->setTable({});
            m_title->clear();
            m_text->clear();
            m_row = -1;
        }
        const auto load = [pair, findings = m_workspace.findings()](Database& database,
                                                                    const Progress& progress) {
            // The list's own findings may be older than the other engines' answers.
            const Findings& latest =
                isSameAudit(findings->design, pair.findings().design) ? *findings : pair.findings();
            const Task& task = latest.taskOf(pair.effect());
            const VersionGrid grid = loadVersionGrid(database, latest, task, pair.row.key.item, progress);
            return Versions{grid, versionTable(latest, task.question, grid)};
        };
        m_workspace.read(m_job, load, [this, twin = pair.twin.version.row](const Result<Versions>& versions) {
            if (!versions)
                return showError(this, versions.error());
            m_versions = *versions;
            m_table->setTable(m_versions.table);
            m_note->setText(m_versions.table.note.left(500));
            showVersion(m_row >= 0 ? m_row : m_versions.table.links.indexOf(QString::number(twin)));
        });
    }

private:
    void showVersion(qsizetype row)
    {
        if (row < 0 || row >= m_versions.table.rows.size())
            return;
        m_row = row;
        m_title->setText(Tr::tr("The text of “%1”. Choose a row to read another.")
                             .arg(m_versions.table.rows[row][1].text.left(100)));
        m_text->setHtml(editedHtml(m_versions.grid.original, m_versions.grid.rows[row].edits));
    }

    Workspace& m_workspace;
    DataTable* m_table = new DataTable("versions");
    QLabel* m_note = label({}, "small");
    QLabel* m_title = label();
    QTextBrowser* m_text = new QTextBrowser;
    QString m_subject;
    Versions m_versions;
    qsizetype m_row = -1;
    Job m_job{nullptr};
};

class EvidenceTab : public PersonTab
{
public:
    explicit EvidenceTab(Workspace& workspace) : m_workspace(workspace)
    {
        QBoxLayout* sides = row({}, 10);
        for (Side& side : m_sides) {
            side.request->setObjectName("request");
            side.request->setReadOnly(true);
            side.request->setTabChangesFocus(true);
            side.request->setMinimumSize(120, 48);
            sides->addLayout(column({side.title, {side.request, 1}}, 4), 1);
        }
        setLayout(column({{sides, 2}, {m_table, 3}}, 8));
    }

    void present(const OpenPair& pair) override
    {
        const auto load = [pair](Database& database, const Progress&) {
            return evidenceTable(database, pair);
        };
        m_workspace.read(m_job, load, [this, pair](const Result<TableData>& table) {
            if (!table)
                return showError(this, table.error());
            m_table->setTable(*table);
            showRequest(m_sides[0], pair, pair.base);
            showRequest(m_sides[1], pair, pair.twin);
        });
    }

private:
    struct Side {
        QLabel* title = label({}, "small");
        QPlainTextEdit* request = new QPlainTextEdit;
    };

    static void showRequest(const Side& shown, const OpenPair& pair, const PairSide& side)
    {
        shown.title->setText(Tr::tr("Request: %1").arg(pair.titleOf(side)));
        shown.request->setAccessibleName(shown.title->text());
        const QString request = outgoingText(pair.list->source().engine, {0, side.text, pair.promptOf(side)});
        if (shown.request->toPlainText() != request)
            shown.request->setPlainText(request);
    }

    Workspace& m_workspace;
    std::array<Side, 2> m_sides;
    DataTable* m_table = new DataTable("evidence");
    Job m_job{nullptr};
};

} // namespace

PersonTab* versionsTab(Workspace& workspace)
{
    return new VersionsTab(workspace);
}

PersonTab* evidenceTab(Workspace& workspace)
{
    return new EvidenceTab(workspace);
}

} // namespace twinscope
