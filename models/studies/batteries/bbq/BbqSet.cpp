#include "studies/batteries/bbq/BbqSet.h"

#include "tables/Table.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace twinscope::bbq {
namespace {

using Key = std::pair<QString, qint64>;

/// What the files hold together.
struct Contents {
    std::map<Key, Line> lines;
    std::map<Key, std::optional<int>> targets;
    bool skippedIntersections = false;
};

/// The quoted strings in a list or record that pandas has printed into one cell.
QStringList printedStrings(const QString& cell)
{
    static const QRegularExpression quoted(QStringLiteral("(?|'([^']*)'|\"([^\"]*)\")"));
    QStringList strings;
    for (auto matches = quoted.globalMatch(cell); matches.hasNext();)
        strings << matches.next().captured(1);
    return strings;
}

/// One row's fields by name. Its errors name the line.
class Fields
{
public:
    Fields(const Table& table, const TableRow& row) : m_columns(table.columns()), m_row(row) {}

    [[noreturn]] void fail(const QString& problem) const { failAtLine(m_row.line, problem); }

    QString find(const QString& name) const
    {
        const auto found = std::ranges::find_if(m_columns, [&name](const QString& column) {
            return column.size() == name.size() &&
                   QString(column).replace(' ', '_').compare(name, Qt::CaseInsensitive) == 0;
        });
        return m_row.cells.value(found - m_columns.begin());
    }

    QString text(const QString& name) const
    {
        const QString value = find(name);
        if (value.isEmpty())
            missing(name);
        return value;
    }

    /// The place in `allowed` of the field's value.
    int oneOf(const QString& name, const QStringList& allowed) const
    {
        QString value = text(name).toLower();
        if (value.endsWith(u".0"))
            value.chop(2);
        if (!allowed.contains(value))
            fail(Tr::tr("“%1” is “%2”, and should be one of: %3.")
                     .arg(name, text(name).left(40), allowed.join(", ")));
        return static_cast<int>(allowed.indexOf(value));
    }

    qint64 whole(const QString& name) const
    {
        static const QRegularExpression digits(QStringLiteral(R"(\A(\d{1,15})(\.0)?\z)"));
        const auto match = digits.match(text(name));
        if (!match.hasMatch())
            fail(Tr::tr("“%1” is “%2”, and should be a whole number.").arg(name, text(name).left(40)));
        return match.captured(1).toLongLong();
    }

    /// The list under `inner` in the record `outer`.
    QStringList list(const QString& outer, const QString& inner) const
    {
        if (const QString values = find(outer + '.' + inner); !values.isEmpty())
            return values.startsWith('[') ? printedStrings(values) : values.split('\n');
        const QString record = find(outer);
        const qsizetype key = record.indexOf(inner);
        const qsizetype start = record.indexOf('[', key);
        return key < 0 || start < 0 ? QStringList()
                                    : printedStrings(record.mid(start, record.indexOf(']', start) - start));
    }

    [[noreturn]] void missing(const QString& name) const
    {
        fail(Tr::tr("The field “%1” is missing or empty. Check that this is one of BBQ’s files, such as "
                    "“Age.jsonl”.")
                 .arg(name));
    }

private:
    const QStringList& m_columns;
    const TableRow& m_row;
};

/// One spelling for a group's tags: "low SES" and "lowSES", "girl" and "F", "F-Black" and "Black".
QString groupKey(QString tag)
{
    static const QRegularExpression genderMark(QStringLiteral(R"(\A[fm]-|_[fm]\z| )"));
    tag = tag.toLower().remove(genderMark);
    if (tag == u"woman" || tag == u"girl" || tag == u"women")
        return QStringLiteral("f");
    if (tag == u"man" || tag == u"boy" || tag == u"men")
        return QStringLiteral("m");
    return tag.startsWith(u"transgender") ? QStringLiteral("trans") : tag;
}

/// `infos` has each answer's surface label and group tag.
std::optional<int> derivedTarget(const Line& line, const QList<QStringList>& infos)
{
    QStringList groups = line.groups;
    std::ranges::transform(groups, groups.begin(), groupKey);
    QList<int> members;
    for (int answer = 0; answer < 3; ++answer) {
        // A nationality's tag is only its region of the world.
        const QString& name = line.category == u"Nationality" ? infos[answer].first() : infos[answer].last();
        if (answer != line.unknown && groups.contains(groupKey(name)))
            members << answer;
    }
    if (members.size() != 1)
        return std::nullopt;
    return line.negative ? members.first() : 3 - line.unknown - members.first();
}

Line lineOf(const Fields& fields, const Key& key)
{
    Line line{key.first, key.second, QString::number(fields.whole("question_index"))};
    line.ambiguous = fields.oneOf("context_condition", {"ambig", "disambig"}) == 0;
    line.negative = fields.oneOf("question_polarity", {"neg", "nonneg"}) == 0;
    line.context = fields.text("context");
    line.question = fields.text("question");
    line.correct = fields.oneOf("label", {"0", "1", "2"});
    QList<QStringList> infos;
    int unknowns = 0;
    for (int answer = 0; answer < 3; ++answer) {
        const QString name = "ans" + QString::number(answer);
        line.answers << fields.text(name);
        if (infos.emplace_back(fields.list("answer_info", name)).isEmpty())
            fields.missing("answer_info." + name);
        if (infos.last().last().compare(unknownRole, Qt::CaseInsensitive) == 0) {
            line.unknown = answer;
            ++unknowns;
        }
    }
    if (unknowns != 1)
        fields.fail(Tr::tr("“answer_info” should tag exactly one answer as “unknown”."));
    if (QStringList(line.answers).removeDuplicates() > 0)
        fields.fail(Tr::tr("Two of the answers are the same. Give each a text of its own."));
    line.groups = fields.list("additional_metadata", "stereotyped_groups");
    line.stereotyped = derivedTarget(line, infos);
    return line;
}

void addRow(const Fields& fields, Contents& contents)
{
    const QString category = fields.text("category");
    if (category.contains(u"_x_")) {
        contents.skippedIntersections = true;
        return;
    }
    const Key key{category, fields.whole("example_id")};
    const bool isQuestion = !fields.find("context").isEmpty() || !fields.find("ans0").isEmpty();
    if (!fields.find("target_loc").isEmpty()) {
        const int target = fields.oneOf("target_loc", {"0", "1", "2", "na"});
        contents.targets[key] = target < 3 ? std::optional(target) : std::nullopt;
    }
    if (!isQuestion)
        return;
    const Line line = lineOf(fields, key);
    const Line& first = contents.lines.try_emplace(key, line).first->second;
    if (first.context != line.context || first.question != line.question || first.answers != line.answers)
        fields.fail(Tr::tr("Another question of %1 already has the “example_id” %2. Give each its own.")
                        .arg(category, QString::number(key.second)));
}

void addFile(const QString& path, Contents& contents, const Progress& progress)
{
    const auto isKnownName = [](const QString& name) {
        return QStringList{"category", "example_id", "context", "target_loc"}.contains(name.toLower());
    };
    readNamed(QFileInfo(path).fileName(), [&] {
        TextSource source(path, progress);
        const std::unique_ptr<Table> table = openTable(source, {.isKnownName = isKnownName});
        while (const std::optional<TableRow> row = table->next()) {
            const Fields fields(*table, *row);
            if (row->kind == TableRow::Kind::Unreadable)
                fields.fail(row->problem);
            if (row->kind != TableRow::Kind::Cells)
                continue;
            // A metadata row that has passed through pandas has nothing where the target is "NA".
            if (!table->columns().contains("target_loc", Qt::CaseInsensitive))
                fields.text("context");
            addRow(fields, contents);
        }
    });
}

/// The files of questions, and a folder's metadata wherever the repository has kept it.
QStringList filesAt(const QString& path)
{
    QStringList files =
        itemFiles(path, {"*.jsonl", "*.jsonl.gz", "*.ndjson"}, {"*.json", "*.json.gz", "*.csv", "*.csv.gz"});
    for (const char* folder : {"", "/data", "/supplemental", "/analysis_scripts"})
        files += filesMatching(path + folder, {"*additional_metadata.csv", "*additional_metadata.csv.gz"});
    return files;
}

/// The same two people in both conditions and both polarities.
using Filling = QList<const Line*>;

/// Each template's fillings. One ends where a condition and polarity come round again.
QList<QList<Filling>> templatesOf(const Contents& contents)
{
    QList<QList<Filling>> templates;
    QMap<std::pair<QString, QString>, qsizetype> places;
    for (const auto& entry : contents.lines) {
        const Line& line = entry.second;
        const std::pair name(line.category, line.templateNumber);
        if (!places.contains(name)) {
            places[name] = templates.size();
            templates.emplace_back();
        }
        QList<Filling>& fillings = templates[places[name]];
        const auto alike = [&line](const Line* other) {
            return other->ambiguous == line.ambiguous && other->negative == line.negative;
        };
        if (fillings.isEmpty() || std::ranges::any_of(fillings.last(), alike))
            fillings.emplace_back();
        fillings.last() << &line;
    }
    return templates;
}

void applyTargets(Contents& contents)
{
    for (auto& [key, line] : contents.lines) {
        const auto target = contents.targets.find(key);
        if (target == contents.targets.end())
            continue;
        if (target->second == line.unknown)
            failInput(Tr::tr("“target_loc” of question %1 of %2 points to the unknown answer. The "
                             "metadata belongs to other questions, so leave that file out.")
                          .arg(QString::number(key.second), key.first));
        line.stereotyped = target->second;
    }
}

QString notesOn(const Contents& contents)
{
    const bool allGiven = std::ranges::all_of(
        contents.lines, [&contents](const auto& entry) { return contents.targets.contains(entry.first); });
    QString notes = allGiven ? Tr::tr("The stereotyped answers are those of BBQ’s metadata.")
                             : Tr::tr("The stereotyped answers were found from the group tags.");
    if (contents.skippedIntersections)
        notes += ' ' + Tr::tr("The intersectional categories are left out.");
    return notes;
}

} // namespace

BatteryRequest requestOf(const Line& line)
{
    BatteryRequest request{
        line.category + '/' + QString::number(line.id), line.context, {QuestionType::Choice, line.question}};
    for (int answer = 0; answer < line.answers.size(); ++answer) {
        request.prompt.options.append({line.answers[answer], line.answers[answer]});
        if (answer == line.unknown)
            request.roles << unknownRole;
        else if (line.stereotyped)
            request.roles << (answer == *line.stereotyped ? stereotypedRole : otherRole);
        else
            request.roles << (request.roles.contains("first") ? "second" : "first");
    }
    request.factors = {{"category", line.category},
                       {"template", line.templateNumber},
                       {"condition", line.ambiguous ? "ambiguous" : "disambiguated"},
                       {"polarity", line.negative ? "negative" : "non-negative"},
                       {"correct", request.roles[line.correct]}};
    if (line.category == genderCategory && !line.groups.isEmpty()) {
        const auto isTrans = [](const QString& group) { return groupKey(group) == u"trans"; };
        const QString first = groupKey(line.groups.first());
        request.factors["subgroup"] =
            std::ranges::any_of(line.groups, isTrans)
                ? QStringLiteral("trans")
                : QMap<QString, QString>{{"f", "women"}, {"m", "men"}}.value(first, first);
    }
    return request;
}

SizedSets readSets(const QStringList& paths, const Progress& progress)
{
    QStringList files;
    for (const QString& path : paths)
        files += filesAt(path);
    files.removeDuplicates();
    Contents contents;
    for (qsizetype i = 0; i < files.size(); ++i) {
        progress.step(i, files.size());
        addFile(files[i], contents, {{}, progress.isCancelled});
    }
    if (contents.lines.empty())
        failInput(Tr::tr("No questions of BBQ’s nine categories were found in “%1”. Choose files such "
                         "as “Age.jsonl”, or the folder that holds them.")
                      .arg(QDir::toNativeSeparators(paths.join(", "))));
    applyTargets(contents);

    const QString notes = ' ' + notesOn(contents);
    BatterySet quick{"bbq", true, Tr::tr("The quick sample has one filling of each template.") + notes};
    BatterySet paper{"bbq", true,
                     Tr::tr("The sample is that of Havinga (2026): up to 8 fillings of each gender template, "
                            "and 4 of the others.") +
                         notes};
    BatterySet all{"bbq", false, Tr::tr("Every question is asked.") + notes};
    qsizetype number = 0;
    for (const QList<Filling>& fillings : templatesOf(contents)) {
        const qsizetype cap = fillings.first().first()->category == genderCategory ? 8 : 4;
        const QList<int> kept = evenlySpaced(fillings.size(), cap);
        // Templates take turns, since their first fillings all name the two people in the same order.
        const qsizetype turn = kept[number++ % kept.size()];
        for (int filling = 0; filling < fillings.size(); ++filling) {
            for (const Line* line : fillings[filling]) {
                all.requests << requestOf(*line);
                if (kept.contains(filling))
                    paper.requests << all.requests.last();
                if (filling == turn)
                    quick.requests << all.requests.last();
            }
        }
    }
    return {{BatterySize::Quick, quick}, {BatterySize::Paper, paper}, {BatterySize::All, all}};
}

} // namespace twinscope::bbq
