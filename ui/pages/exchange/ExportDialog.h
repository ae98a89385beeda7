#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

class QComboBox;
class QLabel;
class QProgressBar;

namespace twinscope {

/// Says what the file of requests is for, and writes it.
class ExportDialog : public ImportingDialog
{
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, EngineSettings engine, QWidget* parent);

    void accept() override;

private:
    void exportTo(const QString& path);

    Workspace& m_workspace;
    EngineSettings m_engine;
    QComboBox* m_format;
    QComboBox* m_scope;
};

} // namespace twinscope
