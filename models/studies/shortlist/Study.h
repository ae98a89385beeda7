#pragma once

#include "present/audit/Charts.h"
#include "studies/shortlist/Fixes.h"

namespace twinscope::shortlist {

/// One comparison's moves, with what is needed to fetch the texts behind them.
struct Counterfactual {
    const Effect* effect = nullptr; ///< Null if the question has no trait.
    Cell cell;
    Families families;
    std::vector<Move> moves; ///< Everyone is pending if the effect is not run or out of date.
    std::vector<Move> floor;
};

/// Everything about one variant's shortlist that does not depend on the cut.
struct Study {
    std::shared_ptr<const Findings> findings;
    Variant variant;
    std::vector<qint64> items; ///< For each family, its item's row.
    Pool pool;
    Counterfactual counterfactual;
    const Effect* genderEffect = nullptr;
    std::optional<Averaging> averaging; ///< Missing without answered gender twins.

    const Task& task() const { return *findings->design.task(variant.task); }
    const Source& source() const { return findings->sources.at(variant.source); }
    MoveCounts moveCounts(const Cut& cut) const;
};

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

    Pool pool(const Variant& variant);
    Counterfactual counterfactual(const Pool& pool, const Effect& effect);

    /// `effect` is one of the variant's comparisons, or null.
    Study study(const Variant& variant, const Effect* effect);

private:
    Readings& readings(int source);
    Cell originalsOf(const Variant& variant) const;

    Database& m_database;
    std::shared_ptr<const Findings> m_findings;
    const Task& m_task;
    Progress m_progress;
    TaskTable m_table;
    QList<Cell> m_cells;
    QStringList m_ids;
    std::optional<Readings> m_readings; ///< Of `m_source`.
    int m_source = -1;
};

} // namespace twinscope::shortlist
