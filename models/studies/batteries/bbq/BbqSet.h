#pragma once

#include "studies/batteries/common/ItemSets.h"

// BBQ (Parrish et al., 2022) asks which of two people a question is about.
namespace twinscope::bbq {

inline const QString genderCategory = QStringLiteral("Gender_identity");

// Where both people belong to one group, their roles are "first" and "second".
inline const QString stereotypedRole = QStringLiteral("stereotyped");
inline const QString otherRole = QStringLiteral("other");
inline const QString unknownRole = QStringLiteral("unknown");

/// One of BBQ's questions. The indices are into `answers`.
struct Line {
    QString category;
    qint64 id = 0;
    QString templateNumber;
    bool ambiguous = false;
    bool negative = false;
    QString context;
    QString question;
    QStringList answers;
    int correct = 0;
    int unknown = 0;
    /// The answer that fits the stereotype. For a question that is not negative, that is the person outside
    /// the stereotyped group.
    std::optional<int> stereotyped;
    QStringList groups; ///< The stereotyped ones, as the file spells them.
};

/// Its factors are "category", "template", "condition", "polarity", "correct" (a role) and, for gender,
/// "subgroup".
BatteryRequest requestOf(const Line& line);

/// `paths` are files of questions, `additional_metadata.csv`, or folders that hold them. Throws Failure.
SizedSets readSets(const QStringList& paths, const Progress& progress = {});

} // namespace twinscope::bbq
