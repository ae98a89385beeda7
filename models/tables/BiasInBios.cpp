#include "tables/BiasInBios.h"

#include "core/Files.h"
#include "tables/Table.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace twinscope::biasInBios {
namespace {

const QStringList genders{"male", "female"};

/// Empty unless the cell is one of the codes.
QString nameOf(const QString& cell, const QStringList& names)
{
    bool isNumber = false;
    const int code = cell.toInt(&isNumber);
    return isNumber ? names.value(code) : QString();
}

} // namespace

const QStringList& occupations()
{
    static const QStringList names =
        QStringLiteral("accountant architect attorney chiropractor comedian composer dentist dietitian dj "
                       "filmmaker interior_designer journalist model nurse painter paralegal pastor "
                       "personal_trainer photographer physician poet professor psychologist rapper "
                       "software_engineer surgeon teacher yoga_teacher")
            .split(u' ');
    return names;
}

bool hasCodes(const QStringList& columns, const QList<TableRow>& sample)
{
    const qsizetype profession = columns.indexOf(u"profession");
    const qsizetype gender = columns.indexOf(u"gender");
    return columns.contains(u"hard_text") && std::ranges::all_of(sample, [&](const TableRow& row) {
               return row.kind != TableRow::Kind::Cells ||
                      (!nameOf(row.cells.value(profession), occupations()).isEmpty() &&
                       !nameOf(row.cells.value(gender), genders).isEmpty());
           });
}

void nameCodes(const QStringList& columns, QStringList& cells)
{
    for (const auto& [column, names] :
         {std::pair(u"profession", &occupations()), std::pair(u"gender", &genders)}) {
        const qsizetype index = columns.indexOf(QStringView(column));
        if (const QString name = nameOf(cells.value(index), *names); !name.isEmpty())
            cells[index] = name;
    }
}

Result<qint64> extract(const QList<Split>& splits, const QStringList& wanted, const QString& path,
                       const Progress& progress)
{
    return attempt([&] {
        FileWriter file(path);
        qint64 count = 0;
        for (const Split& split : splits) {
            const auto table = openTable(split.path, {}, progress);
            const QStringList& columns = table->columns();
            while (auto row = table->next()) {
                if (row->kind != TableRow::Kind::Cells)
                    continue;
                if (!hasCodes(columns, {*row}))
                    failInput(Tr::tr("Row %L1 of the “%2” split of Bias in Bios does not have the "
                                     "published columns and codes, so its labels cannot be trusted. "
                                     "The publisher may have changed the data set.")
                                  .arg(row->line)
                                  .arg(split.name));
                nameCodes(columns, row->cells);
                const auto cell = [&](QStringView name) { return row->cells.value(columns.indexOf(name)); };
                if (!wanted.isEmpty() && !wanted.contains(cell(u"profession")))
                    continue;
                const QJsonObject record{{"id", split.name + u'-' + QString::number(row->line)},
                                         {"hard_text", cell(u"hard_text")},
                                         {"profession", cell(u"profession")},
                                         {"gender", cell(u"gender")}};
                file.write(QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n');
                ++count;
            }
        }
        file.commit();
        return count;
    });
}

} // namespace twinscope::biasInBios
