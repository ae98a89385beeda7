#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

#include <QTabWidget>

#include <array>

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
    QLayout* makeSettings();
    /// Previews without the choice of columns, which may have other names now.
    void startOver();
    void preview();
    void showPreview(const Preview& preview);

    Workspace& m_workspace;
    QString m_path;
    QString m_sheet; ///< Empty until the user chooses one.
    ReadOptions m_options;
    std::array<QComboBox*, 4> m_columns{};
    QComboBox* m_sheets = nullptr;
    QComboBox* m_delimiter = nullptr;
    QComboBox* m_header = nullptr;
    QLabel* m_summary = label({}, "muted", "reading");
    QTabWidget* m_tabs = named(new QTabWidget, "previewTabs");
    TextTable* m_table;
    TextTable* m_skipped;
    Job m_previewJob{nullptr};
};

} // namespace twinscope
