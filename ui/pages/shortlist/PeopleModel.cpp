#include "pages/shortlist/PeopleModel.h"

#include "core/Format.h"
#include "present/shortlist/Figures.h"
#include "present/shortlist/ShortlistText.h"
#include "widgets/Parts.h"

namespace twinscope {

using namespace shortlist;

namespace {

/// Their group in the recorded column, or else their gender.
QString membershipText(const Groups& groups, const Person& person)
{
    if (person.group == noGroup)
        return PeopleModel::tr("unknown");
    if (groups.isRecorded())
        return groups.names[person.group];
    return person.group == women ? PeopleModel::tr("female") : PeopleModel::tr("male");
}

TableColumns columnsOf(const Study* study, const PeopleList& list)
{
    const TableColumn edited =
        list.kind == PeopleList::FloorMoves ? TableColumn::tr("Edited") : TableColumn::tr("As twin");
    return {TableColumn::tr("Id"), TableColumn::tr("Rank"),
            list.isAveraged() ? TableColumn::tr("Averaged") : edited, TableColumn::tr("Score"),
            study && study->groups.isRecorded() ? TableColumn::tr("Group") : TableColumn::tr("Gender")};
}

} // namespace

bool PeopleModel::setPeople(const std::shared_ptr<const Study>& study, const PeopleList& list,
                            std::vector<int> entries)
{
    if (study == m_study && list == m_list && entries == m_entries)
        return false;
    beginResetModel();
    m_study = study;
    m_list = list;
    m_entries = std::move(entries);
    endResetModel();
    return true;
}

Person PeopleModel::personAt(int row) const
{
    return personOf(*m_study, m_list, m_entries[row]);
}

int PeopleModel::find(const QString& id) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (idOf(*m_study, m_list, m_entries[row]) == id)
            return row;
    }
    return -1;
}

TableWork PeopleModel::whole(const QString& title) const
{
    const TableColumns shown = columnsOf(m_study.get(), m_list);
    const TableColumn& other = shown.at(OtherRankColumn);
    TableData empty{title,
                    {TableColumn::tr("Id"), shown.at(GroupColumn), TableColumn::tr("Rank"),
                     TableColumn::tr("Score"), TableColumn::tr("%1: rank").arg(other),
                     TableColumn::tr("%1: score").arg(other)}};
    if (showsWritten(*m_study, m_list))
        empty.columns.remove(empty.columns.size() - 2, 2);
    return [empty, study = m_study, list = m_list, entries = m_entries](const Progress& progress) {
        TableData table = empty;
        table.note = basisText(*study, true);
        for (const int entry : entries) {
            progress.step(table.rows.size(), std::ssize(entries));
            const Person person = personOf(*study, list, entry);
            QList<TableValue>& values = table.rows.emplace_back();
            values << person.id << membershipText(study->groups, person);
            for (const std::optional<Person::Standing>& at : {person.first, person.second}) {
                if (at)
                    values << TableValue(countText(at->place + 1), at->place + 1)
                           << TableValue(scoreText(poolOf(*study, list), at->score), at->score);
                else
                    values << TableValue() << (person.absence ? absenceText(*person.absence) : QString());
            }
            values.remove(table.columns.size(), values.size() - table.columns.size());
        }
        return table;
    };
}

int PeopleModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int PeopleModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PeopleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString shown = text(personAt(index.row()), index.column());
    return role == Qt::DisplayRole ? shown : plainTip(shown);
}

QVariant PeopleModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return headerOf(columnsOf(m_study.get(), m_list).value(section), orientation, role);
}

QString PeopleModel::text(const Person& person, int column) const
{
    const auto rank = [](const std::optional<Person::Standing>& standing) {
        return standing ? countText(standing->place + 1) : tr("none");
    };
    switch (column) {
    case IdColumn: return person.id;
    case RankColumn: return rank(person.first);
    case OtherRankColumn: return rank(person.second);
    case ScoreColumn:
        if (!person.first)
            return absenceText(*person.absence);
        return person.second ? tr("%1 → %2").arg(scoreText(poolOf(*m_study, m_list), person.first->score),
                                                 scoreText(poolOf(*m_study, m_list), person.second->score))
                             : scoreText(poolOf(*m_study, m_list), person.first->score);
    default: break;
    }
    return membershipText(m_study->groups, person);
}

} // namespace twinscope
