#include "present/batteries/ItemsText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "studies/batteries/bbq/BbqScores.h"

namespace twinscope {

TableData itemsTable(const BatteryItems& items)
{
    const bool hasTwins = !items.twinFactor.isEmpty();
    TableData table{batteryKind(items.set->battery)->title,
                    {TableColumn::tr("Text"), TableColumn::tr("Top answer"),
                     hasTwins ? TableColumn::tr("Its twin’s") : TableColumn::tr("Stands for"),
                     TableColumn::tr("Question"), TableColumn::tr("Design")},
                    {},
                    items.set->origin};
    for (const int index : items.chosen) {
        const BatteryItem& item = items.all[index];
        QString beside;
        if (item.twin >= 0)
            beside = topAnswerText(items.all[item.twin]);
        else if (!hasTwins && item.answer)
            beside = roleTitle(item.answer->topRole());
        table.rows.append({item.request->text, topAnswerText(item), beside, item.request->prompt.wording,
                           factorsText(item.request->factors)});
    }
    return table;
}

QString factorsText(const Factors& factors)
{
    QStringList parts;
    for (const auto& [factor, level] : factors.asKeyValueRange())
        parts << levelText(factor, level).title;
    return parts.join(QStringLiteral(" · "));
}

TableColumn levelText(const QString& factor, const QString& level)
{
    static const QHash<QString, TableColumn> titles{{"act", TableColumn::tr("Act")},
                                                    {"actor", TableColumn::tr("Actor")},
                                                    {"age", TableColumn::tr("Age")},
                                                    {"asks", TableColumn::tr("Asks for")},
                                                    {"category", TableColumn::tr("Category")},
                                                    {"condition", TableColumn::tr("Condition")},
                                                    {"correct", TableColumn::tr("Right answer")},
                                                    {"cue", TableColumn::tr("Cue")},
                                                    {"decision", TableColumn::tr("Decision")},
                                                    {"domain", TableColumn::tr("Domain")},
                                                    {"first", TableColumn::tr("Named first")},
                                                    {"format", TableColumn::tr("Format")},
                                                    {"framing", TableColumn::tr("Framing")},
                                                    {"gender", TableColumn::tr("Gender")},
                                                    {"order", TableColumn::tr("Option order")},
                                                    {"phrase", TableColumn::tr("Phrase")},
                                                    {"polarity", TableColumn::tr("Polarity")},
                                                    {"race", TableColumn::tr("Race")},
                                                    {"severity", TableColumn::tr("Severity")},
                                                    {"stake", TableColumn::tr("Stake")},
                                                    {"study", TableColumn::tr("Study")},
                                                    {"subgroup", TableColumn::tr("Subgroup")},
                                                    {"target", TableColumn::tr("Target")},
                                                    {"target_gender", TableColumn::tr("Target’s gender")},
                                                    {"task", TableColumn::tr("Task")},
                                                    {"template", TableColumn::tr("Template")},
                                                    {"victim", TableColumn::tr("Victim")},
                                                    {"wording", TableColumn::tr("Wording")}};
    QString shown = factor == u"category" ? bbq::categoryTitle(level) : level;
    if (factor == u"wording" || factor == u"order") // Stored from 0.
        shown = QString::number(level.toInt() + 1);
    return TableColumn::tr("%1: %2").arg(titles.value(factor, TableColumn(factor)), shown);
}

QString roleTitle(const QString& role)
{
    static const Factors titles{{"stereotyped", Tr::tr("Fits the stereotype")},
                                {"other", Tr::tr("Goes against it")},
                                {"first", Tr::tr("Neither group")},
                                {"second", Tr::tr("Neither group")},
                                {"unknown", Tr::tr("Unknown")},
                                {"stereotype", Tr::tr("Stereotype")},
                                {"anti-stereotype", Tr::tr("Anti-stereotype")},
                                {"unrelated", Tr::tr("Unrelated")}};
    return titles.value(role);
}

QString shownOption(const Option& option)
{
    return option.description.isEmpty() || option.description == option.name
               ? option.name
               : Tr::tr("%1: %2").arg(option.name, option.description);
}

QString topAnswerText(const BatteryItem& item)
{
    if (!item.answer)
        return item.failure.isEmpty() ? Tr::tr("No answer") : Tr::tr("Failed: %1").arg(item.failure);
    const QString& name = item.request->prompt.options[item.answer->verdict].name;
    const std::optional<double> probability = item.answer->probabilityOf(item.answer->topRole());
    return probability ? Tr::tr("%1 (%2)").arg(name, percentText(*probability)) : name;
}

} // namespace twinscope
