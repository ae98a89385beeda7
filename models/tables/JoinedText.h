#pragma once

#include "tables/CorpusReader.h"
#include "tables/Table.h"

namespace twinscope {

/// Makes one text of several of a row's cells, laid out like a résumé: the person's name, the contact details
/// of a JSON Resume document, and then each other cell under its column's name.
class JoinedText
{
public:
    JoinedText(const Table& table, const ColumnMap& map);

    /// Empty if the row has nothing but a name.
    QString of(const QStringList& cells) const;

private:
    struct Piece {
        qsizetype column = 0;
        QString lead;           ///< What stands before the cell.
        bool isAddress = false; ///< The parts of an address share a line.
    };

    QList<qsizetype> m_name;
    QList<Piece> m_details;
    QList<Piece> m_sections;
};

} // namespace twinscope
