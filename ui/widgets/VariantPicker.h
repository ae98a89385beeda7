#pragma once

#include "present/audit/Charts.h"
#include "widgets/Parts.h"

namespace twinscope {

/// Chooses the question, engine, wording and option order to look at. It offers only what there is a
/// choice of, and hides itself if that is nothing.
class VariantPicker : public QWidget
{
    Q_OBJECT

public:
    VariantPicker();

    /// Offers what the findings hold, and returns what is then chosen. Until something has been chosen,
    /// that is the first variant that has or had figures.
    Variant offer(const Findings& findings);
    void choose(const Variant& variant) { m_chosen = variant; }

signals:
    void changed();

private:
    std::optional<Variant> m_chosen;
    QComboBox* m_task = comboBox("pickTask", tr("Question"));
    QComboBox* m_source = comboBox("pickEngine", tr("Engine"));
    QComboBox* m_wording = comboBox("pickWording", tr("Wording"));
};

/// A trait and contrast as a choice, which outlives a change of engine or wording.
inline QVariant comparisonId(const Effect& effect)
{
    return QStringList{effect.experiment.trait, effect.contrast.name};
}

} // namespace twinscope
