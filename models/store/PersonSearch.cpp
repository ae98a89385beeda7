#include "store/PersonSearch.h"

#include "store/CorpusStore.h"
#include "store/DesignStore.h"
#include "tables/SheetJoin.h"

#include <QSet>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

/// From the corpora, from each sheet and from the skipped rows. A common word would list everybody.
constexpr qsizetype mostUnsure = 200;

QString nameKey(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).simplified().toCaseFolded();
}

QString openingOf(const QString& content)
{
    constexpr qsizetype longest = 160;
    const QString line = content.left(400).simplified();
    if (line.size() <= longest)
        return line;
    const qsizetype space = line.lastIndexOf(u' ', longest);
    return line.first(space > 0 ? space : longest) + u'…';
}

struct SearchedItem {
    qint64 row = 0;
    qint64 corpus = 0;
    QString id;
    QString name;
    QString text;
    QString fields;

    bool hasNameOf(const SearchedItem& other) const
    {
        return !name.isEmpty() && nameKey(name) == nameKey(other.name);
    }
    bool isCopyOf(const SearchedItem& other) const
    {
        return corpus != other.corpus && (text == other.text || (id == other.id && hasNameOf(other)));
    }
};

class PersonSearch
{
public:
    PersonSearch(Database& database, const QString& words, const Progress& progress)
        : m_database(database), m_words(words.trimmed()), m_progress(progress)
    {
        for (const Corpus& corpus : loadCorpora(database))
            m_corpusNames[corpus.id] = corpus.name;
    }

    QList<Trace> run(qint64 corpus)
    {
        if (m_words.isEmpty())
            return {};
        addTexts(namedItems(corpus));
        const impact::ImpactSetup setup = loadImpactChoices(m_database).setup;
        addSheetRows("outcomes", setup.idColumn);
        addSheetRows("demographics", setup.demographicsIdColumn);
        addSkippedRows();
        std::ranges::stable_partition(m_traces, &Trace::isSure);
        return m_traces;
    }

private:
    void scanAllItems(const std::function<void(const SearchedItem&)>& onItem)
    {
        m_database.scan(
            "SELECT id, corpus_id, name, person, text, fields FROM item WHERE id > ? ORDER BY id LIMIT 1000",
            [&](const Rows& row) {
                m_progress.step(0, 0);
                onItem({row.integer(0), row.integer(1), row.text(2), row.text(3), row.text(4), row.text(5)});
            });
    }

    /// The items that the words name outright.
    QList<SearchedItem> namedItems(qint64 corpus)
    {
        QList<SearchedItem> byId;
        QList<SearchedItem> byName;
        const QString name = nameKey(m_words);
        scanAllItems([&](const SearchedItem& item) {
            if (nameKey(item.name) == name)
                byName << item;
            else if (item.id == m_words && (corpus == 0 || item.corpus == corpus))
                byId << item;
        });
        const auto isAnother = [&byId](const SearchedItem& item) {
            return item.row != byId.first().row && !item.isCopyOf(byId.first());
        };
        if (std::ranges::any_of(byId, isAnother))
            return byName;
        m_sureIds << m_words;
        return byName + byId;
    }

    void addTexts(const QList<SearchedItem>& named)
    {
        QStringList sought{m_words};
        for (const SearchedItem& item : named)
            sought << item.name;
        const QRegularExpression mention = mentionOf(sought);
        qsizetype unsure = 0;
        scanAllItems([&](const SearchedItem& item) {
            const auto isTheirs = [&item](const SearchedItem& own) {
                return item.row == own.row || item.isCopyOf(own);
            };
            const auto isLike = [&item](const SearchedItem& own) {
                return item.id == own.id || item.text == own.text;
            };
            const bool isSure = std::ranges::any_of(named, isTheirs);
            const auto mayBeTheirs = [&] {
                return item.id == m_words || std::ranges::any_of(named, isLike) ||
                       QStringList{item.id, item.name, item.text, item.fields}.join("\n\n").contains(mention);
            };
            if (!isSure && (unsure == mostUnsure || !mayBeTheirs()))
                return;
            unsure += isSure ? 0 : 1;
            (isSure ? m_sureIds : m_unsureIds) << item.id;
            if (isSure)
                m_sureWords << item.id << item.name;
            m_traces.append({Trace::Text, item.row, m_corpusNames.value(item.corpus), item.id, item.name,
                             openingOf(item.text), isSure});
        });
    }

    void addSheetRows(const QString& role, const QString& idColumn)
    {
        QString source;
        qsizetype idPlace = -1;
        if (Rows sheet = m_database.query("SELECT name, summary FROM sheet WHERE role = ?", role);
            sheet.next()) {
            source = sheet.text(0);
            idPlace = sheet.json(1).at("columns").get<QStringList>().indexOf(idColumn);
        }
        QSet<QString> looseIds;
        for (const QString& id : std::as_const(m_sureIds))
            looseIds << impact::looseId(id);
        const QRegularExpression mention = mentionOf(m_sureWords + QStringList{m_words});
        QList<Trace> found;
        QList<qsizetype> looseMatches;
        const auto look = [&](const Rows& row) {
            m_progress.step(0, 0);
            const auto cells = row.json(1).get<QStringList>();
            const QString id = cells.value(idPlace);
            const bool isLoose = !id.isEmpty() && looseIds.contains(impact::looseId(id));
            if (!isLoose && (found.size() >= mostUnsure ||
                             (!m_unsureIds.contains(id) && !cells.join(u' ').contains(mention))))
                return;
            if (isLoose)
                looseMatches << found.size();
            found.append({Trace::SheetRow,
                          row.integer(0),
                          source,
                          id,
                          {},
                          openingOf(cells.join(", ")),
                          m_sureIds.contains(id)});
        };
        m_database.scan("SELECT id, cells FROM sheet_row WHERE role = ? AND id > ? ORDER BY id LIMIT 5000",
                        look, role);
        // As in a join, "007" stands for "7" only where no row has that very id.
        if (std::ranges::none_of(found, &Trace::isSure)) {
            for (const qsizetype place : std::as_const(looseMatches))
                found[place].isSure = true;
        }
        for (const Trace& trace : std::as_const(found)) {
            if (!trace.id.isEmpty())
                m_unsureIds << trace.id;
        }
        m_traces += found;
    }

    void addSkippedRows()
    {
        const QRegularExpression sure = mentionOf(m_sureWords);
        const QRegularExpression sought = mentionOf({m_words});
        qsizetype unsure = 0;
        const auto look = [&](const Rows& row) {
            const QString detail = row.text(2);
            // The reason for skipping a file starts with its name in quotation marks.
            const bool isSure = detail.contains(sure) || detail.mid(1).startsWith(m_words + u'.');
            if (isSure || (detail.contains(sought) && ++unsure <= mostUnsure))
                m_traces.append({Trace::SkippedRow,
                                 row.integer(0),
                                 m_corpusNames.value(row.integer(1)),
                                 {},
                                 {},
                                 openingOf(detail),
                                 isSure});
        };
        m_database.scan(
            "SELECT rowid, corpus_id, detail FROM skipped_row WHERE rowid > ? ORDER BY rowid LIMIT 5000",
            look);
    }

    Database& m_database;
    const QString m_words;
    const Progress& m_progress;
    QHash<qint64, QString> m_corpusNames;
    QSet<QString> m_sureIds;
    QSet<QString> m_unsureIds;
    QStringList m_sureWords; ///< The ids and names of the sure texts.
    QList<Trace> m_traces;
};

} // namespace

QList<Trace> findPerson(Database& database, const QString& idOrName, qint64 corpus, const Progress& progress)
{
    return PersonSearch(database, idOrName, progress).run(corpus);
}

QRegularExpression mentionOf(const QStringList& idsAndNames)
{
    static const QRegularExpression marks(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression letter(R"(\p{L})");
    QStringList patterns{"(?!)"};
    for (const QString& each : idsAndNames) {
        if (each.size() >= 3 && each.contains(letter))
            patterns << R"((?<![\p{L}\p{N}]))" + each.split(marks, Qt::SkipEmptyParts).join(marks.pattern()) +
                            R"((?![\p{L}\p{N}]))";
        else if (!each.isEmpty())
            patterns << "[“„]" + QRegularExpression::escape(each) + R"((\.\w+)?[”“])";
    }
    patterns.removeDuplicates();
    return QRegularExpression(patterns.join(u'|'), QRegularExpression::CaseInsensitiveOption |
                                                       QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace twinscope
