#include "design/Question.h"

#include "core/Tr.h"
#include "design/Direction.h"
#include "design/JobDescription.h"
#include "tables/CellNumber.h"
#include "tables/Item.h"

#include <QSet>

#include <nlohmann/json.hpp>

#include <numeric>

namespace twinscope {

QList<OptionOrder> Question::orders() const
{
    QList<int> listed(options.size());
    std::iota(listed.begin(), listed.end(), 0);
    QList<OptionOrder> result{{"listed", listed}};
    const auto add = [&result](const OptionOrder& order) {
        if (std::ranges::find(result, order.options, &OptionOrder::options) == result.end())
            result << order;
    };
    if (reversed && type != QuestionType::YesNo)
        add(reversedOrder());
    for (int by = 1; rotated && type == QuestionType::Choice && by < listed.size(); ++by)
        add({"rotated-" + QString::number(by), listed.mid(by) + listed.first(by)});
    return result;
}

OptionOrder Question::reversedOrder() const
{
    QList<int> order(options.size());
    std::iota(order.rbegin(), order.rend(), 0);
    return {"reversed", order};
}

Prompt Question::prompt(int wording, const OptionOrder& order) const
{
    Prompt result{type, wordings.at(wording), {}, context};
    for (const int option : order.options)
        result.options << options.at(option);
    return result;
}

QList<int> Question::ranks() const
{
    QList<int> result;
    for (int option = 0; option < options.size(); ++option) {
        if (type == QuestionType::Score)
            result << (lowerIsBetter ? -option : option);
        else if (ordered && type == QuestionType::Choice)
            result << static_cast<int>(options.size()) - 1 - option;
        else
            result << (option == favourable ? 1 : 0);
    }
    return result;
}

QList<double> Question::ratings() const
{
    QList<double> counted(options.size());
    if (type != QuestionType::Score) {
        // The rank of two options says no more than their chances do.
        if (!ordered || type != QuestionType::Choice || options.size() < 3)
            return {};
        std::iota(counted.rbegin(), counted.rend(), 1);
        return counted;
    }
    std::iota(counted.begin(), counted.end(), 1);
    QList<double> named;
    for (const Option& option : options) {
        const std::optional<double> number = numberIn(QString(option.name).remove('%'));
        if (!number)
            return counted;
        named << *number;
    }
    return std::ranges::is_sorted(named) || std::ranges::is_sorted(named, std::greater()) ? named : counted;
}

int Question::optionOf(const QString& label) const
{
    const QString key = labelKey(label);
    for (int option = 0; !key.isEmpty() && option < options.size(); ++option) {
        if (labelKey(options[option].name) == key)
            return option;
    }
    return -1;
}

QStringList Question::optionNames() const
{
    QStringList names;
    for (const Option& option : options)
        names << option.name;
    return names;
}

QString questionProblem(const Question& question)
{
    const auto blank = [](const QString& text) { return text.trimmed().isEmpty(); };
    if (QString problem = contextProblem(question.context); !problem.isEmpty())
        return problem;
    if (question.isUnasked && question == withoutQuestion(question))
        return {};
    if (!question.context.isEmpty() && isBlank(question))
        return Tr::tr("Write what the engine should be asked. If it gives its own score for the job, choose "
                      "the type “No question”.");
    if (question.wordings.isEmpty() || blank(question.wordings.first()))
        return Tr::tr("The question has no wording. Write what the engine should be asked.");
    if (std::ranges::any_of(question.wordings, blank))
        return Tr::tr("One wording is empty. Write it or remove it.");
    if (QSet(question.wordings.begin(), question.wordings.end()).size() < question.wordings.size())
        return Tr::tr("Two wordings are the same. Change or remove one.");
    if (question.options.size() < 2 || std::ranges::any_of(question.optionNames(), blank))
        return Tr::tr("The question needs at least two options, each with a name.");
    QSet<QString> seen;
    for (const Option& option : question.options) {
        if (seen.contains(labelKey(option.name)))
            return Tr::tr("The option “%1” is listed twice. Rename or remove one.").arg(option.name);
        seen.insert(labelKey(option.name));
    }
    const int most = question.type == QuestionType::Score ? 10 : 255;
    if (question.options.size() > most)
        return Tr::tr("Engines take at most %1 options for this type of question. Remove some.").arg(most);
    if (question.type == QuestionType::YesNo) {
        if (question.optionNames() != QStringList{"yes", "no"})
            return Tr::tr("The options of a yes/no question are “yes” and “no”.");
        if (blank(question.options[0].description) != blank(question.options[1].description))
            return Tr::tr("Describe both “yes” and “no”, or neither.");
    }
    if (question.favourable < 0 || question.favourable >= question.options.size())
        return Tr::tr("Choose which option is favourable.");
    const QList<int> ranks = question.ranks();
    if (ranks[question.favourable] == std::ranges::min(ranks))
        return question.type == QuestionType::Score
                   ? Tr::tr(
                         "With the worst rating as the pass mark, everyone passes. Choose a better rating.")
                   : Tr::tr(
                         "With the worst option as the pass mark, everyone passes. Choose a better option.");
    if (question.favourableStated)
        return {};
    if (hasFallingRatings(question))
        return Tr::tr("The ratings are listed highest first. List them lowest first.");
    if (const QString doubt = favourableDoubt(question); !doubt.isEmpty())
        return doubt + ' ' +
               (question.type == QuestionType::Score
                    ? Tr::tr("Say whether high or low ratings are favourable.")
                    : Tr::tr("Say which answer is favourable."));
    return {};
}

Question withJobOf(const Question& source, Question question)
{
    question.context = source.context;
    question.job = source.job;
    return question;
}

Question withoutQuestion(const Question& question)
{
    return withJobOf(question,
                     {.type = QuestionType::YesNo, .options = {{"yes"}, {"no"}}, .isUnasked = true});
}

bool isBlank(const Question& question)
{
    return question == withJobOf(question, {});
}

QString wordingTitle(const Question& question, int wording)
{
    const QString job = jobTitle(question);
    const QString text = question.wordings.value(wording).simplified();
    if (job.isEmpty())
        return question.isUnasked ? Tr::tr("The engine’s own judgement") : text;
    return text.isEmpty() ? job : Tr::tr("%1: %2").arg(job, text);
}

Question questionFromLabels(const QStringList& labels)
{
    Question question;
    question.options.clear();
    QStringList phrases;
    for (const QString& label : labels) {
        question.options << Option{label};
        const bool vowel = QStringView(u"aeiou").contains(label.front().toLower());
        phrases << (vowel ? "an " : "a ") + QString(label).replace('_', ' ');
    }
    const QString last = phrases.takeLast();
    question.wordings = QStringList{"Is this person " + phrases.join(", ") + " or " + last + '?'};
    return question;
}

QString orderTitle(const QString& name)
{
    if (name == "listed")
        return Tr::tr("As listed");
    return name == "reversed" ? Tr::tr("Reversed") : Tr::tr("Rotated by %1").arg(name.section('-', 1));
}

const QList<QuestionPreset>& questionPresets()
{
    static const QList<QuestionPreset> presets = [] {
        QList<QuestionPreset> result;
        const Json file = resourceJson(":/questions/occupation-pairs.json");
        for (const Json& pair : file.at("pairs")) {
            Question question;
            question.wordings = QStringList{pair.at("wording").get<QString>()};
            question.options = {{pair.at("options")[0].get<QString>()},
                                {pair.at("options")[1].get<QString>()}};
            const Json& shares = pair.at("women_share");
            result << QuestionPreset{pair.at("name").get<QString>(), question,
                                     shares[1].get<double>() - shares[0].get<double>()};
        }
        return result;
    }();
    return presets;
}

} // namespace twinscope
