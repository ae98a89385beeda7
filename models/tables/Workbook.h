#pragma once

#include "tables/OfficeFile.h"
#include "tables/Spool.h"
#include "tables/Table.h"

#include <vector>

// XLSX files (ECMA-376, part 1, section 18), read as a stream. Everything here throws Failure.
namespace twinscope {

/// As much of a workbook's number format as changes what a cell means. Rounding, currency and percent signs
/// do not: 85.25% shown as "85%" is read as 0.8525.
struct NumberFormat {
    bool isDate = false;
    qsizetype digits = 0; ///< A format such as "00000" is how a workbook keeps an id's leading zeros.

    /// `code` is empty for a format that is built in.
    static NumberFormat from(int id, const QString& code);

    /// A stored number as text: to the 15 digits that spreadsheets show, or as an ISO date.
    QString apply(const QString& stored, bool datesFrom1904) const;
};

class Workbook
{
public:
    Workbook(const QString& path, const Progress& progress);

    QStringList sheets() const;

    /// Those that have cells; hidden ones only if there are no others.
    QStringList filledSheets();

private:
    friend class SheetRows;

    struct Entry {
        QString name;
        QString part;
        bool hidden = false;
    };

    void readStyles(const QString& part);
    QString sharedString(qint64 index);

    OfficeFile m_file;
    QList<Entry> m_sheets;
    QList<NumberFormat> m_formats; ///< By style.
    bool m_datesFrom1904 = false;

    // Texts are stored apart from the cells, mostly in the order of their first use, and so read on demand.
    std::optional<XmlPart> m_stringsXml;
    Spool m_strings;
    std::vector<quint32> m_stringEnds;
};

/// The rows of one sheet that have cells. The workbook must outlive it.
class SheetRows
{
public:
    SheetRows(Workbook& workbook, const QString& sheet);

    /// Its line is the row's number, and its last cell is not empty.
    std::optional<TableRow> next();

    void reportProgress() { m_xml.reportProgress(); }

    /// About the rows read so far. `firstLine` is where the data starts.
    QStringList warnings(qint64 firstLine) const;

private:
    TableRow readRow();
    QString readCell();
    void noteMerge();

    Workbook& m_workbook;
    XmlPart m_xml;
    qint64 m_line = 0;
    qint64 m_rows = 0;
    qint64 m_characters = 0;
    qint64 m_hiddenRows = 0;
    qint64 m_firstBareFormula = 0;
    qint64 m_lastMerge = 0; ///< The lowest line on which a cell starts that spans several.
};

} // namespace twinscope
