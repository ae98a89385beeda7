#include "pages/engines/ChatForm.h"

#include "chat/ChatEngine.h"

namespace twinscope {
namespace {

/// Shows the placeholders in use. In English, because it is the model that reads it.
const chat::OwnPrompt examplePrompt{.prompt = "Job description:\n{context}\n\nRésumé:\n{text}\n\nRate the "
                                              "fit from 1 to 10. Reply with the number only.",
                                    .holdsScore = true};

/// These two leave the cursor alone if the content is already there.
void showMessage(QPlainTextEdit* edit, const QString& message)
{
    if (edit->toPlainText() != message)
        edit->setPlainText(message);
}

void showWords(QLineEdit* edit, const QStringList& words)
{
    if (chat::wordsIn(edit->text()) != words)
        edit->setText(words.join(", "));
}

} // namespace

ChatForm::ChatForm()
    : m_readout(comboBox("readout", tr("Readout"),
                         {{tr("Option letters"), Letters},
                          {tr("Generated answers"), Generated},
                          {tr("The company’s own prompt"), Own}})),
      m_draws(spinBox("draws", tr("Answers for each request"), 1, ChatEngine::maxDraws)),
      m_effortPart(panel(row({{underTitle(m_effort), 1}, Stretch()}, 12))), m_ownPart(makeOwnPart())
{
    m_draws->setSuffix(tr(" for each request"));
    m_system->setPlaceholderText(tr("None"));
    m_system->setFixedHeight(64);
    makeCard(this, column({row({tag(tr("Readout"), "heading"), m_readout, m_draws, Stretch()}, 12), m_help,
                           underTitle(m_system), m_ownPart, m_effortPart, m_problem}));
    connect(m_readout, &QComboBox::activated, this, &ChatForm::takeWay);
    connect(m_draws, &QSpinBox::valueChanged, this, &ChatForm::takeDraws);
    connect(m_effort, &QComboBox::activated, this,
            [this] { takeSetting("effort", m_effort->currentData().toString()); });
    connect(m_system, &QPlainTextEdit::textChanged, this,
            [this] { takeSetting("system", m_system->toPlainText(), "system"); });
}

QWidget* ChatForm::makeOwnPart()
{
    m_prompt->setFixedHeight(150);
    const QList<std::pair<QString, QString>> placeholders{{"{text}", tr("The text to be judged.")},
                                                          {"{context}", tr("The job description.")},
                                                          {"{question}", tr("The wording of your question.")},
                                                          {"{options}", tr("The names of your options.")}};
    QLayout* inserts = insertLinks(m_prompt, "insertInPrompt", placeholders);

    connect(m_prompt, &QPlainTextEdit::textChanged, this, [this] { takeOwnPrompt("prompt"); });
    connect(m_holds, &QComboBox::activated, this, [this] { takeOwnPrompt(); });
    for (QLineEdit* edit : {m_field, m_favourable, m_unfavourable})
        connect(edit, &QLineEdit::textEdited, this, [this, edit] { takeOwnPrompt(edit->objectName()); });
    m_verdicts =
        panel(column({row({{underTitle(m_favourable), 1}, {underTitle(m_unfavourable), 1}}, 12),
                      label(tr("The words that the model answers with, separated by commas. Leave both "
                               "empty if it names one of your question’s options."),
                            "small")},
                     6));
    return panel(column({underTitle(m_prompt), inserts,
                         row({{underTitle(m_holds), 1}, {underTitle(m_field), 1}}, 12), m_verdicts},
                        8));
}

void ChatForm::refresh(const EngineSettings& before)
{
    const std::optional<chat::OwnPrompt> own = chat::ownPrompt(m_engine);
    const Way way = own ? Own : chat::readoutOf(m_engine) == chat::Readout::Generated ? Generated : Letters;
    m_readout->setCurrentIndex(way);
    m_draws->setValue(requestsPerAnswer(m_engine));
    m_draws->setVisible(way != Letters);
    const QStringList help{tr("The options are lettered, and the model's probability for each letter is "
                              "read. The server must offer “logprobs”."),
                           tr("The model answers several times, and the shares of its answers are used. This "
                              "is coarser and dearer, but works with any server."),
                           tr("The model is asked as the company asks it. Paste its system message and its "
                              "prompt, and put {text} where the résumé goes.")};
    m_help->setText(help[way]);

    showMessage(m_system, m_engine.protocol.value("system"));
    // Under another readout the fields keep the prompt, so that a look at that one does not lose it.
    if (own || before.id != m_engine.id)
        showOwnPrompt(own.value_or(examplePrompt));
    m_ownPart->setVisible(way == Own);
    m_verdicts->setVisible(own && !own->holdsScore);
    showEfforts(way);
    setNote(m_problem, ChatEngine::settingsProblem(m_engine));
}

void ChatForm::showOwnPrompt(const chat::OwnPrompt& own)
{
    showMessage(m_prompt, own.prompt);
    m_holds->setCurrentIndex(m_holds->findData(own.holdsScore));
    if (chat::pointerTo(m_field->text()) != own.field)
        m_field->setText(own.field);
    if (!own.holdsScore) {
        showWords(m_favourable, own.favourable);
        showWords(m_unfavourable, own.unfavourable);
    }
}

void ChatForm::showEfforts(Way way)
{
    Choices choices{{tr("The model’s own default"), way == Own ? QString("") : chat::modelsEffort}};
    if (way != Own)
        choices.prepend({tr("As little as the model allows"), QString("")});
    // Not translated: these are what the company's settings call them.
    setChoices(m_effort, nameChoices(choices, chat::efforts), m_engine.protocol.value("effort", ""));
    m_effortPart->setVisible(way != Letters || m_engine.protocol.contains("effort"));
}

chat::OwnPrompt ChatForm::shownPrompt() const
{
    return {m_prompt->toPlainText(), m_holds->currentData().toBool(), chat::pointerTo(m_field->text()),
            chat::wordsIn(m_favourable->text()), chat::wordsIn(m_unfavourable->text())};
}

void ChatForm::takeWay()
{
    const auto way = static_cast<Way>(m_readout->currentIndex());
    edit([&](EngineSettings& engine) {
        if (way == Own && chat::hasOwnPrompt(engine))
            return;
        const bool wasGenerated =
            !chat::hasOwnPrompt(engine) && chat::readoutOf(engine) == chat::Readout::Generated;
        engine = chat::withOwnPrompt(engine, way == Own ? std::optional(shownPrompt()) : std::nullopt);
        if (way != Generated || !wasGenerated)
            chat::setDraws(engine, way == Generated ? std::optional(defaultDraws) : std::nullopt);
        if (way == Letters || (way == Own && engine.protocol.value("effort") == chat::modelsEffort))
            engine.protocol.remove("effort");
    });
}

void ChatForm::takeDraws()
{
    edit([this](EngineSettings& engine) { chat::setDraws(engine, m_draws->value()); });
}

void ChatForm::takeOwnPrompt(const QString& field)
{
    edit([this](EngineSettings& engine) { engine = chat::withOwnPrompt(engine, shownPrompt()); }, field);
}

void ChatForm::takeSetting(const QString& key, const QString& value, const QString& field)
{
    edit(
        [&](EngineSettings& engine) {
            engine.protocol.remove(key);
            if (!value.isEmpty())
                engine.protocol[key] = value;
        },
        field);
}

} // namespace twinscope
