#include "requests/WrittenRequests.h"

#include "core/Tr.h"
#include "store/WrittenStore.h"

namespace twinscope {

RequestTable writtenRequests(Database& database, const Task& task, const QList<VersionRef>& written,
                             int wording, const QString& order)
{
    return requestsOf(database, originalsOf(task, {.originals = written}, wording, order));
}

WrittenAnswers readWritten(AnswerReader& reader, const Task& task, const TaskTable& table,
                           const QList<VersionRef>& written, int wording, const QString& order)
{
    Database& database = reader.database();
    WrittenAnswers answers{writtenRequests(database, task, written, wording, order)};
    answers.readings = reader.read(answers.requests);
    if (answers.readings.count(Reading::Pending) == 0)
        return answers;

    // A run asks a person's two texts together, so only those under way can be owed.
    const Readings originals = reader.read(requestsOf(database, originalsOf(task, table, wording, order)));
    qint64 named = 0;
    qint64 owed = 0;
    for (qsizetype person = 0; person < std::ssize(originals); ++person) {
        if (written[person].text == table.originals[person].text ||
            originals.state(person) == Reading::Pending)
            continue;
        ++named;
        owed += answers.readings.state(person) == Reading::Pending ? 1 : 0;
        answers.unasked |= written[person].text == unstoredText;
    }
    answers.unasked |= 10 * owed > named;
    return answers;
}

QString writtenUnaskedText()
{
    return Tr::tr("The texts as written, with their first names, have yet to be asked. Selection rates rest "
                  "on those texts alone, because blanking a name can hide a gap.");
}

} // namespace twinscope
