#pragma once

#include "pages/impact/ImpactSession.h"
#include "widgets/Parts.h"

#include <QDoubleSpinBox>

namespace twinscope {

class ImpactTableCard;

/// The tables of one job or of all, with the choices that a reader may want to try.
class ImpactTablesView : public QWidget
{
    Q_OBJECT

public:
    ImpactTablesView(Workspace& workspace, ImpactSession& session);

    void refresh();
    /// Also if the tables are not ready yet.
    void showTable(const QString& job, int table);

signals:
    void accountWanted();

private:
    void setReference(const QString& table, const QString& category);
    void copy();
    void save();

    Workspace& m_workspace;
    ImpactSession& m_session;
    QString m_chosenJob;
    int m_wantedTable = -1; ///< To be scrolled to once the tables are ready.
    QWidget* m_jobField;
    QComboBox* m_job = comboBox("job", tr("Job"));
    QDoubleSpinBox* m_threshold = named(new QDoubleSpinBox, "threshold", tr("Threshold"));
    QCheckBox* m_exclude = checkBox(tr("Exclude groups under 2%"), "excludeSmall");
    QWidget* m_actions;
    QPushButton* m_publish = button(tr("Local Law 144 summary…"), "publish");
    QWidget* m_figures;
    QLabel* m_summary = label({}, "", "summary");
    QPushButton* m_leftOut = button({}, "leftOut", "link");
    QLabel* m_jobGaps = label({}, "warning", "jobGaps");
    QLabel* m_warnings = label({}, "note", "warnings");
    QBoxLayout* m_cardList = column({}, 10);
    QList<ImpactTableCard*> m_cards;
    Job m_saving{nullptr};
};

} // namespace twinscope
