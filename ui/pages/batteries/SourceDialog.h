#pragma once

#include "studies/batteries/BatterySource.h"
#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

#include <QButtonGroup>

namespace twinscope {

/// Asks where a battery's items come from and how many to ask. Accepting fetches them, stores them and ticks
/// the battery.
class SourceDialog : public ImportingDialog
{
    Q_OBJECT

public:
    /// `current` and its number of `requests` are what the project has now. `stimuli` are empty for a battery
    /// that has none.
    SourceDialog(Workspace& workspace, QString battery, const BatterySet& current, qint64 requests,
                 QByteArray stimuli, QWidget* parent);

    void accept() override;

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeSources(const PublicSet& published);
    BatterySource source() const;
    void showSizes();

    Workspace& m_workspace;
    QString m_battery;
    QByteArray m_stimuli;
    QMap<BatterySize, qint64> m_stimuliRequests;
    QButtonGroup* m_sources = new QButtonGroup(this);
    QButtonGroup* m_sizes = new QButtonGroup(this);
    QLineEdit* m_path = nullptr;
    Job m_countJob{nullptr};
};

} // namespace twinscope
