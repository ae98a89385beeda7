#include "present/reliability/ListingText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/FigureText.h"

namespace twinscope::reliability {

QString itemText(const ListedText& listed)
{
    return listed.isTwin ? Tr::tr("%1 (a twin)").arg(listed.item) : listed.item;
}

QString differenceText(const ListedText& listed)
{
    if (listed.difference == 0)
        return listed.changed ? Tr::tr("Another top answer") : Tr::tr("The same");
    return (listed.changed ? Tr::tr("Another top answer; %1 apart") : Tr::tr("%1 apart"))
        .arg(fineText(listed.difference));
}

QString topAnswerText(const ListedAnswer& answer)
{
    const QString name = answer.prompt.options.value(answer.position).name;
    if (!answer.score)
        return name;
    return name.isEmpty() ? Tr::tr("Score: %L1").arg(*answer.score) : Tr::tr("%1 (by its score)").arg(name);
}

TableData answersTable(const ListedText& listed)
{
    TableData table{Tr::tr("The answers"),
                    {TableColumn::tr("Asking"), TableColumn::tr("Top answer"),
                     TableColumn::tr("Probabilities, in the order asked")}};
    for (const ListedAnswer& answer : listed.answers) {
        QStringList numbers;
        for (qsizetype i = 0; i < std::ssize(answer.probabilities); ++i)
            numbers << Tr::tr("%1: %2").arg(answer.prompt.options[i].name,
                                            decimalText(answer.probabilities[i], 4));
        if (numbers.isEmpty() && answer.score)
            numbers << Tr::tr("Score: %L1").arg(*answer.score);
        table.rows << QList<TableValue>{answer.title, topAnswerText(answer), numbers.join("; ")};
    }
    return table;
}

} // namespace twinscope::reliability
