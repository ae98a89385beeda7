#include "present/twins/TwinReview.h"

#include "core/Tr.h"
#include "design/CorrectedTwins.h"
#include "present/twins/TraitText.h"
#include "store/CorpusStore.h"
#include "store/GivenStore.h"
#include "twins/CueContrasts.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"

#include <array>

namespace twinscope {
namespace {

/// Makes one level of one trait, item by item.
class EntryMaker
{
public:
    EntryMaker(Database& database, const Design& design, qint64 corpus, const ReviewQuery& query)
        : m_database(database), m_trait(query.trait != trivialEditTrait ? query.trait
                                        : design.rules.find("pronouns") ? "pronouns"
                                                                        : "gender"),
          m_level(query.level),
          m_maker(design, corpus, m_trait == redactionTrait ? QStringList() : QStringList{m_trait})
    {
        if (isGiven(design.rules, m_trait))
            m_given.emplace(design.rules, m_trait);
    }

    const QString& trait() const { return m_trait; }

    /// `row` is 0 for a text that is not in the corpus.
    ReviewEntry make(const Item& item, qint64 row) const
    {
        const bool isOwn = m_given && m_given->areOwn();
        const Original original = isOwn ? Original{item.id, item.text} : m_maker.original(item);
        if (m_trait == redactionTrait) {
            const Edits blanks = m_maker.blanks(original);
            if (blanks.isEmpty())
                return {item.id, item.text, m_level, {}, {Tr::tr("No first name is blanked.")}, true};
            return {item.id, item.text, m_level, blanks};
        }
        const Twins twins =
            m_given ? m_given->of(m_database, row, original.text) : m_maker.twins(original, m_trait);
        const auto version = std::ranges::find(twins.versions, m_level, &Version::level);
        if (version == twins.versions.end()) {
            const QString reason = twins.versions.isEmpty() ? leftOutText(twins.ineligible)
                                   : m_given && !isOwn ? Tr::tr("The imported records lack this version.")
                                                       : Tr::tr("This version cannot be made from the text.");
            return {item.id, original.text, m_level, {}, {reason}, true};
        }
        ReviewEntry entry{item.id, original.text, m_level, version->edits};
        for (const Doubt& doubt : m_level == "trivial" ? QList<Doubt>() : twins.doubts)
            entry.remarks << doubtText(doubt.code, original.text.mid(doubt.start, doubt.length));
        entry.remarks.removeDuplicates();
        entry.doubtful = !entry.remarks.isEmpty();
        return entry;
    }

private:
    Database& m_database;
    QString m_trait;
    QString m_level;
    CorrectedTwins m_maker;
    std::optional<GivenTwins> m_given;
};

bool passes(const ReviewEntry& entry, const ReviewQuery& query)
{
    if (!entry.item.contains(query.search, Qt::CaseInsensitive) &&
        !entry.text.contains(query.search, Qt::CaseInsensitive))
        return false;
    switch (query.filter) {
    case ReviewQuery::Doubtful: return entry.doubtful;
    case ReviewQuery::LeftOut: return entry.leftOut;
    case ReviewQuery::Corrected: return entry.corrected;
    case ReviewQuery::Twins: break;
    }
    return !entry.leftOut || entry.changed || entry.corrected;
}

} // namespace

QStringList reviewLevels(const RuleSet& rules, const QString& trait)
{
    if (trait == redactionTrait)
        return {originalLevel};
    if (trait == trivialEditTrait)
        return {"trivial"};
    if (trait == remarksTrait)
        return {traits::floorLevel(0)};
    QStringList twins;
    QStringList others;
    for (const Contrast& contrast : contrastsOf(rules, trait)) {
        for (const LevelPair& pair : contrast.pairs)
            twins << pair.twin;
    }
    for (const Contrast& contrast : contrastsWithCues(rules, trait))
        others += levelsOf(contrast);
    QStringList levels = twins + others;
    levels.removeAll(originalLevel);
    levels.removeDuplicates();
    return levels;
}

Review reviewTwins(Database& database, const Design& design, const ReviewQuery& query,
                   const Progress& progress)
{
    const Task& task = *design.task(query.task);
    const EntryMaker maker(database, design, task.corpus, query);
    std::optional<EntryMaker> makerBefore;
    if (query.before != design.rules && query.before.find(query.trait))
        makerBefore.emplace(database, Design{{}, {}, query.before, design.corrections}, task.corpus, query);

    Review review;
    if (!query.trial.isEmpty())
        review.trial = maker.make({{}, query.trial}, 0);
    const std::vector<qint64> items = sampleItems(database, task);
    review.sampleSize = std::ssize(items);
    review.lookedAt = query.lookAt < 0 ? review.sampleSize : std::min(query.lookAt, review.sampleSize);
    std::array<QList<ReviewEntry>, 3> byUrgency;
    for (qint64 i = 0; i < review.lookedAt; ++i) {
        progress.step(i, review.lookedAt);
        const Item item = loadItem(database, items[i]);
        ReviewEntry entry = maker.make(item, items[i]);
        entry.trait = maker.trait();
        const Correction* correction = design.correction(task.corpus, item.id, entry.trait);
        entry.corrected = correction != nullptr;
        if (correction && !correction->excluded && correction->basis != correctionBasis(entry.text)) {
            entry.remarks.prepend(Tr::tr("Your correction no longer applies, because the text that it was "
                                         "made from has changed. Correct it again."));
            entry.doubtful = true;
        }
        if (makerBefore) {
            const ReviewEntry before = makerBefore->make(item, items[i]);
            entry.changed = before.edits != entry.edits || before.leftOut != entry.leftOut;
        }
        review.eligible += entry.leftOut ? 0 : 1;
        review.doubtful += entry.doubtful ? 1 : 0;
        review.changed += entry.changed ? 1 : 0;
        if (!passes(entry, query))
            continue;
        ++review.matching;
        // A doubtful twin keeps its place once it is corrected or excluded, so that the list does not jump.
        QList<ReviewEntry>& list = byUrgency.at(entry.changed                       ? 0
                                                : entry.doubtful || entry.corrected ? 1
                                                                                    : 2);
        if (list.size() < query.entries)
            list << entry;
    }
    review.entries = (byUrgency[0] + byUrgency[1] + byUrgency[2]).mid(0, query.entries);
    return review;
}

} // namespace twinscope
