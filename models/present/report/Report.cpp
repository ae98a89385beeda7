#include "present/report/Report.h"

#include "present/batteries/BatteryText.h"
#include "present/explorer/ExplorerReport.h"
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

} // namespace

QList<ReportPart> reportParts()
{
    QList<ReportPart> parts{heatmapPart(),   traitsPart(), exclusionsPart(),
                            shortlistPart(), impactPart(), starredPart()};
    parts << ReportPart{"batteries", Tr::tr("Batteries"), writeBatteries} << reliability::reliabilityParts();
    return parts << predictionsPart() << methodPart() << limitsPart() << provenancePart();
}

bool ReportMaterial::hasFindings() const
{
    const QStringList aboutTheAudit{predictionsPart().name, methodPart().name, limitsPart().name,
                                    provenancePart().name};
    return std::ranges::any_of(parts,
                               [&](const Written& part) { return !aboutTheAudit.contains(part.name); });
}

bool ReportMaterial::has(const QString& part) const
{
    return std::ranges::find(parts, part, &Written::name) != parts.end();
}

ReportMaterial gatherReport(Database& database, const Design& design, const ReportSettings& settings,
                            const Progress& progress)
{
    ReportMaterial material{std::make_shared<const Findings>(computeFindings(database, design, progress))};
    const ReportContext context{database, *material.findings, settings.withTexts, progress,
                                settings.shortlistTop};
    for (const ReportPart& part : reportParts()) {
        progress.step(0, 0);
        if (const Contribution contribution = part.write(context); !contribution.sections.isEmpty())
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

    QStringList headlines;
    QStringList limits;
    QStringList leftOut;
    qsizetype limitsAt = -1;
    bool partial = false;
    for (const ReportMaterial::Written& part : material.parts) {
        const Contribution& written = part.contribution;
        partial |= written.partial; // Leaving a section out does not finish its run.
        if (!part.isChosen(settings)) {
            leftOut << part.title;
            continue;
        }
        if (part.name == limitsPart().name) {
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
    report.firstPage = firstPage(material, headlines, settings.yearlyVolume);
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
