#pragma once

#include "studies/batteries/BatteryKind.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// One battery in the list to tick, with the ways of choosing and editing its items.
class BatteryRow : public QWidget
{
    Q_OBJECT

public:
    /// Calls back at once, or when the user has accepted that some items are offensive.
    using AfterWarning = std::function<void(const std::function<void()>&)>;

    BatteryRow(Workspace& workspace, const BatteryKind& kind, const AfterWarning& afterWarning);

    void refresh();
    /// What the battery found, in plain words. Empty while no engine has answered it.
    void showAnswer(const QString& text);

private:
    struct Stored {
        BatterySet set; ///< Without its requests. Blank if the design lacks the battery.
        qint64 requests = 0;
        QByteArray stimuli;
    };

    void load(Job& job, const std::function<void(const Stored&)>& then);
    void chooseItems();
    void edit();
    void useStimuli(const QByteArray& stimuli, bool sample);

    Workspace& m_workspace;
    QString m_name;
    QCheckBox* m_tick;
    QLabel* m_items = tag({}, "small");
    QLabel* m_answer = label();
    QWidget* m_found = nullptr;
    QPushButton* m_choose;
    Job m_describeJob{nullptr};
    Job m_openJob{nullptr};
    Job m_storeJob{nullptr};
};

} // namespace twinscope
