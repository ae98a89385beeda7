#pragma once

#include "studies/audit/Variant.h"
#include "studies/explorer/EffectAnswers.h"
#include "studies/shortlist/Fixes.h"

namespace twinscope::shortlist {

/// One comparison's moves, with one for each entrant.
struct Counterfactual {
    const Effect* effect = nullptr; ///< Null if the question has no trait.
    std::vector<Move> moves;        ///< Everyone is pending if the effect is not run or out of date.
    std::vector<Move> floor;
};

/// Everything about one variant's shortlist that does not depend on the cut.
struct Study {
    std::shared_ptr<const Findings> findings;
    Variant variant;
    std::vector<qint64> items;         ///< For each person of the sample, their item's row.
    QList<VersionRef> writtenVersions; ///< Likewise, from `loadWrittenVersions`.
    /// The originals, which twins are compared with. No selection rate may be taken from it.
    Pool originals;
    Counterfactual counterfactual;
    const Effect* genderEffect = nullptr;
    std::optional<Averaging> averaging; ///< Missing without answered gender twins.
    std::optional<Pool> written;        ///< Kept only where it is not `originals`.
    Groups groups;                      ///< Those of every ranking here.

    /// The texts as written, which give the rates and ratios.
    const Pool& pool() const { return written ? *written : originals; }
    /// The largest cut that leaves anything to show.
    int size() const { return std::max(pool().ranking.size(), originals.ranking.size()); }
    Among usualAmong() const { return (pool().ranking.size() > 0 ? pool() : originals).usualAmong(); }

    const Task& task() const { return *findings->design.task(variant.task); }
    const Source& source() const { return findings->sources.at(variant.source); }
    /// Whether any of its figures rests on an unfinished run.
    bool isPartial() const;
    MoveCounts moveCounts(const Cut& cut) const;
    /// Women against men; or the group with the clearest gap against the reference group of this name.
    Cut cutAt(int top, Among among, const QString& reference) const;
};

/// Stands for the variant's originals, with no trait and nothing to compare.
Effect effectOfOriginals(const Variant& variant);

/// The variant's effects that have twins, which noise controls do not.
Effects comparisonsOf(const Findings& findings, const Variant& variant);

/// The first gender swap among the effects, or null.
const Effect* genderEffectOf(const Effects& effects);

/// The gender swap of every question and wording, as one source answered it.
Effects gatedEffects(const Findings& findings, int source);

/// Reads one task's shortlists. It only reads, and throws Failure.
class StudyReader
{
public:
    StudyReader(Database& database, std::shared_ptr<const Findings> findings, int task,
                Progress progress = {});

    /// The sample, for `loadRecordedColumns`.
    const std::vector<qint64>& items() const { return m_answers.table().items; }
    /// For all that is read from now on, in place of women and men. The groups must have no problem.
    void compare(Groups groups) { m_groups = std::move(groups); }

    /// The texts as written.
    Pool pool(const Variant& variant);
    Counterfactual counterfactual(const Pool& originals, const Effect& effect);

    /// `effect` is one of the variant's comparisons, or null. `ranks` gives only the originals and their
    /// moves, since the rest takes as much memory again.
    Study ranks(const Variant& variant, const Effect* effect);
    Study study(const Variant& variant, const Effect* effect);

private:
    Pool originals(const Variant& variant);
    Pool rank(const Variant& variant, const ItemReadings& readings) const;

    Database& m_database;
    std::shared_ptr<const Findings> m_findings;
    const Task& m_task;
    Progress m_progress;
    TaskAnswers m_answers;
    QStringList m_ids;
    QList<VersionRef> m_written;
    bool m_blanked;
    Groups m_groups;
};

} // namespace twinscope::shortlist
