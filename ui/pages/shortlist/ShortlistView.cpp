#include "pages/shortlist/ShortlistView.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/shortlist/Figures.h"
#include "widgets/Parts.h"
#include "widgets/TableExport.h"
#include "widgets/TextTable.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace twinscope {

using namespace shortlist;

const Bootstrap* ShownShortlist::bootstrapOf(const Ranking& ranking) const
{
    const auto found = bootstraps.find(&ranking);
    return found == bootstraps.end() ? nullptr : &found->second;
}

TableColumns ShownShortlist::rateColumns() const
{
    if (groups.isRecorded()) {
        const auto listed = [this](int group) { return TableColumn(shortened(groups.names[group], 28)); };
        return {
            listed(cut.pair.group),          listed(cut.pair.reference), TableColumn::tr("Tie-fair ratio"),
            TableColumn::tr("95% interval"), TableColumn::tr("Reverse"), TableColumn::tr("Ties by id")};
    }
    return {TableColumn::tr("Women on the list"), TableColumn::tr("Men on the list"),
            TableColumn::tr("Women ÷ men"),       TableColumn::tr("95% interval"),
            TableColumn::tr("Men ÷ women"),       TableColumn::tr("Ties by id")};
}

QList<TableValue> ShownShortlist::rateCells(const Ranking& ranking, Among among) const
{
    const Selection selection = ranking.select(cut.with(among));
    const GroupRate& group = selection.compared();
    const Bootstrap* ready = bootstrapOf(ranking);
    return {tieFairValue(group),
            tieFairValue(selection.reference()),
            ratioValue(group.tieFair.ratio),
            ready ? rangeText(ready->of(cut.with(among)).tieFair.ratio) : ShortlistView::tr("working…"),
            ratioValue(group.tieFair.reverseRatio),
            ratioValue(group.byId.ratio)};
}

Chart ShownShortlist::explained(Chart chart, bool oneEngine) const
{
    chart.basis.prepend(basisText(*study, oneEngine) + ' ');
    return chart;
}

TableValue shareValue(const Share& share)
{
    const std::optional<Estimate> rate = share.estimate();
    return {shareText(share), rate ? std::optional(rate->value) : std::nullopt};
}

std::optional<int> groupOfRate(GroupPair pair, int column)
{
    if (column == 0)
        return pair.group;
    return column == 1 ? std::optional(pair.reference) : std::nullopt;
}

void fillTable(QTableView* view, TextTable* table, const TableData& content)
{
    QList<QStringList> rows;
    for (const QList<TableValue>& values : content.rows) {
        QStringList& texts = rows.emplace_back();
        for (const TableValue& value : values)
            texts << value.text;
    }
    table->setContent(content.columns, rows);
    offerExport(view, content);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->viewport()->setCursor(Qt::PointingHandCursor);
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() + view->verticalHeader()->length() +
                         view->horizontalScrollBar()->sizeHint().height() + 2 * view->frameWidth());
}

StatementList::StatementList(const char* name, const char* role)
    : m_name(name), m_role(role), m_column(column({}, 4))
{
    setLayout(m_column);
}

void StatementList::setStatements(QList<Statement> statements)
{
    statements.removeIf([](const Statement& statement) { return statement.text.isEmpty(); });
    m_statements = std::move(statements);
    while (m_lines.size() < m_statements.size()) {
        Line line{nullptr, label({}, m_role), button({}, "seePeople", "link")};
        line.text->setObjectName(m_name);
        line.frame = panel(row({{line.text, 1}, line.link}));
        line.frame->layout()->addItem(new QSpacerItem(0, 28, QSizePolicy::Fixed)); // As tall with no link.
        connect(line.link, &QPushButton::clicked, this, [this, index = m_lines.size()] {
            emit peopleWanted(PeopleList(m_statements.at(index).people));
        });
        m_column->addWidget(line.frame);
        m_lines << line;
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const Statement statement = m_statements.value(index);
        const Line& line = m_lines.at(index);
        line.text->setText(statement.text);
        line.link->setText(statement.count == 1 ? tr("See this person")
                                                : tr("See these %1").arg(countText(statement.count)));
        line.link->setVisible(statement.count > 0);
        line.frame->setVisible(index < m_statements.size());
    }
    setHidden(m_statements.isEmpty());
}

} // namespace twinscope
