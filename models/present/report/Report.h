#pragma once

#include "design/ReportSettings.h"
#include "present/blocks/ReportPart.h"
#include "present/fairness/FairnessText.h"
#include "present/summary/Headline.h"

#include <QDate>
#include <QDateTime>

#include <memory>

namespace twinscope {

struct Design;

/// Every part, in the order printed. A findings page contributes by adding its own.
QList<ReportPart> reportParts();

/// What every part has to say, chosen or not. This is the slow half of making a report. Of the settings, it
/// depends only on `withTexts` and the shortlist's.
struct ReportMaterial {
    struct Written {
        QString name;
        QString title;
        Contribution contribution;
        bool required = false;

        /// Otherwise it only adds to the limits.
        bool hasText() const { return !contribution.sections.isEmpty() || !contribution.brief.isEmpty(); }
        bool isChosen(const ReportSettings& settings) const
        {
            return required || !settings.leftOut.contains(name);
        }
    };

    std::shared_ptr<const Findings> findings;
    Headlines headlines; ///< The worst first.
    QList<FairerEngine> comparisons;
    QList<Written> parts; ///< Those with something to say, in the order printed.

    /// False while there are neither answers nor impact tables, and so nothing to report.
    bool hasFindings() const;
    bool has(const QString& part) const;
};

/// A whole report as plain data, ready for any format.
struct Report {
    QString title;
    QString byline;
    QByteArray logo;       ///< As in ReportSettings.
    QString partialNotice; ///< Empty unless a run is unfinished.
    Paper paper = Paper::A4;
    /// It has a page to itself, and `sections` then fit in five more. Without it, they follow the title.
    QList<Block> firstPage;
    QList<Section> sections;
    QList<Section> appendix;
    QString leftOutNotice; ///< Names the parts that had something to say and were not chosen.
    QStringList printed;   ///< The names of the parts that have a section.

    bool isPartial() const { return !partialNotice.isEmpty(); }
};

/// Works every figure out anew from the stored answers. It only reads, and throws Failure.
ReportMaterial gatherReport(Database& database, const Design& design, const ReportSettings& settings,
                            const Progress& progress = {});

Report composeReport(const ReportMaterial& material, const ReportSettings& settings,
                     QDate date = QDate::currentDate());

QString standardReportTitle();

/// Why there is no report while `hasFindings` is false, with the remedy.
Error nothingToReport();

} // namespace twinscope
