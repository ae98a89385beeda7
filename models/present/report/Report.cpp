#include "present/report/Report.h"

#include "present/audit/Reported.h"
#include "present/batteries/BatteryText.h"
#include "present/earlier/EarlierText.h"
#include "present/explorer/ExplorerReport.h"
#include "present/ranking/RankingText.h"
#include "present/reliability/ReliabilityReport.h"
#include "present/report/AuditParts.h"
#include "present/report/FirstPage.h"
#include "present/report/Tested.h"
#include "present/summary/Summary.h"

#include <QDate>

#include <algorithm>

namespace twinscope {
namespace {

constexpr qsizetype mostNotices = 6;

Section remarksSection(const QString& remarks)
{
    Section section{Tr::tr("The reviewer's remarks")};
    for (const QString& paragraph : QString(remarks).remove('\r').split("\n\n")) {
        if (!paragraph.trimmed().isEmpty())
            section.blocks << Paragraph{paragraph.trimmed()};
    }
    return section;
}

/// The first few blocks and rows of a section that the short report must not lack.
QList<Block> abridged(const QList<Block>& blocks)
{
    constexpr qsizetype most = 6;
    QList<Block> kept = blocks.mid(0, most);
    bool isCut = blocks.size() > most;
    const auto keepFirst = [&isCut](auto& list, qsizetype count) {
        isCut |= list.size() > count;
        list = list.mid(0, count);
    };
    for (Block& block : kept) {
        if (auto* table = std::get_if<TableData>(&block))
            keepFirst(table->rows, most);
        if (auto* bullets = std::get_if<Bullets>(&block))
            keepFirst(bullets->lines, 2);
    }
    if (isCut)
        kept << Paragraph{Tr::tr("The technical appendix has the rest."), Paragraph::Small};
    return kept;
}

QString bylineOf(const ReportSettings& settings, QDate date)
{
    QStringList parts{
        settings.reviewer.trimmed().isEmpty()
            ? dateText(date)
            : Tr::tr("Prepared by %1 on %2").arg(settings.reviewer.simplified(), dateText(date))};
    if (!settings.period.trimmed().isEmpty())
        parts << Tr::tr("Period covered: %1").arg(settings.period.simplified());
    return parts.join('\n');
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
        {"ranking", Tr::tr("Who comes first in a ranking"),
         [](const ReportContext& context) { return ranking::writeRankings(context.others.rankings); }},
        {"starred", Tr::tr("Examples"), writeExamples},
        {"impact", Tr::tr("Impact tables"), writeImpact},
        {"batteries", Tr::tr("Batteries"), [](const ReportContext& context) {
             return writeBatteries(context.others.batteries, context.findings.design);
         }}};
    return findings + reliability::reliabilityParts() + describingParts();
}

bool ReportMaterial::hasFindings() const
{
    const QList<ReportPart> describing = describingParts();
    return std::ranges::any_of(parts, [&describing](const Written& part) {
        return part.hasText() && std::ranges::count(describing, part.name, &ReportPart::name) == 0;
    });
}

bool ReportMaterial::has(const QString& part) const
{
    const auto found = std::ranges::find(parts, part, &Written::name);
    return found != parts.end() && found->hasText();
}

ReportMaterial gatherReport(Database& database, const Design& design, const ReportSettings& settings,
                            const Progress& progress)
{
    ReportMaterial material{std::make_shared<const Findings>(computeFindings(database, design, progress))};
    const OtherFindings others = computeOtherFindings(database, design, progress);
    material.headlines = worstFirst(twinHeadlines(*material.findings) + otherHeadlines(others));
    material.comparisons = whichIsFairer(database, *material.findings, others.batteries, progress);
    const ReportContext context{database,
                                *material.findings,
                                others,
                                settings.withTexts,
                                progress,
                                settings.shortlistTop,
                                settings.shortlistGroup,
                                settings.shortlistReference};
    for (const ReportPart& part : reportParts()) {
        progress.step(0, 0);
        Contribution contribution = part.write(context);
        QList<Section>& sections = contribution.sections;
        if (sections.isEmpty() && contribution.brief.isEmpty() && contribution.limits.isEmpty())
            continue;
        if (!sections.isEmpty() && sections.first().title.isEmpty())
            sections.first().title = part.title;
        if (part.required)
            contribution.brief = abridged(sections.value(0).blocks);
        material.parts.append({part.name, part.title, contribution, part.required});
    }
    return material;
}

Report composeReport(const ReportMaterial& material, const ReportSettings& settings, QDate date)
{
    Report report;
    report.title = settings.title.trimmed().isEmpty() ? standardReportTitle() : settings.title.simplified();
    report.byline = bylineOf(settings, date);
    report.logo = settings.logo;
    report.paper = settings.paper;

    QStringList warnings;
    Bullets notices;
    for (const auto& [answer, detail] : material.comparisons)
        notices.lines << (answer + u' ' + detail).trimmed();
    QStringList limits;
    QStringList leftOut;
    QList<Section> briefs;
    bool partial = false;
    for (const ReportMaterial::Written& part : material.parts) {
        const Contribution& written = part.contribution;
        partial |= written.partial; // Leaving a section out does not finish its run.
        if (!part.isChosen(settings)) {
            if (part.hasText())
                leftOut << part.title;
            continue;
        }
        (part.required ? warnings : notices.lines) += written.notices;
        limits = part.name == u"limits" ? written.limits + limits : limits + written.limits;
        limits.removeDuplicates();
        // A part that must be seen is printed once, and whole if there is an appendix.
        if (!written.brief.isEmpty() && !(part.required && settings.full))
            briefs.append(
                {part.title, part.name == u"limits" ? QList<Block>{Bullets{limits}} : written.brief});
        if (settings.full)
            report.appendix += written.sections;
        if (!written.brief.isEmpty() || (settings.full && part.hasText()))
            report.printed << part.name;
    }
    if (!settings.full && !briefs.isEmpty())
        briefs.last().blocks << Paragraph{
            Tr::tr("This copy leaves out the technical appendix, which the reviewer can supply."),
            Paragraph::Small};
    if (!leftOut.isEmpty())
        report.leftOutNotice = Tr::tr("Left out by the reviewer: %1.").arg(leftOut.join("; "));
    if (partial) {
        report.partialNotice =
            Tr::tr("A run is unfinished. The figures rest on the answers so far, and may change.");
    }
    report.firstPage = firstPage(material, warnings, settings.yearlyVolume);
    notices.lines = notices.lines.mid(0, mostNotices);
    for (QString& line : notices.lines)
        line = leadingSentences(line, 600);
    QList<Block> findings = everyFinding(material, settings.yearlyVolume);
    if (const QString tested = testedText(material); !tested.isEmpty())
        findings.prepend(Paragraph{tested});
    if (!notices.lines.isEmpty())
        findings << notices;
    report.sections =
        QList<Section>{remarksSection(settings.remarks), {Tr::tr("All findings"), findings}} + briefs;
    report.sections.removeIf([](const Section& section) { return section.blocks.isEmpty(); });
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
