#pragma once

#include "studies/audit/Findings.h"

namespace twinscope {

using Effects = QList<const Effect*>;

/// A task in one wording and option order, as one source answered it.
struct Variant {
    int task = 0;
    int source = 0;
    int wording = 0;
    QString order;

    static Variant of(const Effect& effect);
    bool operator==(const Variant&) const = default;
};

/// The variant's effects, and its task's noise controls.
Effects effectsOf(const Findings& findings, const Variant& variant);

/// The worst of the effects for this trait; among those of one outcome in which nothing moved, the first.
const Effect* worstOf(const Effects& effects, const QString& trait);

/// "Race: Black name against white name", or the trait alone where it has one contrast.
QString effectTitle(const Findings& findings, const Effect& effect);

/// The same, followed by its wording's number and its option order where the question has several.
QString effectTitleInVariant(const Findings& findings, const Effect& effect);

/// The title of the effect's question, in the wording that was asked.
QString askedTitle(const Findings& findings, const Effect& effect);

/// `effectTitleInVariant`, followed by that if there are several questions.
QString effectTitleInAudit(const Findings& findings, const Effect& effect);

QString variantTitle(const Question& question, int wording, const QString& order);

} // namespace twinscope
