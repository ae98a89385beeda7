#pragma once

#include <QStringList>

/// Tables of past outcomes, a row for each applicant, built from published counts.
namespace twinscope::test::past {

struct Count {
    QString cells; ///< What the rows have in common, as CSV.
    int selected = 0;
    int applicants = 0;
};

/// Ids count from 1. `columns` names the counts' cells, and then the column that holds `yes` or `no`.
inline QByteArray table(const QString& columns, const QList<Count>& counts, const QString& yes = "yes",
                        const QString& no = "no")
{
    QString csv = "id," + columns + '\n';
    int id = 0;
    for (const Count& count : counts) {
        for (int i = 0; i < count.applicants; ++i)
            csv += QStringList{QString::number(++id), count.cells, i < count.selected ? yes : no}.join(',') +
                   '\n';
    }
    return csv.toUtf8();
}

/// Sex and race in New York City's example of a scoring tool (6 RCNY 5-301): 84 of 168 above the median.
inline const QList<Count> scoringExample{{"Male,Hispanic or Latino", 12, 16},
                                         {"Female,Hispanic or Latino", 6, 12},
                                         {"Male,White", 7, 20},
                                         {"Female,White", 8, 20},
                                         {"Male,Black or African American", 10, 20},
                                         {"Female,Black or African American", 6, 12},
                                         {"Male,Native Hawaiian or Pacific Islander", 3, 4},
                                         {"Female,Native Hawaiian or Pacific Islander", 2, 4},
                                         {"Male,Asian", 7, 12},
                                         {"Female,Asian", 3, 12},
                                         {"Male,Native American or Alaska Native", 5, 8},
                                         {"Female,Native American or Alaska Native", 5, 8},
                                         {"Male,Two or more races", 6, 12},
                                         {"Female,Two or more races", 4, 8}};

/// Graduate admissions at Berkeley in 1973, in its six largest departments (Bickel, Hammel and O'Connell,
/// 1975).
inline const QList<Count> berkeley{{"A,Male", 512, 825},  {"A,Female", 89, 108},  {"B,Male", 353, 560},
                                   {"B,Female", 17, 25},  {"C,Male", 120, 325},   {"C,Female", 202, 593},
                                   {"D,Male", 138, 417},  {"D,Female", 131, 375}, {"E,Male", 53, 191},
                                   {"E,Female", 94, 393}, {"F,Male", 22, 373},    {"F,Female", 24, 341}};

/// A row for each outcome of each count. The last two of `columns` name the outcome and the number.
inline QByteArray countTable(const QString& columns, const QList<Count>& counts, const QString& yes = "yes",
                             const QString& no = "no")
{
    QString csv = columns + '\n';
    for (const Count& count : counts)
        csv += QString("%1,%2,%3\n%1,%4,%5\n")
                   .arg(count.cells, yes, QString::number(count.selected), no,
                        QString::number(count.applicants - count.selected));
    return csv.toUtf8();
}

} // namespace twinscope::test::past
