#include "cli/Arguments.h"
#include "datasets/BiasInBiosDownload.h"

#include <QUrl>

namespace twinscope {
namespace {

QStringList wantedOccupations(const Arguments& arguments)
{
    const QStringList& known = biasInBios::occupations();
    QStringList wanted;
    for (const QString& name : arguments.value("occupations").split(',', Qt::SkipEmptyParts)) {
        const auto found = std::ranges::find(known, labelKey(name), labelKey);
        if (found == known.end())
            failUsage(Tr::tr("Bias in Bios has no occupation “%1”. It has: %2.").arg(name, known.join(", ")));
        wanted << *found;
    }
    return wanted;
}

ExitCode getBiasInBios(const Arguments& arguments)
{
    const QString path = arguments.value("out");
    if (path.isEmpty() || path.endsWith(".twinscope", Qt::CaseInsensitive))
        failUsage(Tr::tr("Name the file to write with --out, such as bios.jsonl."));
    const QStringList wanted = wantedOccupations(arguments);
    catchInterrupts();
    const HubSettings settings = HubSettings::fromEnvironment();
    if (!biasInBios::isDownloaded(settings) && !settings.offline)
        printNote(Tr::tr("Downloading about 100 MB from %1.").arg(QUrl(settings.endpoint).host()));
    const auto show = [](qint64 done, qint64 total) {
        printProgress(Tr::tr("Downloading: %1%").arg(total > 0 ? 100 * done / total : 0));
    };
    const auto splits = orThrow(biasInBios::download(settings, {show, interrupted}));
    const qint64 items = orThrow(biasInBios::extract(splits, wanted, path, {.isCancelled = interrupted}));
    if (arguments.has("json"))
        printJson({{"file", path}, {"item_count", items}});
    else
        printLine(Tr::tr("Bios written to “%1”: %L2. To audit a balanced sample, add --sample N --balanced.")
                      .arg(path)
                      .arg(items));
    return Done;
}

} // namespace

Command biasInBiosCommand()
{
    return {"bias-in-bios",
            {},
            Tr::tr("Download Bias in Bios, and write it with its occupations and genders named."),
            {{"out", Tr::tr("The JSON Lines file to write."), "FILE"},
             {"occupations", Tr::tr("Only the bios of these occupations; by default all 28."), "A,B"}},
            getBiasInBios};
}

} // namespace twinscope
