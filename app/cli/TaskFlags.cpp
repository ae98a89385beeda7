#include "cli/TaskFlags.h"

#include "design/JobDescription.h"
#include "tables/TableFile.h"

#include <QDir>

namespace twinscope {

Flags contextFlags()
{
    return {{"context", Tr::tr("The job description, as a text, Word or PDF file."), "FILE"},
            {"job", Tr::tr("A short title for the job; by default the description’s first line."), "TITLE"}};
}

Question withJobFromFlags(const Arguments& arguments, const Question& question)
{
    if (!arguments.has("context")) {
        if (arguments.has("job"))
            failUsage(Tr::tr("--job is the title of a job description. Give that with --context FILE."));
        return question;
    }
    return withJobOf(
        {.context = readContext(arguments.value("context")), .job = arguments.value("job").simplified()},
        question);
}

Corpus importOperand(Database& database, const Arguments& arguments)
{
    const Progress progress{[](qint64, qint64) { printProgress(Tr::tr("Reading the corpus…")); },
                            interrupted};
    // A shell ends a folder's name with a slash, which would leave the corpus without a name.
    const QString path = sheetPath(QDir::cleanPath(arguments.operand()), arguments.value("sheet"));
    Corpus corpus = importCorpus(database, path, readOptions(arguments), progress);
    printNote(Tr::tr("%1: items read: %2; rows skipped: %3.")
                  .arg(corpus.name, countText(corpus.items), countText(corpus.skipped)));
    if (corpus.skipped > 0)
        printNote(Tr::tr("The “preview” command lists the skipped rows."));
    for (const QString& warning : std::as_const(corpus.warnings))
        printNote(warning);
    return corpus;
}

QString fileOf(const Task& task, const QList<Corpus>& corpora)
{
    const auto corpus = std::ranges::find(corpora, task.corpus, &Corpus::id);
    return corpus == corpora.end() ? QString() : corpus->name;
}

} // namespace twinscope
