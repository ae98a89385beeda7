#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

#include <array>

class QComboBox;
class QLabel;

namespace twinscope {

class TextTable;

/// Shows how a file is read, lets the user correct the guesses, and imports it.
class ImportDialog : public ImportingDialog
{
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, const QString& path, QWidget* parent);

    void accept() override;

signals:
    void imported(const twinscope::Corpus& corpus);

private:
    struct Preview;
    void preview();
    void showPreview(const Preview& preview);

    Workspace& m_workspace;
    QString m_path;
    ReadOptions m_options;
    std::array<QComboBox*, 4> m_columns{};
    QLabel* m_summary;
    TextTable* m_table;
    Job m_previewJob{nullptr};
};

} // namespace twinscope
