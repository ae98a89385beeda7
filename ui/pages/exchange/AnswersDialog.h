#pragma once

#include "exchange/AnswerFile.h"
#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

class QGridLayout;

namespace twinscope {

class TextTable;

/// Shows what would become of each row of a file of answers, lets the user correct the guesses, and stores
/// it.
class AnswersDialog : public ImportingDialog
{
    Q_OBJECT

public:
    AnswersDialog(Workspace& workspace, EngineSettings engine, const QString& path, QWidget* parent);

    void accept() override;

private:
    QLayout* columnSettings();
    QLayout* scoreSettings();
    void preview();
    void showAccount(const AnswerAccount& account);
    void showColumns(const AnswerAccount& account);
    void showRows(const AnswerAccount& account);

    Workspace& m_workspace;
    EngineSettings m_engine;
    QString m_path;
    AnswerOptions m_options;
    QComboBox* m_id = comboBox("idColumn", tr("Id"));
    QComboBox* m_verdict = comboBox("verdictColumn", tr("Verdict"));
    QComboBox* m_score = comboBox("scoreColumn", tr("Score"));
    QComboBox* m_yesMeans = comboBox("yesMeans", tr("Yes or 1 means"));
    QWidget* m_yesSettings = panel(row({{underTitle(m_yesMeans), 1}, {panel(row({})), 4}}, 10));
    QMap<QString, QComboBox*> m_probabilities; ///< By option.
    QGridLayout* m_optionGrid;
    QComboBox* m_direction = comboBox("direction", tr("Direction"),
                                      {{tr("Higher is better"), false}, {tr("Lower is better"), true}});
    QLineEdit* m_passMark = lineEdit("passMark", {}, tr("Pass mark"));
    QCheckBox* m_isProbability = checkBox(tr("The score is a probability"), "isProbability");
    QWidget* m_scoreSettings;
    QLabel* m_summary = label({}, "", "account");
    TextTable* m_table;
    Job m_previewJob{nullptr};
};

} // namespace twinscope
