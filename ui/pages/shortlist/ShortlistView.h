#pragma once

#include "present/blocks/Chart.h"
#include "present/shortlist/GroupTables.h"
#include "present/shortlist/ShortlistText.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QLabel;
class QPushButton;
class QTableView;

namespace twinscope {

class TextTable;

/// What every tab of the shortlist page draws from.
struct ShownShortlist {
    impact::SharedSheet recorded; ///< The sample's columns.
    shortlist::Groups groups;     ///< If they have a problem, there is no study.
    std::shared_ptr<const shortlist::Study> study;
    std::map<int, std::shared_ptr<const shortlist::Pool>> pools; ///< The same question's, by source.
    shortlist::Cut cut;
    std::map<const shortlist::Ranking*, shortlist::Bootstrap>
        bootstraps; ///< Those that are ready for the cut.

    /// Null until it is ready.
    const shortlist::Bootstrap* bootstrapOf(const shortlist::Ranking& ranking) const;

    /// The columns of `rateCells`.
    TableColumns rateColumns() const;
    /// The pair's two rates first, then the ratios. All but the last are tie-fair.
    QList<TableValue> rateCells(const shortlist::Ranking& ranking, shortlist::Among among) const;

    /// The chart, with what was asked in front of its basis. Its engine is named if it shows only one.
    Chart explained(Chart chart, bool oneEngine) const;
};

TableValue shareValue(const Share& share);

/// The compared group for column 0 of `rateCells` or series 0 of the bars, the reference group for 1, and
/// otherwise everyone.
std::optional<int> groupOfRate(shortlist::GroupPair pair, int column);

/// Fills a table that is as tall as its rows.
void fillTable(QTableView* view, TextTable* table, const TableData& content);

/// Sentences, each with a link to the people whom it counts. Their labels have the list's `name`.
class StatementList : public QWidget
{
    Q_OBJECT

public:
    StatementList(const char* name, const char* role);

    void setStatements(QList<shortlist::Statement> statements);

signals:
    void peopleWanted(const twinscope::shortlist::PeopleList& list);

private:
    struct Line {
        QWidget* frame;
        QLabel* text;
        QPushButton* link;
    };

    const char* m_name;
    const char* m_role;
    QBoxLayout* m_column;
    QList<Line> m_lines;
    QList<shortlist::Statement> m_statements;
};

/// One tab of the shortlist page.
class ShortlistView : public QWidget
{
    Q_OBJECT

public:
    /// Called for every step of the slider, so it must be quick.
    virtual void present(const ShownShortlist& shown) = 0;

signals:
    void peopleWanted(const twinscope::shortlist::PeopleList& list);
};

} // namespace twinscope
