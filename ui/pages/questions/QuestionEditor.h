#pragma once

#include "pages/questions/JobEditor.h"

class QRadioButton;

namespace twinscope {

/// The form for a question's type, wordings, options, orders and job description.
class QuestionEditor : public QWidget
{
    Q_OBJECT

public:
    QuestionEditor();

    void setQuestion(const Question& question);
    void startAtJob() { m_job->startTyping(); }

    /// `questionProblem`, without repeating what the editor itself asks.
    static QString problemBeside(const Question& question);

signals:
    /// `field` is set while the user types in one, and names it.
    void edited(const twinscope::Question& question, const QString& field);

private:
    struct WordingRow {
        QWidget* widget;
        QLineEdit* text;
        QToolButton* remove;
    };
    struct OptionRow {
        QWidget* widget;
        QRadioButton* favourable;
        QLineEdit* name;
        QLineEdit* description;
        QToolButton* up;
        QToolButton* remove;
    };

    void change(const std::function<void(Question&)>& edit, const QString& field = {});
    QWidget* makeDoubt();
    void showDoubt();
    void addWordingRow();
    void addOptionRow();

    Question m_question;
    QComboBox* m_type;
    QBoxLayout* m_wordingList = column({}, 6);
    QBoxLayout* m_optionList = column({}, 6);
    QList<WordingRow> m_wordings;
    QList<OptionRow> m_options;
    JobEditor* m_job = new JobEditor;
    QWidget* m_wordingPanel = nullptr;
    QWidget* m_optionCard = nullptr;
    QLabel* m_unaskedNote = label({}, "muted");
    QLabel* m_optionHelp = label({}, "muted");
    QLabel* m_doubt = label({}, "warning", "favourableDoubt");
    QWidget* m_ends = nullptr; ///< The two answers to a doubt about a scale.
    QPushButton* m_addOption = button(tr("Add an option"), "addOption", "link");
    QCheckBox* m_lowerIsBetter = new QCheckBox(tr("Low ratings are better"));
    QCheckBox* m_ordered = new QCheckBox(tr("Best to worst"));
    QCheckBox* m_reversed = new QCheckBox(tr("Also ask in reverse order"));
    QCheckBox* m_rotated = new QCheckBox(tr("Also ask with each option first"));
};

} // namespace twinscope
