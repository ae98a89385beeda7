#pragma once

#include "pages/impact/ImpactSession.h"
#include "widgets/Parts.h"

class QCheckBox;
class QDoubleSpinBox;

namespace twinscope {

class ImpactTableCard;

/// The tables of one job or of all, with the choices that a reader may want to try.
class ImpactTablesView : public QWidget
{
    Q_OBJECT

public:
    ImpactTablesView(Workspace& workspace, ImpactSession& session);

    void refresh();

signals:
    void accountWanted();

private:
    void copy();
    void save();

    Workspace& m_workspace;
    ImpactSession& m_session;
    QWidget* m_jobField;
    QComboBox* m_job;
    QDoubleSpinBox* m_threshold;
    QCheckBox* m_exclude;
    QWidget* m_actions;
    QWidget* m_figures;
    QLabel* m_summary;
    QPushButton* m_leftOut;
    QLabel* m_warnings;
    QBoxLayout* m_cardList;
    QList<ImpactTableCard*> m_cards;
    Job m_saving{nullptr};
};

} // namespace twinscope
