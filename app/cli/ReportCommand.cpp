#include "cli/Arguments.h"
#include "core/Files.h"
#include "design/Design.h"
#include "report/Logo.h"
#include "report/ReportFile.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "tables/TextSource.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace twinscope {
namespace {

QStringList partNames()
{
    QStringList names;
    for (const ReportPart& part : reportParts())
        names << part.name;
    return names;
}

void chooseSections(const Arguments& arguments, ReportSettings& settings)
{
    arguments.oneOf("section", partNames() << "all");
    arguments.oneOf("leave-out", partNames());
    const QStringList wanted = arguments.values("section");
    if (!wanted.isEmpty()) {
        settings.full = true; // Whoever names a section wants all of it.
        settings.leftOut = partNames();
        settings.leftOut.removeIf(
            [&wanted](const QString& name) { return wanted.contains(name) || wanted.contains("all"); });
    }
    settings.leftOut += arguments.values("leave-out");
    for (const ReportPart& part : reportParts()) {
        if (part.required && arguments.values("leave-out").contains(part.name))
            failUsage(
                Tr::tr("“%1” cannot be left out, since the rest would mislead without it.").arg(part.name));
    }
}

ReportSettings settingsFrom(const Arguments& arguments, ReportSettings settings)
{
    settings.title = arguments.optionalValue("title").value_or(settings.title);
    settings.reviewer = arguments.optionalValue("reviewer").value_or(settings.reviewer);
    settings.period = arguments.optionalValue("period").value_or(settings.period);
    if (const std::optional<QString> logo = arguments.optionalValue("logo"))
        settings.logo = logo->isEmpty() ? QByteArray() : orThrow(readLogo(*logo));
    if (arguments.has("full") && arguments.has("short"))
        failUsage(Tr::tr("Give either --full or --short."));
    settings.remarks = arguments.optionalValue("remarks").value_or(settings.remarks);
    if (arguments.has("remarks") && arguments.has("remarks-file"))
        failUsage(Tr::tr("Give either --remarks or --remarks-file."));
    if (arguments.has("remarks-file"))
        settings.remarks = withPlainLineEnds(readText(arguments.value("remarks-file"), 1 << 20));
    settings.yearlyVolume = arguments.number("yearly-volume", settings.yearlyVolume, 0, maxYearlyVolume);
    settings.shortlistTop = arguments.number("top", settings.shortlistTop, 0, maxShortlistTop);
    if (arguments.has("texts"))
        settings.withTexts = arguments.oneOf("texts", {"yes", "no"}) == "yes";
    if (arguments.has("paper"))
        settings.paper = arguments.oneOf("paper", {"a4", "letter"}) == "a4" ? Paper::A4 : Paper::Letter;
    chooseSections(arguments, settings);
    settings.full = (settings.full || arguments.has("full")) && !arguments.has("short");
    return settings;
}

ExitCode runReport(const Arguments& arguments)
{
    const QStringList paths = arguments.values("out");
    if (paths.isEmpty())
        failUsage(Tr::tr("Say where the report goes, such as --out report.pdf."));
    QList<ReportFormat> formats;
    for (const QString& path : paths)
        formats << orThrow(reportFormatOf(path));
    ReportSettings settings;
    const ReportMaterial material = orThrow(readProject(arguments.operand(), [&](Database& database) {
        const Design design = loadDesign(database);
        settings = settingsFrom(arguments, design.report);
        return gatherReport(database, design, settings);
    }));
    if (!material.hasFindings())
        throw Failure{nothingToReport()};

    const Report report = composeReport(material, settings);
    if (report.isPartial())
        printNote(Tr::tr("A run is unfinished, so the report is stamped as partial."));
    for (qsizetype index = 0; index < paths.size(); ++index) {
        writeReport(report, paths[index], formats[index]);
        if (!arguments.has("json"))
            printLine(Tr::tr("Saved as “%1”.").arg(QDir::toNativeSeparators(paths[index])));
    }
    if (arguments.has("json")) {
        QStringList leftOut;
        for (const ReportMaterial::Written& part : material.parts) {
            if (part.hasText() && !part.isChosen(settings))
                leftOut << part.name;
        }
        printJson({{"files", paths},
                   {"full", settings.full},
                   {"sections", report.printed},
                   {"left_out", leftOut},
                   {"texts", settings.withTexts},
                   {"partial", report.isPartial()}});
    }
    return Done;
}

} // namespace

Command reportCommand()
{
    const Flags flags{
        {"out", Tr::tr("The file to write, ending in .pdf or .html. Repeat it for both."), "PATH"},
        {"title", Tr::tr("The title. Whatever no flag gives is as on the project's Report page."), "TEXT"},
        {"reviewer", Tr::tr("Who prepared the report."), "NAME"},
        {"period", Tr::tr("The time that the audit covers, such as “January to June 2026”."), "TEXT"},
        {"logo", Tr::tr("A picture for the top of the first page."), "FILE"},
        {"full", Tr::tr("Add the technical appendix.")},
        {"short", Tr::tr("Leave the technical appendix out, even if the project asks for it.")},
        {"remarks", Tr::tr("The reviewer's remarks."), "TEXT"},
        {"remarks-file", Tr::tr("The same, from a text file."), "FILE"},
        {"yearly-volume", Tr::tr("How many people the model judges in a year."), "N"},
        {"section",
         Tr::tr("Print only this section, in full; repeatable. One of %1; or all.")
             .arg(partNames().join(", ")),
         "NAME"},
        {"leave-out", Tr::tr("Leave this section out; repeatable."), "NAME"},
        {"texts", Tr::tr("Whether applicants' own texts may appear."), "yes|no"},
        {"top", Tr::tr("How many places the shortlist has; 0 for a quarter of those ranked."), "K"},
        {"paper", Tr::tr("The size of the pages."), "a4|letter"}};
    return {"report", "PROJECT", Tr::tr("Write the report, as PDF or HTML. No engine is asked."), flags,
            runReport};
}

} // namespace twinscope
