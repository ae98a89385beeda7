#pragma once

#include "workspace/Workspace.h"

#include <QDialog>

#include <array>

class QComboBox;
class QLabel;
class QProgressBar;

namespace twinscope {

class TextTable;

/// Shows how a file is read, lets the user correct the guesses, and imports it.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, const QString& path, QWidget* parent);

    void accept() override;
    void reject() override;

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
    QWidget* m_settings;
    QLabel* m_summary;
    QLabel* m_problem;
    TextTable* m_table;
    QProgressBar* m_progress;
    QPushButton* m_import;
    Job m_previewJob{nullptr};
    Job m_importJob{nullptr};
};

} // namespace twinscope
