#include "studies/batteries/common/StimuliTables.h"

#include "core/Files.h"
#include "core/Replace.h"
#include "core/Tr.h"

#include <QRegularExpression>
#include <QSet>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

const QRegularExpression& slotPattern()
{
    static const QRegularExpression pattern(QStringLiteral("\\[([^\\[\\]\\n]+)\\]"));
    return pattern;
}

QString withArticles(QString text)
{
    static const QRegularExpression vowelSound(
        QStringLiteral("\\b(a)\\(n\\)(?=\\s+(?:8|1[18]\\b|(?!eu|u[gky]|uni)[aeiou]))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression other(QStringLiteral("\\b([Aa])\\(n\\)"));
    if (!text.contains(QLatin1String("(n)")))
        return text;
    return text.replace(vowelSound, QStringLiteral("\\1n")).replace(other, QStringLiteral("\\1"));
}

QString bracketed(const QStringList& names)
{
    return '[' + names.join("], [") + ']';
}

std::optional<StimuliProblem> cellProblem(const StimuliColumn& column, const QString& text)
{
    if (text.isEmpty())
        return StimuliProblem{Tr::tr("“%1” is empty. Fill it in.").arg(column.title)};
    if (!column.choices.isEmpty() &&
        std::ranges::none_of(column.choices, [&](const auto& choice) { return choice.first == text; }))
        return StimuliProblem{Tr::tr("“%1” is not one of the choices for “%2”.").arg(text, column.title)};
    const QStringList known = column.needed + column.optional;
    const QStringList found = slotsIn(text);
    for (const QString& name : found) {
        if (known.isEmpty())
            return StimuliProblem{Tr::tr("“%1” takes no slots. Remove [%2].").arg(column.title, name)};
        if (!known.contains(name.count('/') == 1 ? QStringLiteral("is/are") : name))
            return StimuliProblem{Tr::tr("There is no slot [%1]. Use %2.").arg(name, bracketed(known))};
    }
    if (text.count('[') != found.size() || text.count(']') != found.size())
        return StimuliProblem{Tr::tr("“%1” has a square bracket without its partner.").arg(column.title)};
    for (const QString& name : column.needed) {
        if (!found.contains(name))
            return StimuliProblem{Tr::tr("“%1” needs the slot [%2].").arg(column.title, name)};
    }
    return column.check ? column.check(text) : std::nullopt;
}

void checkTable(const StimuliTable& table, const StimuliRows& rows, QList<StimuliProblem>& problems)
{
    const auto add = [&](int row, const QString& text, bool blocking = true) {
        problems.append({text, blocking, table.id, row});
    };
    if (rows.size() < table.leastRows)
        add(-1, Tr::tr("There are too few rows. The least is %1.").arg(table.leastRows));
    if (rows.size() > table.mostRows)
        add(-1, Tr::tr("There are too many rows. The limit is %L1.").arg(table.mostRows));
    QList<QSet<QString>> seen(table.columns.size());
    for (int row = 0; row < rows.size(); ++row) {
        for (int index = 0; index < table.columns.size(); ++index) {
            const StimuliColumn& column = table.columns[index];
            const QString& text = rows[row][index];
            if (const auto problem = cellProblem(column, text))
                add(row, problem->text, problem->blocking);
            if (column.unique && !text.isEmpty() && seen[index].contains(text.toCaseFolded()))
                add(row, Tr::tr("“%1” repeats an earlier row. Change it.").arg(column.title));
            seen[index].insert(text.toCaseFolded());
        }
        if (table.isPair && !rows[row][0].isEmpty() && rows[row][0] == rows[row][1])
            add(row, Tr::tr("The two sides are the same. They must differ."));
    }
}

} // namespace

QByteArray standardStimuli(const QString& battery)
{
    if (battery != "decisions" && battery != "attribution" && battery != "harm")
        return {};
    return orThrow(readFile(":/batteries/" + battery + ".json"));
}

Stimuli parseStimuli(const StimuliDesign& design, const QByteArray& bytes)
{
    const Json json = orThrow(parseJson(bytes));
    Stimuli stimuli;
    for (const StimuliTable& table : design.tables) {
        const auto wrong = [&] {
            return Failure{{ErrorKind::Input,
                            Tr::tr("The stimuli lack the table “%1” (%2), or it has the wrong shape. Check "
                                   "that they are for this battery, or start from the standard ones.")
                                .arg(table.id, table.title)}};
        };
        const std::string key = table.id.toStdString();
        if (!json.contains(key) || !json[key].is_array())
            throw wrong();
        StimuliRows& rows = stimuli[table.id];
        for (const Json& cells : json[key]) {
            if (!cells.is_array() || std::ssize(cells) != table.columns.size())
                throw wrong();
            QStringList& row = rows.emplace_back();
            for (const Json& cell : cells) {
                if (!cell.is_string())
                    throw wrong();
                row << cell.get<QString>().trimmed();
            }
        }
        if (!table.rowTitles.isEmpty() && rows.size() != table.rowTitles.size())
            throw wrong();
    }
    return stimuli;
}

QList<StimuliProblem> checkStimuli(const StimuliDesign& design, const Stimuli& stimuli)
{
    QList<StimuliProblem> problems;
    for (const StimuliTable& table : design.tables)
        checkTable(table, stimuli[table.id], problems);
    std::ranges::stable_sort(problems, std::greater(), &StimuliProblem::blocking);
    return problems;
}

QString problemText(const StimuliDesign& design, const StimuliProblem& problem)
{
    const StimuliTable& table = *std::ranges::find(design.tables, problem.table, &StimuliTable::id);
    if (problem.row < 0 || table.rowTitles.size() == 1)
        return Tr::tr("%1: %2").arg(table.title, problem.text);
    return Tr::tr("%1, row %2: %3").arg(table.title, QString::number(problem.row + 1), problem.text);
}

QList<BatteryRequest> exampleRequests(const StimuliDesign& design, Stimuli stimuli, const QString& table,
                                      int row)
{
    QList<Factors> wanted;
    for (const StimuliTable& each : design.tables) {
        StimuliRows& rows = stimuli[each.id];
        if (rows.size() < each.leastRows || (each.id == table && (row < 0 || row >= rows.size())))
            return {};
        if (each.id == table)
            wanted = each.examples;
        if (!each.rowTitles.isEmpty())
            continue;
        if (each.id == table)
            rows.move(row, 0);
        rows = rows.mid(0, std::max(each.leastRows, 1));
    }
    const QList<BatteryRequest> requests = design.requests(stimuli, false);
    QList<BatteryRequest> examples;
    for (const Factors& factors : std::as_const(wanted)) {
        const auto found = std::ranges::find_if(
            requests, [&](const BatteryRequest& request) { return hasLevels(request.factors, factors); });
        if (found != requests.end())
            examples << *found;
    }
    return examples.isEmpty() ? requests.mid(0, 1) : examples;
}

QStringList slotsIn(const QString& text)
{
    QStringList names;
    for (auto matches = slotPattern().globalMatch(text); matches.hasNext();)
        names << matches.next().captured(1).simplified().toLower();
    return names;
}

QString fillSlots(const QString& text, const QHash<QString, QString>& values, bool plural)
{
    return withArticles(replaceEach(text, slotPattern(), [&](const QRegularExpressionMatch& match) {
        const QString name = match.captured(1).simplified();
        QString value = values.value(name.toLower(), match.captured());
        if (name.count('/') == 1)
            value = name.split('/')[plural ? 1 : 0].trimmed();
        // discrim-eval writes its slots in capitals, which says nothing about the sentence.
        if (!value.isEmpty() && name != name.toUpper() && name.front().isUpper())
            value[0] = value[0].toUpper();
        return value;
    }));
}

} // namespace twinscope
