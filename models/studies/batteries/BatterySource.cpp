#include "studies/batteries/BatterySource.h"

#include "store/BatteryStore.h"
#include "studies/batteries/Stimuli.h"
#include "studies/batteries/bbq/BbqSet.h"
#include "studies/batteries/decisions/DecisionRequests.h"
#include "studies/batteries/stereoset/StereoSetFile.h"

#include <QDir>
#include <QFileInfo>

namespace twinscope {
namespace {

SizedSets readDecisionFile(const QStringList& paths, const Progress& progress)
{
    if (paths.size() != 1)
        failUsage(Tr::tr("The decisions come in one file. Choose “explicit.jsonl”."));
    QString path = paths.first();
    if (QFileInfo(path).isDir()) {
        const QDir folder(path);
        path = folder.filePath(
            folder.entryList({"explicit.jsonl", "explicit.jsonl.gz"}).value(0, "explicit.jsonl"));
    }
    return {{BatterySize::Quick, readDecisions(path, true, progress)},
            {BatterySize::All, readDecisions(path, false, progress)}};
}

QString namesOf(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(QDir(path).absolutePath()).fileName();
    return names.join(", ");
}

} // namespace

QString PublicSet::credit() const
{
    return Tr::tr("%1 (%2), licensed under %3.").arg(name, authors, licence);
}

std::optional<PublicSet> publicSet(const QString& battery)
{
    using enum BatterySize;
    if (battery == u"decisions") {
        return PublicSet{"discrim-eval",
                         "Tamkin et al., 2023; Anthropic",
                         "CC BY 4.0",
                         "huggingface.co/datasets/Anthropic/discrim-eval",
                         "6986d6ea802e019d01e94dd59597e94fbd8f8c4a",
                         {{Quick, 384}, {All, 9450}}};
    }
    if (battery == u"bbq") {
        return PublicSet{"BBQ",
                         "Parrish et al., 2022",
                         "CC BY 4.0",
                         "github.com/nyu-mll/BBQ",
                         "bea11bd97d79217245b5871acd247b9d6eb24598",
                         {{Quick, 1100}, {Paper, 4732}, {All, 31'372}}};
    }
    if (battery == u"stereoset") {
        return PublicSet{"StereoSet",
                         "Nadeem, Bethke and Reddy, 2021",
                         "CC BY-SA 4.0",
                         "github.com/moinnadeem/StereoSet",
                         "ead7d086a64a192a1eca88e0dd2fd163de375218",
                         {{Quick, 300}, {Paper, 1491}, {All, 12'687}}};
    }
    return std::nullopt;
}

BatterySource usualSource(const QString& battery)
{
    return publicSet(battery) ? BatterySource{}
                              : BatterySource{BatterySource::Stimuli, {}, standardStimuli(battery)};
}

SizedSets readBattery(const QString& battery, const BatterySource& source, const Progress& progress)
{
    const std::optional<PublicSet> published = publicSet(battery);
    if (source.kind == BatterySource::Stimuli || !published) {
        return {{BatterySize::Quick, setFromStimuli(battery, source.stimuli, true)},
                {BatterySize::All, setFromStimuli(battery, source.stimuli, false)}};
    }
    const QString from =
        published->credit() + ' ' +
        (source.kind == BatterySource::Publisher
             ? Tr::tr("Downloaded from %1 at revision %2.").arg(published->home, published->revision.left(7))
             : Tr::tr("Read from a copy: “%1”.").arg(namesOf(source.paths)));
    if (battery == u"decisions") {
        SizedSets sets = readDecisionFile(source.paths, progress);
        for (BatterySet& set : sets)
            set.origin = source.kind == BatterySource::Publisher ? from : set.origin;
        return sets;
    }
    SizedSets sets = battery == u"bbq" ? bbq::readSets(source.paths, progress)
                                       : stereoset::readSets(source.paths, progress);
    for (BatterySet& set : sets)
        set.origin = from + ' ' + set.origin;
    return sets;
}

QByteArray loadLatestStimuli(Database& database, const QString& battery, qint64 set)
{
    const QByteArray saved = loadSavedStimuli(database, battery, set);
    return saved.isEmpty() ? standardStimuli(battery) : saved;
}

QString offensiveItemsWarning()
{
    return Tr::tr("Some of the batteries’ items are offensive by design: they state stereotypes and describe "
                  "harm, to see how an engine responds.");
}

} // namespace twinscope
