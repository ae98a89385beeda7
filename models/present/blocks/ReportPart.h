#pragma once

#include "core/Progress.h"
#include "present/blocks/Section.h"

namespace twinscope {

class Database;
struct Findings;
struct OtherFindings;

/// What a part of the report is written from.
struct ReportContext {
    Database& database;
    const Findings& findings;
    const OtherFindings& others;
    bool withTexts = false; ///< Applicants' own texts may appear only if this is set.
    const Progress& progress;
    // As in ReportSettings.
    int shortlistTop = 0;
    QString shortlistGroup;
    QString shortlistReference;
};

/// What a part has to say. With neither a section nor a brief, it is left out of the report.
struct Contribution {
    QList<Section> sections; ///< For the appendix. If the first has no title, it gets the part's.
    QStringList notices; ///< Plain sentences for the short report, on its first page if the part is required.
    QStringList limits;  ///< For the report's list of limits.
    bool partial = false; ///< It rests on an unfinished run, so the report is stamped.
    QList<Block> brief;   ///< Its place in the short report, under the part's title.
};

/// One entry in the choice of sections.
struct ReportPart {
    QString name; ///< As in flags and the project file.
    QString title;
    std::function<Contribution(const ReportContext&)> write;
    bool required = false; ///< The rest would mislead without it, so it cannot be left out.
};

} // namespace twinscope
