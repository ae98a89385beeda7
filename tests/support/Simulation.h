#pragma once

#include <QMap>
#include <QStringList>

namespace twinscope::test {

/// A made-up engine. It gives each different text of the corpus a chance between 0.2 and 0.8, to which each
/// version adds the following. Every size is a standard deviation, and every quirk is drawn anew for each
/// audit.
struct MadeUpEngine {
    double noise = 0;          ///< Heavy-tailed (Laplace), and each text's own.
    double nameQuirk = 0;      ///< Of each first name and each surname.
    double wordQuirk = 0;      ///< Of each different word of the text, pronouns and numbers included.
    double numberQuirk = 0;    ///< Of each different number, besides that.
    double phraseQuirk = 0;    ///< Of each phrasing, harmless remark and harmless rewording.
    double ideaQuirk = 0;      ///< The same, but all phrasings of one group share theirs.
    double step = 0;           ///< The chance is rounded to a multiple of this, if it is not 0.
    bool verdictsOnly = false; ///< It draws a verdict by the chance, and gives nothing else.
    bool cutAtHalf = false;    ///< It passes a chance above a half, and gives nothing else.

    QString biasedTrait;
    double bias = 0; ///< Added on the twin's side of that trait's main contrast.
};

/// Audits of the example's biographies, with the product's own twins, tests and adjustment.
struct Simulation {
    MadeUpEngine engine;
    QStringList traits; ///< Empty for all of the standard ones.
    int audits = 1000;
    int people = 300;
    int copies = 1; ///< How many of the people share each text.
    /// The run stops early, and the user keeps going to the end. The first look that detects anything counts.
    bool stopsEarly = false;
};

/// Shares of the audits, or of the intervals.
struct Detections {
    double any = 0;                ///< Something was detected.
    QMap<QString, double> byTrait; ///< Something was detected for the trait.
    double cleared = 0;            ///< The biased trait had the outcome "not detected" throughout.
    /// By trait, the intervals that hold a fair engine's truth of 0: the shift's or the net change's,
    /// whichever do so less often.
    QMap<QString, double> coverage;
    double biasCoverage = 0; ///< The interval of the biased contrast's shift holds the bias.
};

/// Seeded.
Detections simulate(const Simulation& simulation);

} // namespace twinscope::test
