#pragma once

#include "design/Question.h"

#include <vector>

namespace twinscope {

/// Which of a corpus's items a task uses.
struct Sample {
    int size = 0;             ///< 0 takes as many as the other settings allow.
    bool balanced = false;    ///< Equal numbers of each true label, as far as the labels allow.
    bool onlyOptions = false; ///< Only items whose true label is one of the question's options.
    int seed = 0;

    bool operator==(const Sample&) const = default;
};

struct Candidate {
    qint64 item = 0; ///< The item's row in the store.
    QString id;
    QString label;
};

/// The chosen rows, in ascending order. An item's chance depends on the seed and its id alone, so a larger
/// sample contains the smaller one and reuses its answers.
std::vector<qint64> drawSample(const std::vector<Candidate>& candidates, const Sample& sample,
                               const Question& question);

} // namespace twinscope
