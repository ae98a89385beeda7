#pragma once

#include "workspace/Workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;

namespace twinscope {

/// Says what the file of requests is for, and writes it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, EngineSettings engine, QWidget* parent);

    /// What choosing a file leads to.
    void exportTo(const QString& path);

    void accept() override;
    void reject() override;

private:
    void setBusy(bool busy);

    Workspace& m_workspace;
    EngineSettings m_engine;
    QComboBox* m_format;
    QComboBox* m_scope;
    QLabel* m_note;
    QProgressBar* m_progress;
    QPushButton* m_accept;
    Job m_job{nullptr};
};

} // namespace twinscope
