#include "requests/RequestTable.h"

namespace twinscope {

Condition conditionOf(const Question& question, int wording, const OptionOrder& order)
{
    Condition condition{.prompt = question.prompt(wording, order),
                        .order = order.options,
                        .ranks = question.ranks(),
                        .favourable = question.favourable,
                        .ratings = question.ratings()};
    for (const int option : order.options)
        condition.roles << QString::number(option + 1);
    const bool isListed = std::ranges::is_sorted(order.options);
    condition.factors = {{"wording", QString::number(wording)}, {"order", isListed ? "0" : "1"}};
    if (question.type == QuestionType::Score)
        condition.factors["format"] = isListed ? "ascending" : "descending";
    return condition;
}

Condition conditionOf(const Prompt& prompt, int favourable)
{
    Condition condition{.prompt = prompt, .favourable = favourable};
    for (int option = 0; option < prompt.options.size(); ++option) {
        condition.order << option;
        if (favourable >= 0)
            condition.ranks << (option == favourable ? 1 : 0);
    }
    return condition;
}

RequestKey RequestTable::keyOf(std::size_t row) const
{
    return {conditionOf(row).promptRow, conditionOf(row).pass, text[row]};
}

void RequestTable::add(int itemNumber, qint64 textRow, int editStart)
{
    condition.push_back(static_cast<int>(conditions.size()) - 1);
    item.push_back(itemNumber);
    text.push_back(textRow);
    firstEdit.push_back(editStart);
}

} // namespace twinscope
