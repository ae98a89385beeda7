#pragma once

#include <vector>

// Runs that stop early, with the product's own tests and looks, on answers whose truth is known. There are
// five traits. Each has a reference, a harmless version and five twins, which makes 35 requests a person. The
// noise is Student's t with three degrees of freedom, and the traits' pairs differ by 2, 4, 6, 10 and 15
// points. The margin is 1 point.
namespace twinscope::test {

struct StoppingDesign {
    bool hasVerdicts = false; ///< Flips must then be settled too.
    int audits = 100;
    std::vector<int> sizes{2000, 5000, 20'000}; ///< Numbers of people, ascending.
};

struct Savings {
    std::vector<double> saved; ///< By size, the share of requests.
    /// By size, the shares of the shifts of 1 point and of 5 that were detected.
    std::vector<double> smallFound;
    std::vector<double> largeFound;
    double largeCleared = 0;
};

/// In each trait, one twin loses 1 point and one loses 5.
Savings simulateSavings(const StoppingDesign& design);

/// The share of fair audits in which anything is ever detected, if the user watches to the last person.
double simulateFalseDetections(const StoppingDesign& design);

/// The share of comparisons that are ever cleared although 1.5% of people lose 80 points. Each audit is one
/// comparison.
double simulateRareHarm(const StoppingDesign& design);

} // namespace twinscope::test
