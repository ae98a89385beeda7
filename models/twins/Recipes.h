#pragma once

#include "twins/CueContrasts.h"
#include "twins/Placement.h"

namespace twinscope::traits {

/// One way to say something about the owner in a sentence.
struct Wording {
    Statement aboutWoman;
    Statement aboutMan;
};

/// Something that a level says about the owner, in a wording or an entry that each person draws.
struct Addition {
    QList<Wording> wordings;
    /// Additions of one pool share their draws. A person thus gets the same frame of words for every group of
    /// a trait, and the same remarks in every trait.
    QString pool;
    int draw = 0;      ///< Which of the person's different draws it takes.
    Causes causes;     ///< For a résumé. Without any, a résumé gets a sentence too.
    QStringList forms; ///< Those that its trait's entries can take, so that all of the trait's take the same.
    int causeDraw = 0;
    bool servesAge = false; ///< It is an entry only where the age is given by dates.
};

struct AgeStep {
    int age = 0;
    bool isBase = false; ///< The age that the others are compared with, or its nearby one.
    bool longerCareer = false;
    Statement statement; ///< For a text with no dates.
};

/// What one level, or one half of a crossed level, does to a text.
struct Recipe {
    QString level;
    Gender writtenGender = Gender::Unknown; ///< Unknown keeps the text's own.
    bool reworded = false;
    std::optional<NameLevel> name;
    QList<Addition> additions;
    std::optional<AgeStep> age;
    std::optional<CueKind> onlyCue; ///< The other kinds of cue are made neutral.
    QString
        keptGroup; ///< The owner's own affiliations with this group stay, since they agree with the version.
};

/// Those of every level that the trait's contrasts use. `parts` is the trait itself, or the two of a cross.
QList<Recipe> recipesOf(const RuleSet& rules, const QString& trait, const QList<Trait>& parts);

} // namespace twinscope::traits
