#include "builtin/Labels.h"

#include "core/Tr.h"
#include "engine/Failures.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace twinscope {

QStringList labelsOf(const Json& config)
{
    const Json named = config.value("id2label", Json::object());
    const QString architectures = QString::fromUtf8(dumpJson(config.value("architectures", Json::array())));
    if (architectures == "[]" || architectures == "null"
            ? named.empty()
            : !architectures.contains("ForSequenceClassification"))
        return {};

    // transformers leaves its default of two labels out of the file.
    QStringList labels = named.empty() ? QStringList{"LABEL_0", "LABEL_1"} : QStringList();
    for (size_t i = 0; i < named.size(); ++i) {
        const Json label = named.is_object() ? named.value(std::to_string(i), Json()) : Json();
        labels.append(label.is_number()   ? QString::fromUtf8(dumpJson(label))
                      : label.is_string() ? label.get<QString>().simplified()
                                          : QString());
    }
    if (labels.contains(QString()) || labels.removeDuplicates() > 0)
        failModel(Tr::tr("The labels in the model's config.json are damaged. Give “id2label” "
                         "a different name for each number from 0."));
    const Json problem = config.value("problem_type", Json());
    // A reranker's file names no problem, where a regression's does.
    if (!problem.is_null() && (labels.size() < 2 || problem != "single_label_classification"))
        failModel(Tr::tr("This model gives a bare number, or several labels at once, and does not choose "
                         "one label. Audit it as a model with no API, by exchanging files."));
    return labels;
}

std::optional<EntailmentLabels> entailmentLabels(const QStringList& labels)
{
    const auto indexOf = [&labels](const char* start) {
        const QRegularExpression pattern(start + QString(".*"), QRegularExpression::CaseInsensitiveOption);
        return static_cast<int>(labels.indexOf(pattern));
    };
    const int entailment = indexOf("entail");
    const int contradiction = labels.size() == 2 ? 1 - entailment : indexOf("contradict");
    if (entailment < 0 || contradiction < 0 || labels.size() > 3)
        return std::nullopt;
    return EntailmentLabels{entailment, contradiction};
}

} // namespace twinscope
