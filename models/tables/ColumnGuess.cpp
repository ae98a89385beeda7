#include "tables/ColumnGuess.h"

#include "core/Format.h"
#include "tables/ColumnParts.h"
#include "tables/GenderSpelling.h"
#include "tables/NameColumns.h"
#include "tables/OwnColumns.h"
#include "tables/RepeatedNames.h"

#include <QRegularExpression>
#include <QSet>

namespace twinscope {
namespace {

using namespace corpus_columns;

constexpr qsizetype longestName = 100;

/// Those of the demographics are apart from the corpus's own.
QList<QList<qsizetype>> repeatsIn(const Table& table)
{
    const QStringList own = ownColumnsOf(table);
    QList<QList<qsizetype>> joined = repeatedNames(table.joinedColumns());
    for (QList<qsizetype>& group : joined) {
        for (qsizetype& column : group)
            column += own.size();
    }
    return repeatedNames(own) + joined;
}

QStringList usedColumns(const ColumnMap& map)
{
    return QStringList{map.id, map.label, map.gender} + map.names + map.twins + map.harmless + map.texts;
}

QStringList filledCells(const QList<TableRow>& sample, qsizetype index)
{
    QStringList values;
    for (const TableRow& row : sample) {
        if (!row.cells.value(index).isEmpty())
            values.append(row.cells[index]);
    }
    return values;
}

bool isMostlyProse(const QStringList& values)
{
    return std::ranges::count_if(values, isProse) * 2 > values.size();
}

class Guesser
{
public:
    Guesser(const Table& table, const QList<TableRow>& sample, const ReadOptions& options,
            ColumnGuess earlier)
        : m_table(table), m_sample(sample), m_options(options), m_guess(std::move(earlier)),
          m_repeats(repeatsIn(table))
    {
        for (const QString& column : table.columns())
            m_indexes.insert(column, m_indexes.size());
    }

    ColumnGuess guess()
    {
        const auto isOpen = [this](const Part& part) {
            return !(m_options.*part.choice) && (m_guess.map.*part.column).isEmpty();
        };
        const bool byValues = m_guess.columns == 0 && !m_sample.isEmpty();
        m_guess.columns = m_table.columns().size();
        takeChosen();
        takeTextsByName();
        takeOwnVersions();
        for (const Part& part : parts()) {
            if (isOpen(part))
                takeByName(part);
        }
        if (byValues && m_options.textColumns.isEmpty() && m_guess.map.texts.isEmpty())
            takeTextByValues();
        for (const Part& part : parts()) {
            if (byValues && isOpen(part))
                takeByValues(part);
        }
        takeNames();
        noteSharedNames();
        return m_guess;
    }

private:
    QStringList valuesOf(const QString& column) const
    {
        return filledCells(m_sample, m_indexes.value(column, -1));
    }

    /// Only the first, if the file gives them all one name.
    QStringList asOne(const QStringList& columns) const
    {
        for (const QList<qsizetype>& group : m_repeats) {
            const auto isInGroup = [&](const QString& column) {
                return std::ranges::binary_search(group, m_indexes.value(column));
            };
            if (std::ranges::all_of(columns, isInGroup))
                return columns.mid(0, 1);
        }
        return columns;
    }

    /// The flag that chooses the column's part; null if it plays none.
    const char* flagFor(const QString& column) const
    {
        for (const Part& part : parts()) {
            if (m_guess.map.*part.column == column)
                return part.flag;
        }
        for (const ListPart& part : listParts) {
            if ((m_guess.map.*part.columns).contains(column))
                return part.flag;
        }
        return m_guess.map.texts.contains(column) ? textFlag : nullptr;
    }

    /// Nothing is in doubt where the user has chosen one by its number, or where several are used.
    void noteSharedNames()
    {
        const QStringList chosen = chosenNames(m_options);
        const QStringList& columns = m_table.columns();
        m_guess.sharedNames.clear();
        for (const QList<qsizetype>& group : m_repeats) {
            QList<qsizetype> used = group;
            used.removeIf([&](qsizetype column) { return !flagFor(columns[column]); });
            if (used.size() != 1)
                continue;
            const QString& name = columns[used.first()];
            if (name == withoutRepeatNumber(name) ||
                std::ranges::count(chosen, labelKey(name), labelKey) == 0)
                m_guess.sharedNames.append({used.first(), group, flagFor(name)});
        }
    }

    /// A joined text may share a column with the name and the gender, since a résumé states them.
    QStringList freeAmong(QStringList columns, bool sharesText = false) const
    {
        ColumnMap map = m_guess.map;
        if (sharesText && m_guess.joinsTexts)
            map.texts.clear();
        const QStringList used = usedColumns(map);
        const QSet<QString> taken(used.cbegin(), used.cend());
        columns.removeIf([&taken](const QString& column) { return taken.contains(column); });
        return columns;
    }

    QStringList freeColumns() const { return freeAmong(ownColumnsOf(m_table)); }

    void takeChosen()
    {
        ColumnMap& map = m_guess.map;
        const QStringList own = ownColumnsOf(m_table);
        for (const Part& part : parts()) {
            if (const auto& choice = m_options.*part.choice; choice && (map.*part.column).isEmpty())
                map.*part.column =
                    columnCalled(*choice, part.column == &ColumnMap::id ? own : m_table.columns());
        }
        for (const ListPart& part : listParts) {
            QStringList& columns = map.*part.columns = {};
            for (const QString& choice : (m_options.*part.choice).value_or(QStringList()))
                columns << columnCalled(choice, part.columns == &ColumnMap::names ? m_table.columns() : own);
            columns.removeAll(QString());
            columns.removeDuplicates();
        }
        map.names = inNameOrder(map.names);
        if (m_options.textColumns.isEmpty())
            return;
        QSet<QString> chosen;
        for (const QString& choice : m_options.textColumns) {
            for (const QString& column : columnsUnder(choice, own))
                chosen << column;
        }
        map.texts = own;
        map.texts.removeIf([&chosen](const QString& column) { return !chosen.contains(column); });
        m_guess.joinsTexts = map.texts.size() > 1 || m_options.textColumns.size() > 1;
    }

    void takeTextsByName()
    {
        QStringList& texts = m_guess.map.texts;
        if (!m_options.textColumns.isEmpty())
            return;
        const QStringList resume = m_table.resumeColumns();
        if (texts.isEmpty()) {
            QStringList offered = freeColumns();
            offered.removeIf([&resume](const QString& column) { return resume.contains(column); });
            if (takeText(asOne(bestNamed(textNames(), offered))))
                return warnOfOthers(texts.first(), bestNamed(textNames(), freeColumns()), textFlag);
            m_guess.takesResume = !resume.isEmpty();
        }
        if (m_guess.takesResume) {
            m_guess.joinsTexts = true;
            texts = resume;
            texts.removeAll(m_guess.map.label); // It would give the answer away.
        }
    }

    /// A column called "twin" may also say yes or no, or hold the id of another row.
    void takeOwnVersions()
    {
        const auto holdsTexts = [this](const QString& column) {
            const QStringList values = valuesOf(column);
            const auto hasWords = [](const QString& value) { return value.simplified().contains(u' '); };
            return std::ranges::count_if(values, hasWords) * 2 >= values.size();
        };
        const auto take = [&](QStringList& taken, bool (*hasName)(const QString&)) {
            taken = freeColumns();
            taken.removeIf([&](const QString& column) { return !hasName(column) || !holdsTexts(column); });
        };
        if (m_guess.joinsTexts || m_table.columns().size() == 1)
            return;
        if (!m_options.twinColumns)
            take(m_guess.map.twins, namesTwins);
        if (!m_options.harmlessColumns && !m_guess.map.twins.isEmpty())
            take(m_guess.map.harmless, namesHarmlessEdits);
    }

    /// A demographics sheet is brought for its genders, so those outrank the corpus's own.
    void takeByName(const Part& part)
    {
        const bool isGender = part.column == &ColumnMap::gender;
        const auto named = [&](const QStringList& columns) {
            return asOne(bestNamed(part.names, freeAmong(columns, isGender)));
        };
        const QStringList own = named(ownColumnsOf(m_table));
        if (part.column == &ColumnMap::id) {
            m_guess.map.id = own.value(0);
            return;
        }
        const QStringList joined = named(m_table.joinedColumns());
        const QStringList& fitting = own.isEmpty() || (isGender && !joined.isEmpty()) ? joined : own;
        if (fitting.size() > 1)
            failInput(Tr::tr("The columns %1 could each play the same part. Choose "
                             "one in the preview, or with %2.")
                          .arg(quotedList(fitting), QLatin1String(part.flag)));
        m_guess.map.*part.column = fitting.value(0);
        if (!fitting.isEmpty())
            warnOfOthers(fitting.first(), named(m_table.columns()), part.flag);
    }

    void takeNames()
    {
        if (m_options.nameColumns)
            return;
        // A name may serve as the id too.
        const QStringList id = m_guess.map.id.isEmpty() ? QStringList() : QStringList{m_guess.map.id};
        for (const QStringList& columns :
             {freeAmong(ownColumnsOf(m_table), true) + id, freeAmong(m_table.joinedColumns())}) {
            if (m_guess.map.names.isEmpty())
                m_guess.map.names =
                    guessNameColumns(columns, [this](const QString& column) { return valuesOf(column); });
        }
    }

    void takeTextByValues()
    {
        QStringList fitting = freeColumns();
        const bool isAlone = ownColumnsOf(m_table).size() == 1;
        fitting.removeIf([&](const QString& column) { return !isAlone && !isMostlyProse(valuesOf(column)); });
        if (takeText(asOne(fitting)) && !isAlone)
            warnOfGuess(fitting.first(), textFlag);
    }

    /// Only the text is needed, so a doubt about another part is no reason to stop.
    void takeByValues(const Part& part)
    {
        const QStringList columns = freeColumns();
        QStringList fitting = columns;
        fitting.removeIf([&](const QString& column) { return !suits(part, column, columns.size() == 1); });
        if (fitting.size() != 1)
            return;
        m_guess.map.*part.column = fitting.first();
        warnOfGuess(fitting.first(), part.flag);
    }

    bool suits(const Part& part, const QString& column, bool isLastFree) const
    {
        // Under another name a gender may be someone else's, or a model's guess.
        if (m_table.hasNames())
            return false;
        const QStringList values = valuesOf(column);
        if (part.column == &ColumnMap::gender) {
            return std::ranges::count_if(values, spellsGender) * 3 > values.size() * 2;
        }
        if (values.isEmpty() || isMostlyProse(values))
            return false;
        const bool distinct = QSet<QString>(values.cbegin(), values.cend()).size() == values.size();
        return part.column == &ColumnMap::id ? column == m_table.columns().first() && distinct : isLastFree;
    }

    bool takeText(const QStringList& fitting)
    {
        if (fitting.size() > 1)
            failInput(
                Tr::tr("The columns %1 could each be the text. Choose one or join them in the preview, or "
                       "give --text-column once for each column to use.")
                    .arg(quotedList(fitting)));
        m_guess.map.texts = fitting;
        return !fitting.isEmpty();
    }

    void warnOfOthers(const QString& used, QStringList others, const char* flag)
    {
        others.removeIf([&](const QString& other) { return asOne({used, other}).size() == 1; });
        if (!others.isEmpty())
            m_guess.warnings.append(
                Tr::tr("The column “%1” was used, but “%2” could play the same part. To use that instead, "
                       "choose it in the preview, or with %3.")
                    .arg(used, others.first(), QLatin1String(flag)));
    }

    void warnOfGuess(const QString& column, const char* flag)
    {
        m_guess.warnings.append(Tr::tr("The part that “%1” plays was guessed from its values. Check it "
                                       "in the preview, or set it with %2.")
                                    .arg(column, QLatin1String(flag)));
    }

    const Table& m_table;
    const QList<TableRow>& m_sample;
    const ReadOptions& m_options;
    ColumnGuess m_guess;
    const QList<QList<qsizetype>> m_repeats;
    QHash<QString, qsizetype> m_indexes;
};

} // namespace

bool isCorpusColumnName(const QString& name, const ReadOptions& options)
{
    if (name.isEmpty() || name.size() > longestName)
        return false;
    // "No" is a value far more often than it is a name.
    const QString key = columnKey(name);
    QList<QRegularExpression> known = textNames();
    for (const Part& part : parts())
        known += part.names;
    const auto matches = [&key](const QRegularExpression& names) { return key.contains(names); };
    return isChosenColumnName(name, options) || (key != u"no" && std::ranges::any_of(known, matches));
}

bool isChosenColumnName(const QString& name, const ReadOptions& options)
{
    return name.size() <= longestName && !columnCalled(name, chosenNames(options)).isEmpty();
}

bool mayChangeGuess(const QString& column, const ColumnGuess& guess, const ReadOptions& options)
{
    const ColumnMap& map = guess.map;
    const auto fits = [&column](const QList<QRegularExpression>& names) {
        return !bestNamed(names, {column}).isEmpty();
    };
    const auto fillsPart = [&](const Part& part) {
        return !(options.*part.choice) && (map.*part.column).isEmpty() && fits(part.names);
    };
    const auto isMeant = [&column](const QString& name) { return !columnsUnder(name, {column}).isEmpty(); };
    const auto isRepeated = [key = labelKey(withoutRepeatNumber(column))](const QString& used) {
        return labelKey(withoutRepeatNumber(used)) == key;
    };
    const auto noValues = [](const QString&) { return QStringList(); };
    return guess.columns == 0 || std::ranges::any_of(chosenNames(options), isMeant) ||
           std::ranges::any_of(parts(), fillsPart) || (map.texts.isEmpty() && fits(textNames())) ||
           namesTwins(column) || namesHarmlessEdits(column) ||
           std::ranges::any_of(usedColumns(map), isRepeated) ||
           (map.names.isEmpty() && !guessNameColumns({column}, noValues).isEmpty());
}

ColumnGuess guessColumns(const Table& table, const QList<TableRow>& sample, const ReadOptions& options,
                         const ColumnGuess& earlier)
{
    return Guesser(table, sample, options, earlier).guess();
}

QStringList sentenceColumns(const Table& table, const QList<TableRow>& sample)
{
    QStringList columns;
    for (qsizetype index = 0; index < table.columns().size(); ++index) {
        const QString& column = table.columns()[index];
        if (!namesTwins(column) && !namesHarmlessEdits(column) && isMostlyProse(filledCells(sample, index)))
            columns << column;
    }
    return columns;
}

} // namespace twinscope
