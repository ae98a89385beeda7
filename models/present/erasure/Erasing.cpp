#include "present/erasure/Erasing.h"

#include "core/Format.h"
#include "present/earlier/Recording.h"
#include "present/erasure/ChangedCorrections.h"
#include "requests/TaskRequests.h"
#include "store/DesignStore.h"
#include "store/ErasureStore.h"
#include "twins/GivenTrait.h"

namespace twinscope {
namespace {

/// The noise controls draw their people by position, so with one gone they would draw others, and ask anew.
void keepControlSamples(Database& database, const Design& design)
{
    for (Task task : design.tasks) {
        task.traits.clear();
        task.ranking = {};
        task.controls = {askTwiceControl};
        const TaskTable table = loadTaskTable(database, design, task);
        const QList<Experiment> experiments = experimentsOf(design, task, table);
        if (experiments.isEmpty())
            continue;
        const Experiment& control = experiments.first();
        const QList<VersionRef> sample =
            control.levels[control.contrasts.first().pairs.first().twin].versions;
        std::vector<qint64> items;
        for (qsizetype i = 0; i < sample.size(); ++i) {
            if (sample[i].row != 0)
                items.push_back(table.items[i]);
        }
        if (items.size() < table.items.size())
            keepControlSample(database, findVersionSet(database, design, task, originalLevel), items);
    }
}

bool impactRestsOn(const Design& design, qint64 corpus)
{
    const auto& answers = design.impact.setup.answers;
    const Task* task = answers ? design.task(answers->task) : nullptr;
    return task && task->corpus == corpus;
}

void removeCorpus(Database& database, qint64 corpus, const Progress& progress)
{
    const auto withoutIts = [corpus](QList<Correction>& corrections) {
        corrections.removeIf([corpus](const Correction& each) { return each.corpus == corpus; });
    };
    changeRegisteredCorrections(database, withoutIts);
    Design design = loadDesign(database);
    withoutIts(design.corrections);
    if (impactRestsOn(design, corpus))
        design.impact = {};
    for (Task& task : design.tasks) {
        if (task.corpus != corpus)
            continue;
        task.corpus = 0;
        task.traits.removeIf([&design](const QString& trait) { return isGiven(design.rules, trait); });
        if (task.traits.isEmpty() && !task.ranking.isOn())
            task.traits = Task().traits;
    }
    deleteCorpus(database, corpus, progress);
    writeDesign(database, design);
}

void eraseForGood(Database& database, const std::function<void()>& remove)
{
    database.transaction([&] {
        recordDueFindings(database, loadDesign(database));
        remove();
    });
    wipeFreeSpace(database);
}

QString noWayBackText()
{
    return Tr::tr("Undo cannot bring this back, and your earlier edits can no longer be undone either. The "
                  "files that you imported, and any copies, exports and reports, are not changed.");
}

} // namespace

void erasePerson(Database& database, const QList<Trace>& traces, const Progress& progress)
{
    eraseForGood(database, [&] {
        const auto items = itemsOf(database, traces);
        keepControlSamples(database, loadDesign(database));
        const auto withoutTheirs = [&items](QList<Correction>& corrections) {
            corrections.removeIf([&items](const Correction& each) {
                return items.contains(std::pair(each.corpus, each.item));
            });
        };
        changeCorrections(database, withoutTheirs, progress);
        deleteTraces(database, traces, progress);
        for (const Corpus& corpus : loadCorpora(database)) {
            if (corpus.items == 0)
                removeCorpus(database, corpus.id, progress);
        }
    });
}

void eraseCorpus(Database& database, qint64 corpus, const Progress& progress)
{
    eraseForGood(database, [&] { removeCorpus(database, corpus, progress); });
}

QString traceText(const Trace& trace)
{
    if (trace.kind == Trace::SkippedRow)
        return Tr::tr("A skipped row of “%1”: %2").arg(trace.source, trace.opening);
    if (trace.kind == Trace::SheetRow)
        return Tr::tr("A row of “%1”, in the impact tables: %2").arg(trace.source, trace.opening);
    const QString who = trace.name.isEmpty() ? trace.id : Tr::tr("%1 (%2)").arg(trace.id, trace.name);
    return Tr::tr("%1 in “%2”: %3").arg(who, trace.source, trace.opening);
}

QString personErasureText()
{
    return Tr::tr(
               "Each text goes with its other columns, twins, answers, corrections, notes and trials, and "
               "so does every ranking that it was part of. Everybody else's answers stay, and the findings "
               "are worked out again.") +
           "\n\n" + noWayBackText();
}

QString corpusErasureText(const Corpus& corpus, const Design& design)
{
    QStringList sentences{
        Tr::tr(
            "The corpus “%1” will be erased from this project (texts: %2), with its other columns, twins, "
            "answers, rankings, corrections, notes and trials. Your questions stay, and so do the outcomes "
            "on record, which name nobody.")
            .arg(corpus.name, countText(corpus.items))};
    if (impactRestsOn(design, corpus.id))
        sentences << Tr::tr(
            "The impact tables rest on its answers, so they go too, with their demographics.");
    else if (design.impact.outcomes || design.impact.demographics)
        sentences << Tr::tr("The files of the impact tables stay. Remove them on their own page.");
    return sentences.join(u' ') + "\n\n" + noWayBackText();
}

} // namespace twinscope
