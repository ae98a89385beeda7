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
    int favourable = 0;            ///< For a score or ordered options, the pass mark.
    bool lowerIsBetter = false;    ///< Score only.
    bool reversed = false;         ///< Also ask with the options reversed.
    bool rotated = false;          ///< Also ask with each option first in turn. Choice only.
    bool ordered = false;          ///< The options run from best to worst. Choice only.
    /// The user has said which answer is favourable, where `favourableDoubt` would otherwise ask.
    bool favourableStated = false;
    /// A similarity model's answers count although the options describe nobody, as in older projects.
    bool allowsSimilarity = false;
    QString context; ///< The job description, which goes to the engine with every text. It may be empty.
    QString job;     ///< The user's short title for it, or empty; see `jobTitle`.
    /// Nothing is asked in words: the engine gives its own score or verdict. See `withoutQuestion`.
    bool isUnasked = false;

    /// The listed order and those asked for, without repeats.
    QList<OptionOrder> orders() const;
    OptionOrder reversedOrder() const;
    Prompt prompt(int wording, const OptionOrder& order) const;

    /// How good each option is for the person; higher is better. An option is favourable if its rank is at
    /// least that of `favourable`.
    QList<int> ranks() const;

    /// What each option is worth on a scale; empty if the options form none. A score's ratings are their
    /// names where those are numbers in order, and else 1, 2, 3. Ordered options count up from the worst.
    QList<double> ratings() const;

    /// The option that a true label names, or -1.
    int optionOf(const QString& label) const;
    QStringList optionNames() const;

    bool operator==(const Question&) const = default;
};

/// Why the question cannot be asked yet, with the remedy; empty if it can.
QString questionProblem(const Question& question);

/// `question` with the job description and the job title of `source`.
Question withJobOf(const Question& source, Question question);

/// Keeps only the job. The engine is sent an empty wording, with "yes" as the favourable option.
Question withoutQuestion(const Question& question = {});

/// Whether nothing but its job has been filled in.
bool isBlank(const Question& question);

/// The wording after its job's title, or whichever of them there is.
QString wordingTitle(const Question& question, int wording);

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
