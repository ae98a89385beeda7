#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

#include <QTabWidget>

namespace twinscope {

class ColumnChoices;
class TextTable;

/// Shows how a file is read, lets the user correct the guesses, and imports it.
class ImportDialog : public ImportingDialog
{
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, const QString& path, QWidget* parent);

    /// Makes it only ask: `optionsChosen` then takes the place of the import.
    void onlyChoose(const QString& sheet, const ReadOptions& options);

    void accept() override;

signals:
    void imported(const twinscope::Corpus& corpus);
    void optionsChosen(const QString& table, const twinscope::ReadOptions& options);

private:
    struct Preview;
    QLayout* makeSettings();
    /// Previews without the choice of columns, which may have other names now.
    void startOver();
    void chooseDemographics();
    void useDemographics(const QString& path);
    void preview();
    void showPreview(const Preview& preview);
    void showDemographics(const Preview& preview);
    void showText(int row);

    Workspace& m_workspace;
    QString m_path;
    QString m_sheet; ///< Empty until the user chooses one.
    ReadOptions m_options;
    bool m_onlyChooses = false;
    ColumnChoices* m_columns;
    QStringList m_sentences; ///< The columns that the user is offered to join.
    QList<Item> m_items;
    QComboBox* m_demographics = nullptr;
    QComboBox* m_demographicsId = nullptr;
    QComboBox* m_sheets = nullptr;
    QComboBox* m_delimiter = nullptr;
    QComboBox* m_header = nullptr;
    QLabel* m_summary = label({}, "muted", "reading");
    QPushButton* m_join = button(tr("Join them into one text"), "joinColumns");
    QPlainTextEdit* m_text = textEdit("wholeText", tr("The selected text"));
    QTabWidget* m_tabs = named(new QTabWidget, "previewTabs");
    TextTable* m_table;
    TextTable* m_skipped;
    TextTable* m_remarks;
    Job m_previewJob{nullptr};
};

} // namespace twinscope
