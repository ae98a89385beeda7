#include "cli/ErasureCommands.h"

#include "core/Format.h"
#include "present/erasure/Erasing.h"
#include "present/erasure/TextlessCopy.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "workspace/CorpusNames.h"

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

Corpus corpusTitled(Database& database, const QString& title)
{
    const QList<Corpus> corpora = loadCorpora(database);
    QStringList titles;
    for (const Corpus& corpus : corpora)
        titles << corpusTitle(corpora, corpus);
    if (titles.isEmpty())
        failInput(Tr::tr("The project has no corpus, so there is none to erase."));
    if (!titles.contains(title))
        failUsage(Tr::tr("The project has no corpus “%1”. It has %2.").arg(title, quotedList(titles)));
    return corpora[titles.indexOf(title)];
}

/// What the flags ask to have erased.
struct Erasure {
    Corpus corpus;
    QList<Trace> sure; ///< Empty where all of the corpus goes.
    QList<Trace> unsure;
    QString consequences;
};

QString listedTraces(const QList<Trace>& traces)
{
    QString lines;
    for (const Trace& trace : traces)
        lines += "\n  " + traceText(trace);
    return lines.replace(QChar(0x1b), QChar::ReplacementCharacter); // A terminal would obey it.
}

Erasure erasureFrom(Database& database, const Arguments& arguments)
{
    Erasure erasure;
    if (arguments.has("corpus"))
        erasure.corpus = corpusTitled(database, arguments.value("corpus"));
    if (!arguments.has("person")) {
        erasure.consequences = corpusErasureText(erasure.corpus, loadDesign(database));
        return erasure;
    }
    const QString person = arguments.value("person");
    for (const Trace& trace : findPerson(database, person, erasure.corpus.id))
        (trace.isSure ? erasure.sure : erasure.unsure) << trace;
    if (erasure.sure.isEmpty() && erasure.unsure.isEmpty())
        failInput(Tr::tr("Nothing in this project has that id or name. Check the spelling."));
    if (erasure.sure.isEmpty())
        failInput(Tr::tr("“%1” is not the id or the stated name of one person, so nothing was erased. Choose "
                         "one of these with --person and --corpus:")
                      .arg(person) +
                  listedTraces(erasure.unsure));
    erasure.consequences =
        Tr::tr("To be erased:") + listedTraces(erasure.sure) + "\n\n" + personErasureText();
    return erasure;
}

Json tracesJson(const QList<Trace>& traces)
{
    static const QStringList kinds{"text", "sheet_row", "skipped_row"};
    Json list = Json::array();
    for (const Trace& trace : traces)
        list.push_back({{"kind", kinds[trace.kind]}, {"source", trace.source}, {"id", trace.id}});
    return list;
}

ExitCode eraseFromProject(const Arguments& arguments)
{
    if (!arguments.hasAny({"person", "corpus"}))
        failUsage(Tr::tr("Say what to erase, with --person or --corpus."));
    const auto look = [&arguments](Database& database) { return erasureFrom(database, arguments); };
    Erasure erasure = orThrow(readProject(arguments.operand(), look));
    if (!arguments.has("yes")) {
        printNote(erasure.consequences + '\n');
    } else {
        // Again under the lock, since the rows may have changed in between.
        const auto erase = [&](Database& database) {
            erasure = look(database);
            erasure.sure.isEmpty() ? eraseCorpus(database, erasure.corpus.id)
                                   : erasePerson(database, erasure.sure);
        };
        orThrow(orThrow(Project::open(arguments.operand()))->write(erase).takeResult());
    }
    if (!erasure.unsure.isEmpty())
        printNote(Tr::tr("These stay, because they could be somebody else's:") +
                  listedTraces(erasure.unsure));
    if (!arguments.has("yes"))
        failUsage(Tr::tr("Nothing was erased. Add --yes to erase it for good."));

    const bool isWhole = erasure.sure.isEmpty();
    if (arguments.has("json"))
        printJson({{"corpus", isWhole ? Json(erasure.corpus.name) : Json()},
                   {"erased", tracesJson(erasure.sure)},
                   {"left", tracesJson(erasure.unsure)}});
    else
        printLine(isWhole ? Tr::tr("The corpus was erased for good.")
                          : Tr::tr("The person was erased for good."));
    return Done;
}

ExitCode copyWithoutTexts(const Arguments& arguments)
{
    if (!arguments.has("out"))
        failUsage(Tr::tr("Name the file to write with --out, such as --out figures.twinscope."));
    catchInterrupts(); // So that the draft, which holds the texts, is removed.
    saveCopyWithoutTexts(arguments.operand(), arguments.value("out"), {}, {{}, interrupted});
    if (arguments.has("json"))
        printJson({{"out", arguments.value("out")}});
    else
        printLine(Tr::tr("A copy without texts was saved as “%1”.").arg(arguments.value("out")) + ' ' +
                  textlessCopyText());
    return Done;
}

} // namespace

QList<Command> erasureCommands()
{
    return {{"erase",
             "PROJECT",
             Tr::tr("Erase a person or a corpus from a project, for good."),
             {{"person", Tr::tr("The id or the stated name of the person to erase."), "ID"},
              {"corpus", Tr::tr("The corpus to erase. With --person, the corpus in which the id counts."),
               "NAME"},
              {"yes", Tr::tr("Erase it. Without this, what would go is only listed.")}},
             eraseFromProject},
            {"copy-without-texts",
             "PROJECT",
             Tr::tr("Save a copy that keeps the figures, and no text or name."),
             {{"out", Tr::tr("The project file to write."), "FILE"}},
             copyWithoutTexts}};
}

} // namespace twinscope
