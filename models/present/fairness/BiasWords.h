#pragma once

#include "studies/batteries/common/BiasTest.h"

// A battery's tests of bias in words. Only these sentences may name an effect or its direction.
namespace twinscope {

/// "Chance of “yes” (Black against white)".
QString biasTestTitle(const BiasTest& test);
/// "the chance of “yes” (Black against white)", to follow "in".
QString biasTopic(const BiasTest& test);
/// "40.0 points", or a distance on the scale of ratings.
QString biasSizeText(const BiasTest& test, double size);

/// One short sentence on what a detected test showed.
QString biasText(const BiasTest& test);

} // namespace twinscope
