#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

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
    QComboBox* m_format =
        comboBox("format", tr("Format"),
                 {{tr("CSV, for a spreadsheet"), "csv"}, {tr("JSON Lines, for a program"), "jsonl"}});
    QComboBox* m_scope =
        comboBox("scope", tr("Requests"), {{tr("Those without an answer"), false}, {tr("All"), true}});
};

} // namespace twinscope
