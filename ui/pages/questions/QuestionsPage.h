#pragma once

#include "pages/Page.h"

class QCheckBox;
class QDoubleSpinBox;

namespace twinscope {

class EntryList;
class QuestionEditor;

/// The project's tasks. On screen a task goes by its question.
class QuestionsPage : public Page
{
    Q_OBJECT

public:
    explicit QuestionsPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    const Task& task() const;
    void editTask(const std::function<void(Task&)>& change, const QString& field = {});
    void addTask(const Task& task);
    void fillAddMenu();
    QWidget* makeSettings();
    QStringList suggestedLabels() const;

    EntryList* m_list;
    QuestionEditor* m_editor;
    QLabel* m_problem;
    QLabel* m_notes;
    QPushButton* m_suggest;
    QLineEdit* m_name;
    QComboBox* m_corpus;
    QCheckBox* m_onlyOptions;
    QMap<QString, QCheckBox*> m_controls;
    QCheckBox* m_hasGap;
    QDoubleSpinBox* m_gap;
};

} // namespace twinscope
