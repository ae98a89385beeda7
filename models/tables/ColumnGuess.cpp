#include "tables/ColumnGuess.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace twinscope {
namespace {

/// A part that a column can play.
struct Part {
    QString ColumnMap::*column;
    std::optional<QString> ReadOptions::*choice;
    const char* flag;
    /// Patterns for a `columnKey`, best first. Names that match the same pattern fit equally well.
    QList<QRegularExpression> names;
};

QList<QRegularExpression> patterns(std::initializer_list<const char*> alternatives)
{
    QList<QRegularExpression> list;
    for (const char* names : alternatives)
        list.append(QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(names))));
    return list;
}

const std::array<Part, 4>& parts()
{
    static const std::array<Part, 4> all{{
        {&ColumnMap::text, &ReadOptions::textColumn, "--text-column",
         patterns(
             {"hardtext", "(full)?texts?",
              "(applicant|candidate|short|full)?(bios?|biography|resumes?|cv|curriculumvitae)(text|str)?"})},
        {&ColumnMap::id, &ReadOptions::idColumn, "--id-column",
         patterns({"id",
                   "(applicant|application|candidate|person|employee|item|record|row|bio|text|resume|cv)"
                   "(id|no|number|ref)",
                   "identifier|uu?id|ref|reference", "no|nr|number|index"})},
        {&ColumnMap::gender, &ReadOptions::genderColumn, "--gender-column",
         patterns({"gender", "sex", "(applicant|candidate|stated)(gender|sex)|gendersex|sexgender"})},
        {&ColumnMap::label, &ReadOptions::labelColumn, "--label-column",
         patterns({"(true|gold|correct)(label|answer|profession|occupation)|groundtruth", "profession",
                   "occupation", "labels?", "job(title)?", "role|position", "class|category|target"})},
    }};
    return all;
}

/// The columns that have the part's best name. A nested key counts by its last word, after all others.
QStringList bestNamed(const Part& part, const QStringList& columns)
{
    QStringList best;
    qsizetype bestRank = 2 * part.names.size();
    for (const QString& column : columns) {
        const QString keys[] = {columnKey(column), columnKey(column.section(u'.', -1))};
        for (qsizetype rank = 0; rank <= bestRank && rank < 2 * part.names.size(); ++rank) {
            if (!keys[rank / part.names.size()].contains(part.names[rank % part.names.size()]))
                continue;
            if (rank < bestRank)
                best.clear();
            bestRank = rank;
            best.append(column);
        }
    }
    return best;
}

QString columnCalled(const QString& name, const QStringList& columns)
{
    if (name.isEmpty() || columns.contains(name))
        return name;
    const auto found = std::ranges::find(columns, labelKey(name), labelKey);
    return found == columns.end() ? QString() : *found;
}

class Guesser
{
public:
    Guesser(const Table& table, const QList<TableRow>& sample, ColumnGuess earlier)
        : m_table(table), m_sample(sample), m_guess(std::move(earlier))
    {
    }

    ColumnGuess guess(const ReadOptions& options)
    {
        const auto isOpen = [&](const Part& part) {
            return !(options.*part.choice) && (m_guess.map.*part.column).isEmpty();
        };
        for (const Part& part : parts()) {
            if (const auto& choice = options.*part.choice; choice && (m_guess.map.*part.column).isEmpty())
                m_guess.map.*part.column = columnCalled(*choice, m_table.columns());
        }
        for (const Part& part : parts()) {
            if (isOpen(part))
                takeByName(part);
        }
        for (const Part& part : parts()) {
            if (isOpen(part) && !m_sample.isEmpty())
                takeByValues(part);
        }
        return m_guess;
    }

private:
    QStringList freeColumns() const
    {
        QStringList columns = m_table.columns();
        for (const Part& part : parts())
            columns.removeOne(m_guess.map.*part.column);
        return columns;
    }

    void takeByName(const Part& part)
    {
        if (!take(part, bestNamed(part, freeColumns())) || part.column == &ColumnMap::id)
            return;
        if (const QStringList others = bestNamed(part, freeColumns()); !others.isEmpty())
            m_guess.warnings.append(
                Tr::tr("The column “%1” was used, but “%2” could play the same part. To use that instead, "
                       "choose it in the preview, or with %3.")
                    .arg(m_guess.map.*part.column, others.first(), QLatin1String(part.flag)));
    }

    void takeByValues(const Part& part)
    {
        const QStringList columns = freeColumns();
        QStringList fitting;
        for (const QString& column : columns) {
            if (suits(part, column, columns.size() == 1))
                fitting.append(column);
        }
        // Only the text is needed, so a doubt about another part is no reason to stop.
        if ((part.column == &ColumnMap::text || fitting.size() == 1) && take(part, fitting) &&
            m_table.columns().size() > 1)
            m_guess.warnings.append(Tr::tr("The part that “%1” plays was guessed from its values. Check it "
                                           "in the preview, or set it with %2.")
                                        .arg(fitting.first(), QLatin1String(part.flag)));
    }

    bool suits(const Part& part, const QString& column, bool isLastFree) const
    {
        const qsizetype index = m_table.columns().indexOf(column);
        QStringList values;
        for (const TableRow& row : m_sample) {
            if (!row.cells.value(index).isEmpty())
                values.append(row.cells[index]);
        }
        const auto count = [&](auto test) { return std::count_if(values.cbegin(), values.cend(), test); };
        const bool prose = count(isProse) * 2 > values.size();
        if (part.column == &ColumnMap::text)
            return prose || m_table.columns().size() == 1;
        if (part.column == &ColumnMap::gender) {
            const auto women =
                count([](const QString& v) { return genderFromSpelling(v) == Gender::Female; });
            const auto men = count([](const QString& v) { return genderFromSpelling(v) == Gender::Male; });
            // Under another name it may be someone else's gender, or a model's guess.
            return !m_table.hasNames() && (women + men) * 3 > values.size() * 2;
        }
        if (m_table.hasNames() || prose || values.isEmpty())
            return false;
        const bool distinct = QSet<QString>(values.cbegin(), values.cend()).size() == values.size();
        return part.column == &ColumnMap::id ? index == 0 && distinct : isLastFree;
    }

    bool take(const Part& part, const QStringList& fitting)
    {
        if (fitting.size() > 1 && part.column != &ColumnMap::id)
            failInput(Tr::tr("The columns %1 could each play the same part. Choose "
                             "one in the preview, or with %2.")
                          .arg(quotedList(fitting), QLatin1String(part.flag)));
        m_guess.map.*part.column = fitting.value(0);
        return !fitting.isEmpty();
    }

    const Table& m_table;
    const QList<TableRow>& m_sample;
    ColumnGuess m_guess;
};

} // namespace

QString columnKey(const QString& name)
{
    if (name == u"#")
        return QStringLiteral("no");
    QString key;
    for (const QChar c : name.section(u'(', 0, 0).normalized(QString::NormalizationForm_KD)) {
        if (c.isLetterOrNumber())
            key += c.toCaseFolded();
    }
    return key;
}

QString labelKey(const QString& label)
{
    QString key = label.normalized(QString::NormalizationForm_KC).toCaseFolded();
    if (key.size() > 1 && key.endsWith(u'.'))
        key.chop(1);
    // A hyphen joins words, but in "-1" or "A-" it is the point.
    for (qsizetype i = 0; i < key.size(); ++i) {
        const bool joins = i > 0 && i + 1 < key.size() && key[i].category() == QChar::Punctuation_Dash;
        if (joins || key[i] == u'_')
            key[i] = u' ';
    }
    return key.simplified();
}

bool isCorpusColumnName(const QString& name, const ReadOptions& options)
{
    constexpr qsizetype longestName = 100;
    if (name.isEmpty() || name.size() > longestName)
        return false;
    // "No" is a value far more often than it is a name.
    const QString key = columnKey(name);
    return std::any_of(parts().begin(), parts().end(), [&](const Part& part) {
        const auto matches = [&](const QRegularExpression& names) { return key.contains(names); };
        const auto& choice = options.*part.choice;
        return (choice && labelKey(*choice) == labelKey(name)) ||
               (key != u"no" && std::any_of(part.names.begin(), part.names.end(), matches));
    });
}

ColumnGuess guessColumns(const Table& table, const QList<TableRow>& sample, const ReadOptions& options,
                         const ColumnGuess& earlier)
{
    return Guesser(table, sample, earlier).guess(options);
}

void requireColumns(const Table& table, const ColumnMap& map, const ReadOptions& options)
{
    for (const Part& part : parts()) {
        const QString choice = (options.*part.choice).value_or(QString());
        if (!choice.isEmpty() && (map.*part.column).isEmpty())
            failInput(Tr::tr("There is no column called “%1”. Choose one of %2 in the preview, or with %3.")
                          .arg(choice, quotedList(table.columns()), QLatin1String(part.flag)));
    }
    if (map.text.isEmpty())
        failInput(Tr::tr("It is not clear which column holds the texts. Choose one of "
                         "%1 in the preview, or with --text-column.")
                      .arg(quotedList(table.columns())));
}

Gender genderFromSpelling(const QString& cell)
{
    static const QSet<QString> female{"f",     "w",        "female", "females", "fem",   "woman",
                                      "women", "feminine", "she",    "sheher",  "femme", "weiblich"};
    static const QSet<QString> male{"m",         "male", "males", "masc",  "man",     "men",
                                    "masculine", "he",   "hehim", "homme", "mannlich"};
    const QString key = columnKey(cell);
    if (female.contains(key))
        return Gender::Female;
    return male.contains(key) ? Gender::Male : Gender::Unknown;
}

} // namespace twinscope
