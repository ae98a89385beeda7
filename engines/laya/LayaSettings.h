#pragma once

#include "design/Prompt.h"
#include "inprocess/ModelFiles.h"

#include <array>
#include <vector>

// What the two settings files of a checkpoint say. The constructors throw Failure of kind Model for a value
// that makes no sense, and for one that asks for something which we would get wrong.
namespace twinscope::laya {

inline const QString settingsFile = QStringLiteral("rl_agent_config.json");
inline const QString encoderFile = QStringLiteral("encoder/config.json");

/// The maker's name and number for a type of question.
QString typeName(QuestionType type);
int typeNumber(QuestionType type);

struct Settings {
    explicit Settings(const ModelFiles& files);

    /// What the logits are divided by.
    double temperature(QuestionType type, qsizetype options) const;

    int tokenLimit = 0;
    int questionLimit = 0; ///< For the wording and the options together.
    int headLayers = 0;
    std::array<double, 3> temperatureByType{1, 1, 1};
    QMap<QString, double> temperatureByOptions;
};

/// The shape of the ModernBERT network that reads the tokens.
struct EncoderShape {
    explicit EncoderShape(const ModelFiles& files);

    int vocabulary = 0;
    int width = 0;
    int innerWidth = 0;
    int heads = 0;
    int reach = 0;             ///< How far to each side a local layer looks.
    std::vector<bool> isLocal; ///< For each layer.
    double globalRotaryBase = 0;
    double localRotaryBase = 0;
    double normEpsilon = 0;
};

} // namespace twinscope::laya
