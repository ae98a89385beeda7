#pragma once

#include "studies/shortlist/People.h"
#include "widgets/TableExport.h"

#include <QAbstractTableModel>

namespace twinscope {

/// The people behind one of the shortlist's numbers, in order of rank.
class PeopleModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { IdColumn, RankColumn, OtherRankColumn, ScoreColumn, GroupColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Returns false, and disturbs no view, if these are the people already listed.
    bool setPeople(const std::shared_ptr<const shortlist::Study>& study, const shortlist::PeopleList& list,
                   std::vector<int> entries);
    shortlist::Person personAt(int row) const;
    /// The row of the person with this id, or -1.
    int find(const QString& id) const;

    /// Everyone who is listed now.
    TableWork whole(const QString& title) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const shortlist::Person& person, int column) const;

    std::shared_ptr<const shortlist::Study> m_study;
    shortlist::PeopleList m_list;
    std::vector<int> m_entries;
};

} // namespace twinscope
