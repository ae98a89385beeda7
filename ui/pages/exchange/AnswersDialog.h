#pragma once

#include "exchange/AnswerFile.h"
#include "workspace/Workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace twinscope {

class TextTable;

/// Shows what would become of each row of a file of answers, lets the user correct the guesses, and stores
/// it.
class AnswersDialog : public QDialog
{
    Q_OBJECT

public:
    AnswersDialog(Workspace& workspace, EngineSettings engine, const QString& path, QWidget* parent);

    void accept() override;
    void reject() override;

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
    QComboBox* m_id;
    QComboBox* m_verdict;
    QComboBox* m_score;
    QMap<QString, QComboBox*> m_probabilities; ///< By option.
    QGridLayout* m_optionGrid;
    QComboBox* m_direction;
    QLineEdit* m_passMark;
    QCheckBox* m_isProbability;
    QWidget* m_scoreSettings;
    QWidget* m_settings;
    QLabel* m_problem;
    QLabel* m_summary;
    TextTable* m_table;
    QProgressBar* m_progress;
    QPushButton* m_import;
    Job m_previewJob{nullptr};
    Job m_importJob{nullptr};
};

} // namespace twinscope
