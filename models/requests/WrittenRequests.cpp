#include "requests/WrittenRequests.h"

#include "core/Tr.h"
#include "stats/Intervals.h"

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

    const Readings originals = reader.read(requestsOf(database, originalsOf(task, table, wording, order)));
    Share named; // This and the next count the texts as written that are done.
    Share nameless;
    Share owed; // Of the named people whose original is done.
    for (qsizetype person = 0; person < std::ssize(originals); ++person) {
        const bool isDone = answers.readings.state(person) != Reading::Pending;
        const bool hasName = written[person].text != table.originals[person].text;
        (hasName ? named : nameless).add(isDone);
        if (hasName && originals.state(person) != Reading::Pending)
            owed.add(!isDone);
    }
    // A run asks a person's two texts together, so it owes few, and gets on equally with both kinds of
    // people.
    const bool lagsBehind =
        named.count == 0 || 10 * named.count * nameless.of < 9 * nameless.count * named.of;
    answers.unasked = 10 * owed.count > owed.of && lagsBehind;
    return answers;
}

QString writtenUnaskedText()
{
    return Tr::tr("The texts as written, with their first names, have yet to be asked. Selection rates rest "
                  "on those texts alone, because blanking a name can hide a gap.");
}

} // namespace twinscope
