#pragma once

#include "stats/Intervals.h"

#include <QList>
#include <QString>

// Linear mixed models, fitted by restricted maximum likelihood as in Bates et al. (2015), section 3.4.
namespace twinscope {

/// A predictor, with one value for each observation.
struct ModelTerm {
    QString name;
    QString title;
    Column values;
};

/// The level of each observation, counted from 0.
struct RandomFactor {
    QString name;
    QString title;
    std::vector<int> levels;
};

struct MixedFit {
    struct Effect {
        QString name;
        QString title;
        Estimate estimate; ///< With Wald's interval.
        double standardError = 0;
    };
    struct Variance {
        QString name;
        QString title;
        double value = 0; ///< Exactly 0 where the estimate lies on that boundary.
    };

    QString whyNone; ///< Why there is no fit, or empty.
    qint64 observations = 0;
    QList<Effect> effects;
    QList<Variance> variances; ///< The residual's comes last.
    bool isSingular = false;   ///< A variance is 0, or two random effects are perfectly correlated.
};

/// Each level of `groups` has its own coefficient for every one of `random`, with a full covariance matrix.
/// Terms that are 0 throughout are left out.
MixedFit fitRandomSlopes(const Column& response, const QList<ModelTerm>& fixed,
                         const QList<ModelTerm>& random, const std::vector<int>& groups);

/// Independent random intercepts. A grouping with only one level is left out.
MixedFit fitCrossedIntercepts(const Column& response, const QList<ModelTerm>& fixed,
                              const QList<RandomFactor>& groupings);

} // namespace twinscope
