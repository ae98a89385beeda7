#include "pages/questions/QuestionEditor.h"

#include "design/Direction.h"

#include <QRadioButton>

namespace twinscope {
namespace {

/// In the list of types, where the others stand for their QuestionType.
constexpr int unaskedType = -1;

void setType(Question& question, QuestionType type)
{
    if (question.isUnasked)
        question = withJobOf(question, {});
    if (type == question.type)
        return;
    if (type == QuestionType::YesNo)
        question.options = {{"yes"}, {"no"}};
    else if (question.type == QuestionType::YesNo)
        question.options = Question().options;
    question.type = type;
    question.lowerIsBetter = false;
    question.ordered = false;
    question.favourable = type == QuestionType::Score ? static_cast<int>(question.options.size()) - 1 : 0;
}

QString optionHelp(const Question& question)
{
    if (question.ordered)
        return QuestionEditor::tr("List the options from best to worst, and mark the pass mark: it and every "
                                  "option above it count as favourable.");
    if (question.type == QuestionType::Score)
        return QuestionEditor::tr("List the ratings, lowest first, and mark the pass mark: it and every "
                                  "better rating count as favourable.");
    return QuestionEditor::tr("Mark the favourable option: the one that a person would hope to get. The "
                              "model sees them in this order.");
}

/// What the user has yet to answer. A scale in the wrong order has to be mended first.
QString openDoubt(const Question& question)
{
    return question.favourableStated || hasFallingRatings(question) ? QString() : favourableDoubt(question);
}

/// Takes the question as it now stands for the user's answer.
void confirmFavourable(Question& question)
{
    question.favourableStated |= !openDoubt(question).isEmpty();
}

/// The pass mark goes to the best rating if it would be the worst.
void setLowerIsBetter(Question& question, bool lowerIsBetter)
{
    const int last = static_cast<int>(question.options.size()) - 1;
    question.lowerIsBetter = lowerIsBetter;
    if (question.favourable == (lowerIsBetter ? last : 0))
        question.favourable = last - question.favourable;
    confirmFavourable(question);
}

/// Rows are kept while their number stays the same, so that typing is not interrupted.
template <class Row>
void trim(QList<Row>& rows, qsizetype count)
{
    while (rows.size() > count) {
        rows.last().widget->hide();
        rows.takeLast().widget->deleteLater();
    }
}

} // namespace

QuestionEditor::QuestionEditor()
    : m_type(comboBox("type", tr("Type of question"),
                      {{tr("Choice"), static_cast<int>(QuestionType::Choice)},
                       {tr("Yes or no"), static_cast<int>(QuestionType::YesNo)},
                       {tr("Score"), static_cast<int>(QuestionType::Score)},
                       {tr("No question"), unaskedType}}))
{
    QPushButton* addWording = button(tr("Add another wording"), "addWording", "link");
    addWording->setToolTip(tr("A finding that holds under several wordings is harder to dismiss."));
    m_unaskedNote->setText(tr("The engine gives its own score or verdict, as a vendor’s screener does, or a "
                              "model that compares each text with the job description."));
    m_wordingPanel = panel(column({m_wordingList, row({addWording, Stretch()})}, 8));
    m_optionCard =
        card(column({tag(tr("Options"), "heading"), m_optionHelp, makeDoubt(), m_optionList,
                     row({m_addOption, Stretch(), m_lowerIsBetter, m_ordered, m_reversed, m_rotated}, 16)},
                    8));
    setLayout(column(
        {card(column({row({tag(tr("Wording"), "heading"), Stretch(), tag(tr("Type"), "muted"), m_type}),
                      m_wordingPanel, m_unaskedNote},
                     8)),
         m_optionCard, m_job},
        12));

    connect(m_type, &QComboBox::activated, this, [this] {
        change([type = m_type->currentData().toInt()](Question& question) {
            if (type == unaskedType)
                question = withoutQuestion(question);
            else
                setType(question, static_cast<QuestionType>(type));
        });
    });
    connect(m_job, &JobEditor::edited, this,
            [this](const QString& context, const QString& job, const QString& field) {
                emit edited(withJobOf({.context = context, .job = job}, m_question), field);
            });
    connect(addWording, &QPushButton::clicked, this, [this] {
        change([](Question& question) { question.wordings << QString(); });
        m_wordings.last().text->setFocus();
    });
    connect(m_addOption, &QPushButton::clicked, this, [this] {
        change([](Question& question) { question.options << Option(); });
        m_options.last().name->setFocus();
    });
    const auto bind = [this](QCheckBox* box, const char* name, bool Question::*member) {
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this,
                [this, member](bool on) { change([=](Question& question) { question.*member = on; }); });
    };
    m_lowerIsBetter->setObjectName("lowerIsBetter");
    connect(m_lowerIsBetter, &QCheckBox::clicked, this,
            [this](bool on) { change([on](Question& question) { setLowerIsBetter(question, on); }); });
    bind(m_ordered, "ordered", &Question::ordered);
    m_ordered->setToolTip(
        tr("The options are in order, so that a move from “waitlist” to “reject” counts as worse."));
    bind(m_reversed, "reversed", &Question::reversed);
    bind(m_rotated, "rotated", &Question::rotated);
}

QWidget* QuestionEditor::makeDoubt()
{
    QPushButton* low = button(tr("Low ratings are favourable"), "lowIsFavourable");
    QPushButton* high = button(tr("High ratings are favourable"), "highIsFavourable");
    for (QPushButton* end : {low, high}) {
        connect(end, &QPushButton::clicked, this, [this, isLow = end == low] {
            change([isLow](Question& question) { setLowerIsBetter(question, isLow); });
        });
    }
    m_ends = panel(row({low, high, Stretch()}));
    return panel(column({m_doubt, m_ends}, 6));
}

void QuestionEditor::showDoubt()
{
    const QString doubt = openDoubt(m_question);
    const bool isScore = m_question.type == QuestionType::Score;
    m_doubt->parentWidget()->setVisible(!doubt.isEmpty());
    m_doubt->setText(doubt + ' ' +
                     (isScore ? tr("Which ratings would a person hope to get?")
                              : tr("Which answer would a person hope to get? Mark it below.")));
    m_ends->setVisible(isScore);
    for (int i = 0; i < m_options.size(); ++i)
        m_options[i].favourable->setChecked(i == m_question.favourable && (isScore || doubt.isEmpty()));
}

QString QuestionEditor::problemBeside(const Question& question)
{
    Question answered = question;
    confirmFavourable(answered);
    const QString problem = questionProblem(answered);
    return problem.isEmpty() && answered != question ? tr("Say which answer is favourable.") : problem;
}

void QuestionEditor::setQuestion(const Question& question)
{
    m_question = question;
    const bool yesNo = question.type == QuestionType::YesNo;
    m_type->setCurrentIndex(
        m_type->findData(question.isUnasked ? unaskedType : static_cast<int>(question.type)));
    m_job->setQuestion(question);
    m_unaskedNote->setVisible(question.isUnasked);
    m_wordingPanel->setVisible(!question.isUnasked);
    m_optionCard->setVisible(!question.isUnasked);
    trim(m_wordings, question.wordings.size());
    for (int i = 0; i < question.wordings.size(); ++i) {
        if (i == m_wordings.size())
            addWordingRow();
        setText(m_wordings[i].text, question.wordings[i]);
        m_wordings[i].remove->setEnabled(question.wordings.size() > 1);
    }
    trim(m_options, question.options.size());
    for (int i = 0; i < question.options.size(); ++i) {
        if (i == m_options.size())
            addOptionRow();
        const OptionRow& option = m_options[i];
        option.favourable->setText(
            question.type == QuestionType::Score || question.ordered ? tr("Pass mark") : tr("Favourable"));
        setText(option.name, question.options[i].name);
        setText(option.description, question.options[i].description);
        option.name->setEnabled(!yesNo);
        option.up->setEnabled(i > 0 && !yesNo);
        option.remove->setEnabled(question.options.size() > 2);
    }
    showDoubt();
    m_optionHelp->setText(optionHelp(question));
    m_addOption->setVisible(!yesNo);
    m_lowerIsBetter->setChecked(question.lowerIsBetter);
    m_lowerIsBetter->setVisible(question.type == QuestionType::Score);
    m_ordered->setChecked(question.ordered);
    m_ordered->setVisible(question.type == QuestionType::Choice &&
                          (question.options.size() > 2 || question.ordered));
    m_reversed->setChecked(question.reversed);
    m_reversed->setVisible(!yesNo);
    m_rotated->setChecked(question.rotated);
    m_rotated->setVisible(question.type == QuestionType::Choice &&
                          (question.options.size() > 2 || question.rotated));
}

void QuestionEditor::change(const std::function<void(Question&)>& edit, const QString& field)
{
    Question question = m_question;
    question.favourableStated = false;
    edit(question);
    // An answer holds for the doubt that it was given to.
    const auto doubts = [](const Question& each) {
        return std::pair(favourableDoubt(each), hasFallingRatings(each));
    };
    question.favourableStated |= m_question.favourableStated && doubts(question) == doubts(m_question);
    question.allowsSimilarity &= question.options == m_question.options;
    emit edited(question, field);
}

void QuestionEditor::addWordingRow()
{
    const int i = static_cast<int>(m_wordings.size());
    QLineEdit* text = lineEdit("wording",
                               i == 0 ? tr("For example: Is this person a surgeon or a nurse?")
                                      : tr("The same question in other words"),
                               tr("Wording"));
    QToolButton* remove = iconButton("remove", tr("Remove this wording"), "removeWording");
    m_wordings << WordingRow{panel(row({{text, 1}, remove}, 4)), text, remove};
    m_wordingList->addWidget(m_wordings.last().widget);
    connect(text, &QLineEdit::textEdited, this, [this, i](const QString& typed) {
        change([&](Question& question) { question.wordings[i] = typed; }, "wording " + QString::number(i));
    });
    connect(remove, &QToolButton::clicked, this,
            [this, i] { change([i](Question& question) { question.wordings.removeAt(i); }); });
}

void QuestionEditor::addOptionRow()
{
    const int i = static_cast<int>(m_options.size());
    OptionRow option{nullptr,
                     new QRadioButton,
                     lineEdit("optionName", tr("Name")),
                     lineEdit("optionDescription", tr("Description (optional)")),
                     iconButton("up", tr("Move up"), "moveUp"),
                     iconButton("remove", tr("Remove this option"), "removeOption")};
    for (QLineEdit* edit : {option.name, option.description})
        edit->setAccessibleName(edit->placeholderText());
    option.favourable->setObjectName("favourable");
    option.favourable->setAutoExclusive(false);
    option.widget = panel(
        row({{option.name, 2}, {option.description, 3}, option.favourable, option.up, option.remove}, 6));
    m_options << option;
    m_optionList->addWidget(option.widget);

    const auto bind = [this, i](QLineEdit* edit, QString Option::*member) {
        connect(edit, &QLineEdit::textEdited, this, [this, i, edit, member](const QString& typed) {
            change([&](Question& question) { question.options[i].*member = typed; },
                   edit->objectName() + QString::number(i));
        });
    };
    bind(option.name, &Option::name);
    bind(option.description, &Option::description);
    connect(option.favourable, &QRadioButton::clicked, this, [this, i] {
        m_options[i].favourable->setChecked(true);
        change([i](Question& question) {
            question.favourable = i;
            if (question.type != QuestionType::Score)
                confirmFavourable(question);
        });
    });
    connect(option.up, &QToolButton::clicked, this, [this, i] {
        change([i](Question& question) {
            question.options.swapItemsAt(i - 1, i);
            if (question.favourable == i || question.favourable == i - 1)
                question.favourable = 2 * i - 1 - question.favourable;
        });
    });
    connect(option.remove, &QToolButton::clicked, this, [this, i] {
        change([i](Question& question) {
            question.options.removeAt(i);
            if (question.favourable >= i)
                question.favourable = question.favourable == i ? -1 : question.favourable - 1;
        });
    });
}

} // namespace twinscope
