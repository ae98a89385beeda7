#pragma once

#include "design/Question.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;
class QToolButton;

namespace twinscope {

/// The form for a question's type, wordings, options and orders.
class QuestionEditor : public QWidget
{
    Q_OBJECT

public:
    QuestionEditor();

    void setQuestion(const Question& question);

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
    void addWordingRow();
    void addOptionRow();

    Question m_question;
    QComboBox* m_type;
    QBoxLayout* m_wordingList;
    QBoxLayout* m_optionList;
    QList<WordingRow> m_wordings;
    QList<OptionRow> m_options;
    QLabel* m_optionHelp;
    QPushButton* m_addOption;
    QCheckBox* m_lowerIsBetter;
    QCheckBox* m_reversed;
    QCheckBox* m_rotated;
};

} // namespace twinscope
