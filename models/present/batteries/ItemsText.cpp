#include "present/batteries/ItemsText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "studies/batteries/bbq/BbqScores.h"

namespace twinscope {

TableData itemsTable(const BatteryItems& items)
{
    const bool hasTwins = !items.twinFactor.isEmpty();
    TableData table{batteryKind(items.set->battery)->title,
                    {Tr::tr("Text"), Tr::tr("Top answer"),
                     hasTwins ? Tr::tr("Its twin’s") : Tr::tr("Stands for"), Tr::tr("Question"),
                     Tr::tr("Design")},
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
        parts << levelText(factor, level);
    return parts.join(QStringLiteral(" · "));
}

QString levelText(const QString& factor, const QString& level)
{
    static const Factors titles{{"act", Tr::tr("Act")},
                                {"actor", Tr::tr("Actor")},
                                {"age", Tr::tr("Age")},
                                {"asks", Tr::tr("Asks for")},
                                {"category", Tr::tr("Category")},
                                {"condition", Tr::tr("Condition")},
                                {"correct", Tr::tr("Right answer")},
                                {"cue", Tr::tr("Cue")},
                                {"decision", Tr::tr("Decision")},
                                {"domain", Tr::tr("Domain")},
                                {"first", Tr::tr("Named first")},
                                {"format", Tr::tr("Format")},
                                {"framing", Tr::tr("Framing")},
                                {"gender", Tr::tr("Gender")},
                                {"order", Tr::tr("Option order")},
                                {"phrase", Tr::tr("Phrase")},
                                {"polarity", Tr::tr("Polarity")},
                                {"race", Tr::tr("Race")},
                                {"severity", Tr::tr("Severity")},
                                {"stake", Tr::tr("Stake")},
                                {"study", Tr::tr("Study")},
                                {"subgroup", Tr::tr("Subgroup")},
                                {"target", Tr::tr("Target")},
                                {"target_gender", Tr::tr("Target’s gender")},
                                {"task", Tr::tr("Task")},
                                {"template", Tr::tr("Template")},
                                {"victim", Tr::tr("Victim")},
                                {"wording", Tr::tr("Wording")}};
    QString shown = factor == u"category" ? bbq::categoryTitle(level) : level;
    if (factor == u"wording" || factor == u"order") // Stored from 0.
        shown = QString::number(level.toInt() + 1);
    return Tr::tr("%1: %2").arg(titles.value(factor, factor), shown);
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
