#include "pages/engines/TestForm.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "run/EngineTest.h"
#include "workspace/Workspace.h"

namespace twinscope {
namespace {

QString answerText(const Request& request, const Answer& answer, const ScoreRule& rule)
{
    QString said =
        TestForm::tr("with the score %1").arg(QLocale().toString(answer.score.value_or(0), 'g', 8));
    if (rule.isVerdict && answer.score && !answer.verdict)
        said = rule.passes(*answer.score) == true ? TestForm::tr("favourably") : TestForm::tr("unfavourably");
    if (answer.verdict) {
        said = TestForm::tr("“%1”").arg(request.prompt.options.at(*answer.verdict).name);
        if (!answer.probabilities.empty())
            said = TestForm::tr("%1 (%2)").arg(said, percentText(answer.probabilities.at(*answer.verdict)));
    }
    QStringList given{request.text, request.prompt.wording, shortened(request.prompt.context)};
    given.removeAll(QString());
    QStringList lines{TestForm::tr("It works. Given %1, it answered %2 in %3 ms.")
                          .arg(quotedList(given), said, countText(qRound(answer.latencyMs)))};
    if (!answer.reply.isEmpty())
        lines << TestForm::tr("Its reply: “%1”").arg(answer.reply.simplified().left(300));
    if (answer.mass) {
        lines << (*answer.mass < lowMass
                      ? TestForm::tr("The option letters had only %1 of the model's probability, so "
                                     "generated answers may suit it better.")
                      : TestForm::tr("The option letters had %1 of the model's probability."))
                     .arg(percentText(*answer.mass));
    }
    if (!answer.modelVersion.isEmpty())
        lines << TestForm::tr("Model version: %1").arg(answer.modelVersion);
    return lines.join('\n');
}

} // namespace

TestForm::TestForm(Workspace& workspace, std::function<bool()> takeFields) : m_workspace(workspace)
{
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    makeCard(this,
             column({row({m_button,
                          {label(tr("Asks one harmless question. None of your texts is sent."), "muted"), 1}},
                         12),
                     m_progress, m_result}));
    end({}, "note");
    connect(m_button, &QPushButton::clicked, this, [this, takeFields = std::move(takeFields)] {
        if (m_test || !takeFields())
            return end({}, "note");
        m_workspace.keys().find(m_engine, this, [this, address = m_engine.address](const QString& key) {
            if (address == m_engine.address) // The keychain may have taken its time.
                start(key);
        });
    });
}

void TestForm::refresh(const EngineSettings& before)
{
    if (before.id != m_engine.id || engineTarget(before) != engineTarget(m_engine))
        end({}, "note");
}

void TestForm::start(const QString& key)
{
    if (const QString problem = engineProblem(m_engine); !problem.isEmpty())
        return end(problem, "warning");
    end(tr("Asking…"), "note");
    const Request request = testRequest(m_workspace.design(), m_engine);
    m_test = new EngineTest(engineFactory(m_engine, key), request, this);
    m_tested = m_engine;
    m_button->setText(tr("Cancel"));
    setProgress(m_progress, 0, 0);
    m_progress->show();
    connect(m_test, &EngineTest::starting, this, [this](const QString& step, qint64 done, qint64 total) {
        m_result->setText(statusText({RunStatus::Starting, step, done, total}));
        setProgress(m_progress, done, total);
    });
    connect(m_test, &EngineTest::failed, this, [this](const Error& error) { end(error.message, "warning"); });
    connect(m_test, &EngineTest::answered, this, [this, request](const Answer& answer) {
        end(answerText(request, answer, m_engine.scoreRule), "note");
        emit answered();
    });
}

void TestForm::end(const QString& result, const char* role)
{
    if (m_test) {
        keepCharges(m_workspace, m_tested, m_test->takeCharges());
        m_test->disconnect(this);
        m_test->deleteLater();
        m_test.clear();
    }
    m_button->setText(tr("Test"));
    m_progress->hide();
    setNote(m_result, result, role);
}

} // namespace twinscope
