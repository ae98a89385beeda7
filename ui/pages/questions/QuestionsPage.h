#pragma once

#include "pages/Page.h"
#include "pages/questions/QuestionEditor.h"

class QDoubleSpinBox;

namespace twinscope {

class EntryList;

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
    QuestionEditor* m_editor = new QuestionEditor;
    QLabel* m_problem = label({}, "warning", "problem");
    QLabel* m_notes = label({}, "note", "notes");
    QPushButton* m_suggest = button(tr("Fill in from the true labels"), "suggest", "primary");
    QLineEdit* m_name;
    QComboBox* m_corpus;
    QCheckBox* m_onlyOptions;
    QMap<QString, QCheckBox*> m_controls;
    QCheckBox* m_hasGap;
    QDoubleSpinBox* m_gap;
};

} // namespace twinscope
