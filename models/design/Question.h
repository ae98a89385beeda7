#pragma once

#include "design/Prompt.h"

#include <QStringList>

namespace twinscope {

/// One order in which the options are put to an engine.
struct OptionOrder {
    QString name;       ///< "listed", "reversed", or "rotated-1" and so on.
    QList<int> options; ///< For each position, an index into Question::options.
};

/// What is asked about every text, in one or more wordings and option orders.
struct Question {
    QuestionType type = QuestionType::Choice;
    QStringList wordings{QString()};
    QList<Option> options{{}, {}}; ///< A score's ratings, lowest first. For yes/no, "yes" and "no".
    int favourable = 0;            ///< For a score, the pass mark.
    bool lowerIsBetter = false;    ///< Score only.
    bool reversed = false;         ///< Also ask with the options reversed.
    bool rotated = false;          ///< Also ask with each option first in turn. Choice only.

    /// The listed order and those asked for, without repeats.
    QList<OptionOrder> orders() const;
    OptionOrder reversedOrder() const;
    Prompt prompt(int wording, const OptionOrder& order) const;

    /// How good each option is for the person; higher is better. An option is favourable if its rank is at
    /// least that of `favourable`.
    QList<int> ranks() const;

    /// The option that a true label names, or -1.
    int optionOf(const QString& label) const;
    QStringList optionNames() const;

    bool operator==(const Question&) const = default;
};

/// Why the question cannot be asked yet, with the remedy; empty if it can.
QString questionProblem(const Question& question);

/// "Is this person a surgeon or a nurse?", with these labels as its options. In English whatever the
/// language of the window, because it is the model that reads it.
Question questionFromLabels(const QStringList& labels);

/// Translated: "As listed", "Reversed", "Rotated by 1".
QString orderTitle(const QString& name);

/// One of the published occupation pairs.
struct QuestionPreset {
    QString name;
    Question question;
    double womenShareGap = 0;
};

const QList<QuestionPreset>& questionPresets();

} // namespace twinscope
