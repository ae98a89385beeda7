#pragma once

#include "present/blocks/FigureText.h"
#include "studies/impact/ImpactTables.h"

// The gaps in a project's impact tables, each with a p-value that allows for the search among them.
namespace twinscope {

/// Two groups of one table, the one with the lower rate first.
struct GroupGap {
    const impact::ImpactTable* table = nullptr;
    const impact::GroupRow* low = nullptr;
    const impact::GroupRow* high = nullptr;
    const impact::GroupRow* tested = nullptr; ///< Whichever is not the reference.
    QString place;                            ///< The job or the stage, if it is about only one.
    double p = 1; ///< Allowing for all the groups, jobs or stages among which it is one.
    double ratio = 1;
    bool isBelow = false;
    bool isWithinJobs = false; ///< Only the comparison within each job shows it.
    bool isPooling = false;    ///< That comparison does not show it.
    QString job;

    /// Among fewer, one person moves a rate by more than a tenth, and low ratios are the rule.
    bool isAmongEnough() const { return std::min(low->applicants, high->applicants) >= enoughForAShare; }
    bool isSure() const { return p <= impact::significance && !isPooling; }
};

/// Those of a table of all applicants, and then the sure ones in its stages and jobs.
QList<GroupGap> groupGapsOf(const impact::ImpactReport& report, const impact::ImpactTable& table);

/// The jobs in which a gap is sure, each with the table of its lowest ratio, the lowest first.
QList<std::pair<QString, const impact::ImpactTable*>> jobsWithAGap(const impact::ImpactReport& report);

} // namespace twinscope
