#include "pages/traits/RuleEditor.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace twinscope {
namespace {

/// Hands in every keystroke, so that the twins follow as one types.
class CellDelegate : public QStyledItemDelegate
{
public:
    explicit CellDelegate(RuleTableModel* model) : QStyledItemDelegate(model), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* self = const_cast<CellDelegate*>(this);
        const ColumnSpec column = m_model->spec().columns.at(index.column());
        if (column.choices.isEmpty()) {
            auto* edit = new QLineEdit(parent);
            connect(edit, &QLineEdit::textEdited, self, [self, edit] { emit self->commitData(edit); });
            return edit;
        }
        auto* box = new QComboBox(parent);
        for (const auto& [value, title] : column.choices)
            box->addItem(title, value);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 30);
        connect(box, &QComboBox::activated, self, [self, box] { emit self->commitData(box); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (auto* box = qobject_cast<QComboBox*>(editor))
            box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
        else
            setText(static_cast<QLineEdit*>(editor), index.data(Qt::EditRole).toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        const auto* box = qobject_cast<QComboBox*>(editor);
        model->setData(index, box ? box->currentData() : static_cast<QLineEdit*>(editor)->text());
    }

private:
    const RuleTableModel* m_model;
};

} // namespace

RuleEditor::RuleEditor(Workspace& workspace) : m_workspace(workspace)
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setDynamicSortFilter(false); // A row must not vanish while it is being edited.
    m_view->setModel(m_filter);
    m_view->setItemDelegate(new CellDelegate(m_model));
    m_view->setShowGrid(true);
    m_view->setAlternatingRowColors(false);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    QPushButton* add = button(tr("Add a row"), "addRow");
    m_editing = panel(column({row({{m_tables, 1}, {m_search, 1}}),
                              m_help,
                              {m_view, 1},
                              row({add, m_remove, Stretch(), tag(tr("Double-click to edit"), "small")})},
                             6));
    setLayout(column({{m_editing, 1000}, row({{m_problem, 1}, m_showProblem}, 4), Stretch()}, 6));

    connect(m_tables, &QComboBox::activated, this, [this] {
        m_search->clear();
        showTrait(m_trait);
    });
    connect(m_search, &QLineEdit::textChanged, m_filter, &QSortFilterProxyModel::setFilterFixedString);
    connect(add, &QPushButton::clicked, this, &RuleEditor::addRow);
    connect(m_remove, &QPushButton::clicked, this, &RuleEditor::removeRows);
    connect(m_showProblem, &QPushButton::clicked, this, &RuleEditor::goToProblem);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_remove->setEnabled(m_view->selectionModel()->hasSelection());
        showProblems();
    });
    connect(m_model, &RuleTableModel::cellEdited, this, [this](int row, int column, const QString& text) {
        editTable(
            tr("Edit a rule"), [&](RuleTable& table) { table[row][column] = text; },
            QString("%1,%2").arg(row).arg(column));
    });
}

void RuleEditor::showTrait(const QString& trait)
{
    const RuleSet& rules = m_workspace.design().rules;
    const Trait& shown = *rules.find(trait);
    const bool another = std::exchange(m_trait, trait) != trait;
    if (another) {
        m_search->clear();
        m_problems.clear();
    }
    const QList<TableSpec> specs = tableSpecs(shown);
    Choices tables;
    for (const TableSpec& spec : specs)
        tables.append({spec.title, spec.id});
    setChoices(m_tables, tables, another ? QVariant() : m_tables->currentData());
    const TableSpec spec = specs.value(m_tables->currentIndex());
    const bool sameTable = !another && spec.id == m_model->spec().id;
    const int scrolledTo = m_view->verticalScrollBar()->value();
    m_model->setTable(trait + '/' + spec.id, spec, shown.tables.value(spec.id));
    m_view->verticalScrollBar()->setValue(sameTable ? scrolledTo : 0);
    for (int column = 0; !sameTable && column < spec.columns.size(); ++column) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::clamp(m_view->columnWidth(column) + 4, 80, 220));
    }
    m_help->setText(spec.help);
    m_editing->setVisible(!specs.isEmpty());
    m_remove->setEnabled(m_view->selectionModel()->hasSelection());
    showProblems();

    m_check.start([rules, trait](const Progress&) { return checkRules(rules, trait); },
                  [this](const Result<QList<RuleProblem>>& problems) {
                      m_problems =
                          problems ? *problems : QList{RuleProblem{.message = problems.error().message}};
                      std::ranges::stable_sort(m_problems, std::greater(), &RuleProblem::blocking);
                      m_model->setProblems(m_problems);
                      showProblems();
                  });
}

void RuleEditor::editTable(const QString& title, const std::function<void(RuleTable&)>& change,
                           const QString& cell)
{
    const QString table = m_model->spec().id;
    m_workspace.edit(
        title, [&](Design& design) { change(design.rules.find(m_trait)->tables[table]); },
        cell.isEmpty() ? cell : QStringList{m_trait, table, cell}.join('/'));
}

void RuleEditor::addRow()
{
    m_view->setCurrentIndex({}); // Closes an open editor.
    m_search->clear();
    QStringList cells;
    for (const ColumnSpec& column : m_model->spec().columns)
        cells << column.choices.value(0).first;
    editTable(tr("Add a rule"), [&cells](RuleTable& table) { table << cells; });
    const QModelIndex added = m_filter->index(m_filter->rowCount() - 1, 0);
    m_view->scrollToBottom();
    m_view->setCurrentIndex(added);
    m_view->edit(added);
}

void RuleEditor::removeRows()
{
    QList<int> rows;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows())
        rows << m_filter->mapToSource(index).row();
    std::ranges::sort(rows, std::greater());
    m_view->setCurrentIndex({});
    editTable(tr("Remove rules"), [&rows](RuleTable& table) {
        for (const int row : std::as_const(rows))
            table.removeAt(row);
    });
}

// Shows the selected row's problem if it has one, and otherwise the gravest.
void RuleEditor::showProblems()
{
    const int selected = m_filter->mapToSource(m_view->currentIndex()).row();
    const auto own = std::ranges::find_if(m_problems, [&](const RuleProblem& problem) {
        return problem.table == m_model->spec().id && problem.row == selected && selected >= 0;
    });
    const bool atProblem = own != m_problems.end();
    const RuleProblem problem = atProblem ? *own : m_problems.value(0);
    setNote(m_problem, problem.blocking
                           ? tr("%1 The trait cannot run until this is mended.").arg(problem.message)
                           : problem.message);

    const auto elsewhere = [&](const RuleProblem& other) {
        return !atProblem || other.table != problem.table || other.row != selected;
    };
    const auto next = std::find_if(atProblem ? own : m_problems.begin(), m_problems.end(), elsewhere);
    m_nextProblem = next == m_problems.end() ? m_problems.value(0) : *next;
    m_showProblem->setVisible(!m_problems.isEmpty() && elsewhere(m_nextProblem) &&
                              m_tables->findData(m_nextProblem.table) >= 0);
    m_showProblem->setText(atProblem ? tr("Next") : tr("Show"));
}

void RuleEditor::goToProblem()
{
    const RuleProblem problem = m_nextProblem;
    m_search->clear();
    m_tables->setCurrentIndex(m_tables->findData(problem.table));
    showTrait(m_trait);
    m_view->setCurrentIndex(m_filter->index(problem.row, std::max(0, problem.column)));
}

} // namespace twinscope
