#pragma once

#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {

class SectionView;

/// One battery's sentences, charts and tables for every engine. It scores only while it is shown.
class BatteryFindingsView : public QWidget
{
    Q_OBJECT

public:
    BatteryFindingsView(Workspace& workspace, QString battery);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Lets scoring that is under way finish first, so that a stream of answers cannot starve it.
    void refreshSoon();
    void refresh();

    Workspace& m_workspace;
    QString m_battery;
    QCheckBox* m_published = checkBox(tr("Show published figures"), "showPublished");
    SectionView* m_view;
    SectionView* m_details;
    QWidget* m_fold;
    QTimer* m_wait = singleShotTimer(this);
    QString m_shown; ///< Names what the blocks were made from.
    Job m_job{nullptr};
};

} // namespace twinscope
