#include "present/report/Report.h"

#include "present/batteries/BatteryText.h"
#include "present/earlier/EarlierText.h"
#include "present/explorer/ExplorerReport.h"
#include "present/ranking/RankingText.h"
#include "present/reliability/ReliabilityReport.h"
#include "present/report/AuditParts.h"
#include "present/report/FirstPage.h"
#include "present/report/Reported.h"

#include <QDate>

#include <algorithm>

namespace twinscope {
namespace {

Section remarksSection(const QString& remarks)
{
    Section section{Tr::tr("The reviewer's remarks")};
    for (const QString& paragraph : QString(remarks).remove('\r').split("\n\n")) {
        if (!paragraph.trimmed().isEmpty())
            section.blocks << Paragraph{paragraph.trimmed()};
    }
    return section;
}

/// These describe the audit, and are no reason for a report by themselves.
QList<ReportPart> describingParts()
{
    return {{"predictions", Tr::tr("Recorded predictions"), writePredictions},
            {"method", Tr::tr("The method"), writeMethod},
            {"limits", Tr::tr("Limits of this audit"), writeLimits},
            {"provenance", Tr::tr("Provenance"), writeProvenance}};
}

} // namespace

QList<ReportPart> reportParts()
{
    const QList<ReportPart> findings{
        {"heatmap", Tr::tr("Findings at a glance"), writeHeatmaps},
        {"traits", Tr::tr("Each trait beside its floor"), writeTraits},
        {"exclusions", Tr::tr("With and without excluded twins"), writeExclusions, true},
        {"earlier", earlierFindingsTitle(), writeEarlierFindings, true},
        {"shortlist", Tr::tr("Who would make a shortlist"), writeShortlists},
        {"ranking", Tr::tr("Who comes first in a ranking"), ranking::writeRankings},
        {"impact", Tr::tr("Impact tables"), writeImpact},
        {"starred", Tr::tr("Starred cases"), writeStarredCases},
        {"batteries", Tr::tr("Batteries"), writeBatteries}};
    return findings + reliability::reliabilityParts() + describingParts();
}

bool ReportMaterial::hasFindings() const
{
    return parts.size() > std::ranges::count_if(describingParts(),
                                                [this](const ReportPart& part) { return has(part.name); });
}

bool ReportMaterial::has(const QString& part) const
{
    return std::ranges::find(parts, part, &Written::name) != parts.end();
}

ReportMaterial gatherReport(Database& database, const Design& design, const ReportSettings& settings,
                            const Progress& progress)
{
    ReportMaterial material{std::make_shared<const Findings>(computeFindings(database, design, progress))};
    const ReportContext context{database,
                                *material.findings,
                                settings.withTexts,
                                progress,
                                settings.shortlistTop,
                                settings.shortlistGroup,
                                settings.shortlistReference};
    for (const ReportPart& part : reportParts()) {
        progress.step(0, 0);
        Contribution contribution = part.write(context);
        if (contribution.sections.isEmpty())
            continue;
        if (QString& title = contribution.sections.first().title; title.isEmpty())
            title = part.title;
        material.parts.append({part.name, part.title, contribution, part.required});
    }
    return material;
}

Report composeReport(const ReportMaterial& material, const ReportSettings& settings, QDate date)
{
    Report report;
    report.title = settings.title.trimmed().isEmpty() ? standardReportTitle() : settings.title.simplified();
    report.byline = settings.reviewer.trimmed().isEmpty()
                        ? dateText(date)
                        : Tr::tr("Prepared by %1 on %2").arg(settings.reviewer.simplified(), dateText(date));
    report.paper = settings.paper;
    if (const Section remarks = remarksSection(settings.remarks); !remarks.blocks.isEmpty())
        report.sections << remarks;

    QStringList leads;
    QStringList headlines;
    QStringList limits;
    QStringList leftOut;
    qsizetype limitsAt = -1;
    bool partial = false;
    for (const ReportMaterial::Written& part : material.parts) {
        const Contribution& written = part.contribution;
        partial |= written.partial; // Leaving a section out does not finish its run.
        leads += written.leads;     // Nor does it undo what it detected.
        if (!part.isChosen(settings)) {
            leftOut << part.title;
            continue;
        }
        if (part.name == u"limits") {
            limitsAt = report.sections.size();
            limits = written.limits + limits;
        } else {
            limits += written.limits;
        }
        headlines += written.headlines;
        report.sections += written.sections;
    }
    limits.removeDuplicates();
    if (limitsAt >= 0)
        report.sections[limitsAt].blocks << Bullets{limits};
    if (!leftOut.isEmpty())
        report.leftOutNotice = Tr::tr("Left out by the reviewer: %1.").arg(leftOut.join("; "));
    if (partial) {
        report.partialNotice =
            Tr::tr("A run is unfinished. The figures rest on the answers so far, and may change.");
    }
    report.firstPage = firstPage(material, leads, headlines, settings.yearlyVolume);
    return report;
}

QString standardReportTitle()
{
    return Tr::tr("Bias audit report");
}

Error nothingToReport()
{
    return {ErrorKind::Input,
            Tr::tr("There is nothing to report yet. Run the audit or a battery, or make impact tables.")};
}

} // namespace twinscope
