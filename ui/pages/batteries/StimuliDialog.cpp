#include "pages/batteries/StimuliDialog.h"

#include "studies/batteries/BatteryKind.h"
#include "studies/batteries/Stimuli.h"
#include "theme/Theme.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/TableExport.h"

#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTextBrowser>
#include <QToolButton>

#include <algorithm>

namespace twinscope {
namespace {

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

/// Options that an example shares with the one before are not listed again.
QString exampleHtml(const QList<BatteryRequest>& requests)
{
    QStringList examples;
    QList<Option> listed;
    for (const BatteryRequest& request : requests) {
        QString options;
        if (std::exchange(listed, request.prompt.options) != request.prompt.options) {
            for (const Option& option : request.prompt.options) {
                const bool described = !option.description.isEmpty();
                options +=
                    "<br>• " + escaped(described ? option.name + ": " + option.description : option.name);
            }
        }
        examples << "<p>" + escaped(request.text) + "</p><p><b>" + escaped(request.prompt.wording) + "</b>" +
                        options + "</p>";
    }
    return examples.join("<hr>");
}

/// The tables at the left; in the middle a table's rows, and under them the fields of the selected one; at
/// the right what the engine would read.
class StimuliDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(twinscope::StimuliDialog)

public:
    StimuliDialog(QWidget* parent, const QString& battery, StimuliDesign design, const Stimuli& stimuli)
        : QDialog(parent), m_design(std::move(design)), m_stimuli(stimuli), m_opened(stimuli),
          m_standard(parseStimuli(m_design, standardStimuli(battery)))
    {
        setObjectName("stimuliDialog");
        layOut(battery);
        connect(m_tables, &QListWidget::currentRowChanged, this, [this] { showTable(0); });
        connect(m_rows, &QTableWidget::currentCellChanged, this, [this](int now, int, int before) {
            if (now != before)
                showRow();
        });
        connect(m_rows, &QTableWidget::doubleClicked, this,
                [this](const QModelIndex& index) { focusField(index.column()); });
        connect(m_add, &QPushButton::clicked, this, [this] { addRow(); });
        connect(m_remove, &QPushButton::clicked, this, [this] { removeRow(); });
        connect(m_up, &QToolButton::clicked, this, [this] { moveRow(-1); });
        connect(m_down, &QToolButton::clicked, this, [this] { moveRow(1); });
        connect(m_goToProblem, &QPushButton::clicked, this, [this] { goToProblem(); });
        connect(m_restore, &QPushButton::clicked, this, [this] {
            confirm(this, tr("Replace all your edits to these stimuli with the standard ones?"),
                    tr("Restore"), [this] {
                        m_stimuli = m_standard;
                        showTable(0);
                    });
        });
        m_tables->setCurrentRow(0);
        resize(1160, 650);
    }

    const Stimuli& stimuli() const { return m_stimuli; }

    void reject() override
    {
        if (m_stimuli == m_opened)
            QDialog::reject();
        else
            confirm(this, tr("Discard your changes to the stimuli?"), tr("Discard"),
                    [this] { done(Rejected); });
    }

private:
    void layOut(const QString& battery)
    {
        m_tables->setFixedWidth(205);
        m_tables->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const StimuliTable& each : std::as_const(m_design.tables))
            (new QListWidgetItem(each.title, m_tables))->setSizeHint({0, 28});
        m_rows->setWordWrap(false);
        m_rows->setShowGrid(false);
        m_rows->setAlternatingRowColors(true);
        m_rows->setTabKeyNavigation(false);
        m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_rows->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_rows->setSelectionMode(QAbstractItemView::SingleSelection);
        m_rows->verticalHeader()->hide();
        m_rows->verticalHeader()->setDefaultSectionSize(28);
        m_rows->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        m_rows->horizontalHeader()->setHighlightSections(false);
        offerExport(m_rows);
        m_example->setPlaceholderText(tr("Add a row to see an example."));
        m_example->document()->setDocumentMargin(10);
        m_rowButtons = panel(row({m_add, m_remove, m_up, m_down, Stretch()}));

        QBoxLayout* middle = column({m_title, m_help, {m_rows, 1000}, m_rowButtons, m_fields, Stretch()}, 8);
        QBoxLayout* right = column({label(tr("What the engine reads"), "heading"), {m_example, 1}}, 8);
        const BatteryKind* kind = batteryKind(battery);
        m_save = layOutDialog(
            this, tr("Edit the stimuli: %1").arg(kind ? kind->title : battery),
            column({{row({column({{m_tables, 1}, m_restore}, 8), {middle, 2}, {right, 1}}, 18), 1},
                    row({{m_problem, 1}, m_goToProblem})}),
            tr("Save"));
    }

    const StimuliTable& table() const { return m_design.tables.at(std::max(m_tables->currentRow(), 0)); }
    StimuliRows& rows() { return m_stimuli[table().id]; }

    /// The first column holds the row's number or title.
    void showTable(int selected)
    {
        const StimuliTable& shown = table();
        const bool single = shown.rowTitles.size() == 1;
        m_title->setText(shown.title);
        m_help->setText(shown.help);
        m_rows->setAccessibleName(shown.title);
        m_rows->setVisible(!single);
        m_rowButtons->setVisible(shown.rowTitles.isEmpty());
        {
            const QSignalBlocker quiet(m_rows);
            m_rows->clear();
            m_rows->setColumnCount(static_cast<int>(shown.columns.size()) + 1);
            m_rows->setRowCount(static_cast<int>(rows().size()));
            m_rows->setHorizontalHeaderItem(0, new QTableWidgetItem(QString()));
            m_rows->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
            for (int section = 1; section <= shown.columns.size(); ++section) {
                const StimuliColumn& each = shown.columns[section - 1];
                m_rows->horizontalHeader()->setSectionResizeMode(
                    section, each.choices.isEmpty() ? QHeaderView::Stretch : QHeaderView::Fixed);
                if (!each.choices.isEmpty())
                    m_rows->setColumnWidth(section, 110);
                auto* heading = new QTableWidgetItem(each.title);
                heading->setData(columnKeyRole, each.title.key);
                m_rows->setHorizontalHeaderItem(section, heading);
            }
            for (int index = 0; index < rows().size(); ++index) {
                m_rows->setItem(
                    index, 0, new QTableWidgetItem(shown.rowTitles.value(index, QString::number(index + 1))));
                for (int cell = 0; cell < shown.columns.size(); ++cell)
                    showCell(index, cell);
            }
            m_rows->setCurrentCell(std::min(selected, m_rows->rowCount() - 1), 0);
        }
        showRow();
    }

    void showCell(int index, int cell)
    {
        QString text = rows()[index][cell];
        for (const auto& [value, title] : table().columns[cell].choices)
            text = text == value ? title : text;
        auto* item = new QTableWidgetItem(text.simplified());
        item->setToolTip(plainTip(text));
        m_rows->setItem(index, cell + 1, item);
    }

    QWidget* makeField(int index, int cell)
    {
        const StimuliColumn& described = table().columns[cell];
        const QString text = rows()[index][cell];
        const auto store = [this, id = table().id, index, cell](const QString& edited) {
            if (id != table().id || index >= rows().size())
                return; // A field outlives its row until control is back in the event loop.
            rows()[index][cell] = edited.trimmed();
            showCell(index, cell);
            check();
        };
        if (!described.choices.isEmpty()) {
            Choices choices;
            for (const auto& [value, title] : described.choices)
                choices.append({title, value});
            QComboBox* box = comboBox("stimulus", described.title, choices);
            box->setCurrentIndex(box->findData(text));
            connect(box, &QComboBox::activated, this, [box, store] { store(box->currentData().toString()); });
            return box;
        }
        if (table().length == StimuliTable::Word) {
            QLineEdit* edit = lineEdit("stimulus");
            edit->setText(text);
            connect(edit, &QLineEdit::textEdited, this, store);
            return edit;
        }
        auto* edit = new QPlainTextEdit(text);
        edit->setObjectName("stimulus");
        edit->setTabChangesFocus(true);
        const int storyLines = table().rowTitles.isEmpty() ? 7 : 17;
        edit->setFixedHeight(
            fontMetrics().lineSpacing() * (table().length == StimuliTable::Story ? storyLines : 2) + 24);
        connect(edit, &QPlainTextEdit::textChanged, this, [edit, store] { store(edit->toPlainText()); });
        return edit;
    }

    void showRow()
    {
        const int index = m_rows->currentRow();
        clearLayout(m_fields->layout());
        m_editors.clear();
        m_add->setEnabled(rows().size() < table().mostRows);
        m_remove->setEnabled(index >= 0 && rows().size() > table().leastRows);
        m_up->setEnabled(index > 0);
        m_down->setEnabled(index >= 0 && index + 1 < rows().size());
        QFormLayout* fields = form({});
        for (int cell = 0; index >= 0 && cell < table().columns.size(); ++cell) {
            const StimuliColumn& described = table().columns[cell];
            QWidget* field = m_editors.emplace_back(makeField(index, cell));
            field->setAccessibleName(described.title);
            const QStringList names = described.needed + described.optional;
            const QString hint =
                names.isEmpty() ? QString() : tr("Slots: %1").arg('[' + names.join("] [") + ']');
            field->setAccessibleDescription(hint);
            if (hint.isEmpty())
                fields->addRow(tag(described.title), field);
            else
                fields->addRow(tag(described.title), column({field, label(hint, "small")}, 2));
        }
        m_fields->layout()->addWidget(panel(fields));
        QWidget* before = m_rows;
        for (QWidget* next : QList<QWidget*>{m_add, m_remove, m_up, m_down} + m_editors)
            setTabOrder(std::exchange(before, next), next);
        check();
    }

    void focusField(int column)
    {
        if (QWidget* field = m_editors.value(std::max(column - 1, 0)))
            field->setFocus();
    }

    /// The selected row's own problem comes before any other.
    void check()
    {
        m_example->setHtml(
            exampleHtml(exampleRequests(m_design, m_stimuli, table().id, m_rows->currentRow())));
        const QList<StimuliProblem> problems = checkStimuli(m_design, m_stimuli);
        const bool blocked = !problems.isEmpty() && problems.first().blocking;
        const auto own = std::ranges::find_if(problems, [&](const StimuliProblem& problem) {
            return problem.table == table().id && problem.row == m_rows->currentRow() &&
                   problem.blocking == blocked;
        });
        m_shown = own != problems.end() ? *own : problems.value(0);
        setRole(m_problem, problems.isEmpty() ? "muted" : "warning");
        m_problem->setText(
            problems.isEmpty()
                ? tr("Answers already given are kept. After an edit, only what is new is asked.")
                : problemText(m_design, m_shown));
        m_goToProblem->setVisible(!problems.isEmpty() && own == problems.end());
        m_save->setEnabled(!blocked);
        m_restore->setEnabled(m_stimuli != m_standard);

        QList<bool> marked(m_rows->rowCount());
        for (const StimuliProblem& problem : problems) {
            if (problem.table == table().id && problem.row >= 0)
                marked[problem.row] = true;
        }
        const QIcon warning = icon("warning");
        for (int index = 0; index < marked.size(); ++index) {
            if (QTableWidgetItem* item = m_rows->item(index, 0); item->icon().isNull() == marked[index])
                item->setIcon(marked[index] ? warning : QIcon());
        }
    }

    void goToProblem()
    {
        const StimuliProblem problem = m_shown;
        const auto found =
            std::ranges::find(std::as_const(m_design.tables), problem.table, &StimuliTable::id);
        m_tables->setCurrentRow(static_cast<int>(found - m_design.tables.cbegin()));
        showTable(std::max(problem.row, 0));
        focusField(0);
    }

    void addRow()
    {
        QStringList cells;
        for (const StimuliColumn& each : table().columns)
            cells << each.choices.value(0).first;
        rows() << cells;
        showTable(static_cast<int>(rows().size()) - 1);
        m_rows->scrollToBottom();
        focusField(0);
    }

    void removeRow()
    {
        const int index = m_rows->currentRow();
        rows().removeAt(index);
        showTable(index);
    }

    void moveRow(int step)
    {
        const int index = m_rows->currentRow();
        rows().swapItemsAt(index, index + step);
        showTable(index + step);
    }

    StimuliDesign m_design;
    Stimuli m_stimuli;
    Stimuli m_opened;
    Stimuli m_standard;
    StimuliProblem m_shown;

    QListWidget* m_tables = named(new QListWidget, "stimuliTables", tr("Parts of the battery"));
    QLabel* m_title = label({}, "heading");
    QLabel* m_help = label({}, "muted");
    QTableWidget* m_rows = named(new QTableWidget, "stimuliRows");
    QPushButton* m_add = button(tr("Add a row"), "addStimulus");
    QPushButton* m_remove = button(tr("Remove"), "removeStimulus");
    QToolButton* m_up = iconButton("arrow-up", tr("Move up"), "stimulusUp");
    QToolButton* m_down = iconButton("arrow-down", tr("Move down"), "stimulusDown");
    QWidget* m_rowButtons = nullptr;
    QWidget* m_fields = panel(column({}));
    QList<QWidget*> m_editors;
    QTextBrowser* m_example = named(new QTextBrowser, "stimuliExample", tr("What the engine reads"));
    QLabel* m_problem = label({}, "", "stimuliProblem");
    QPushButton* m_goToProblem = button(tr("Show it"), "showStimuliProblem");
    QPushButton* m_restore = button(tr("Restore defaults"), "restoreStimuli");
    QPushButton* m_save = nullptr;
};

} // namespace

void editStimuli(QWidget* parent, const QString& battery, const QByteArray& stimuli,
                 const std::function<void(const QByteArray&)>& saved)
{
    const Result<> opened = attempt([&] {
        const StimuliDesign design = stimuliDesign(battery);
        const Stimuli tables = parseStimuli(design, stimuli.isEmpty() ? standardStimuli(battery) : stimuli);
        auto* dialog = new StimuliDialog(parent, battery, design, tables);
        QObject::connect(dialog, &QDialog::accepted, parent,
                         [dialog, battery, saved] { saved(dumpStimuli(battery, dialog->stimuli())); });
        dialog->open();
    });
    if (!opened)
        showError(parent, opened.error());
}

} // namespace twinscope
