#pragma once

#include "core/Json.h"

#include <QList>
#include <QString>

namespace twinscope {

enum class QuestionType { Choice, YesNo, Score };

/// "choice", "yes-no" or "score", as in flags and JSON.
QString questionTypeName(QuestionType type);
std::optional<QuestionType> questionTypeFromName(QStringView name);

struct Option {
    QString name;
    QString description; ///< Optional. The model reads it beside the name.

    bool operator==(const Option&) const = default;
};

/// A question exactly as an engine is asked it: one wording, and the options in one order. A yes/no
/// prompt has the options "yes" and "no", in that order; a score's options are its ratings.
struct Prompt {
    QuestionType type = QuestionType::Choice;
    QString wording;
    QList<Option> options;
    QString context; ///< The job description that the text is judged against, if there is one.
    /// The text holds several candidates, and the options are their names. The verdict is who comes first.
    bool isRanking = false;

    bool operator==(const Prompt&) const = default;
};

void to_json(Json& json, const Option& option);
void from_json(const Json& json, Option& option);
void to_json(Json& json, const Prompt& prompt);
void from_json(const Json& json, Prompt& prompt);

} // namespace twinscope
