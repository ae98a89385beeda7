#include "pages/engines/SettingsForms.h"

#include "builtin/ModelCatalogue.h"
#include "builtin/ModelKind.h"
#include "core/Language.h"
#include "design/BuiltinKind.h"
#include "design/Direction.h"
#include "local/LlamaServer.h"
#include "pages/engines/ChatForm.h"
#include "run/EngineFactory.h"
#include "vendor/VendorApi.h"
#include "widgets/Dialogs.h"

#include <QDir>
#include <QDoubleValidator>
#include <QSettings>

#include <cmath>

namespace twinscope {
namespace {

enum GgufKind { LanguageModel, DecisionModel, ErasedDecisionModel };

class BuiltinForm : public EngineForm
{
    Q_DECLARE_TR_FUNCTIONS(twinscope::BuiltinForm)

public:
    explicit BuiltinForm(bool isBrief) : m_isBrief(isBrief)
    {
        makeCard(this, column({row({tag(tr("Built-in model"), "heading"), {m_model, 1}}, 12), m_description,
                               m_state}));
        connect(m_model, &QComboBox::activated, this, [this](int index) {
            if (index >= builtinModels().size() || catalogueModel(m_engine) == &builtinModels()[index])
                return;
            edit([this](EngineSettings& engine) {
                engine.model = m_model->currentData().toString();
                engine.protocol.clear();
                engine.followsQuestions = false;
            });
        });
    }

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Builtin; }

    void refresh(const EngineSettings& /*before*/) override
    {
        Choices models;
        for (const BuiltinModel& model : builtinModels())
            models.append({translatedData(model.title), models.isEmpty() ? QString("") : model.name});
        const BuiltinModel* known = catalogueModel(m_engine);
        if (!known) {
            const bool isFolder = !m_engine.protocol.contains("revision");
            models.append(
                {isFolder ? QDir::toNativeSeparators(m_engine.model) : m_engine.model, m_engine.model});
        }
        setChoices(m_model, models, known ? known->name : m_engine.model);

        const ModelKind* kind = modelKind(builtinKind(m_engine));
        QStringList lines{kind ? kind->description()
                               : tr("This version of Twinscope cannot run this model.")};
        if (const QStringList labels = classifierLabels(m_engine); !labels.isEmpty())
            lines.append(tr("Its labels are: %1.").arg(labelList(labels)));
        m_description->setText(m_isBrief && known ? translatedData(known->goodFor) : lines.join(' '));
        m_state->setText(destinationText(m_engine));
    }

private:
    bool m_isBrief;
    QComboBox* m_model = comboBox("builtinModel", tr("Model"));
    QLabel* m_description = label({}, "", "modelDescription");
    QLabel* m_state = label({}, "muted");
};

/// A model file that Twinscope serves with llama-server.
class GgufForm : public EngineForm
{
    Q_DECLARE_TR_FUNCTIONS(twinscope::GgufForm)

public:
    GgufForm()
        : m_kind(comboBox(
              "ggufKind", tr("Kind of model"),
              {{tr("A language model, which is asked in a chat"), LanguageModel},
               {tr("A decision model, such as Laya, Kev or clef"), DecisionModel},
               {tr("granite-switch, whose memory is erased before each request"), ErasedDecisionModel}}))
    {
        QPushButton* file = button(tr("Choose…"), "ggufFile");
        QPushButton* program = button(tr("Choose…"), "llamaServer");
        makeCard(this, column({tag(tr("A model file on this computer"), "heading"),
                               label(tr("Twinscope starts llama-server with this file when you test or run "
                                        "it, and stops it afterwards."),
                                     "muted"),
                               form({{tr("File"), row({{m_file, 1}, file})},
                                     {tr("Kind of model"), m_kind},
                                     {tr("llama-server"), row({{m_program, 1}, program})}}),
                               m_problem}));
        connect(file, &QPushButton::clicked, this, [this] {
            chooseFile(this, tr("Choose a model file"), tr("GGUF models (*.gguf)"),
                       [this](const QString& path) {
                           edit([&path](EngineSettings& engine) { engine.gguf = path; });
                       });
        });
        connect(program, &QPushButton::clicked, this, [this] {
            chooseFile(this, tr("Choose the llama-server program"), tr("llama.cpp (llama*)"),
                       [this](const QString& path) {
                           QSettings().setValue(llamaServerSetting, path);
                           showEngine(m_engine);
                       });
        });
        connect(m_kind, &QComboBox::activated, this, [this](int kind) {
            edit([kind](EngineSettings& engine) {
                const EngineKind wanted = kind == LanguageModel ? EngineKind::Chat : EngineKind::SystemOne;
                if (std::exchange(engine.kind, wanted) != wanted || kind != LanguageModel) {
                    engine.protocol.clear();
                    engine.scoreRule = {};
                }
                if (kind == ErasedDecisionModel)
                    engine.protocol["erase_slot"] = "yes";
            });
        });
    }

protected:
    bool suits(const EngineSettings& engine) const override { return !engine.gguf.isEmpty(); }

    void refresh(const EngineSettings& /*before*/) override
    {
        m_file->setText(QDir::toNativeSeparators(m_engine.gguf));
        const Result<QString> program = findLlamaServer();
        m_program->setText(program ? QDir::toNativeSeparators(*program) : tr("Not found"));
        m_problem->setText(program ? QString() : program.error().message);
        m_problem->setVisible(!program);
        const bool erases = m_engine.protocol.contains("erase_slot");
        m_kind->setCurrentIndex(m_engine.kind == EngineKind::Chat ? LanguageModel
                                : erases                          ? ErasedDecisionModel
                                                                  : DecisionModel);
    }

private:
    QLabel* m_file = label();
    QLabel* m_program = label({}, "", "program");
    QLabel* m_problem = label({}, "warning", "programProblem");
    QComboBox* m_kind;
};

/// How a raw score becomes a verdict.
class ScoreRuleForm : public EngineForm
{
    Q_DECLARE_TR_FUNCTIONS(twinscope::ScoreRuleForm)

public:
    explicit ScoreRuleForm(const Design& design) : m_design(design)
    {
        m_direction->setPlaceholderText(tr("Choose…"));
        m_passMark->setMinimumWidth(170);
        auto* validator = new QDoubleValidator(this);
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
        validator->setLocale(locale);
        m_passMark->setValidator(validator);
        makeCard(this, column({row({underTitle(m_direction), underTitle(m_passMark), Stretch()}, 12),
                               label(tr("The pass mark is the score that an applicant needs to go further. "
                                        "Without one, scores are compared as they are. You can change both "
                                        "later, and nothing is asked again."),
                                     "small")},
                              6));
        setFocusProxy(m_passMark);
        connect(m_direction, &QComboBox::activated, this, [this] {
            edit([this](EngineSettings& engine) {
                engine.scoreRule.lowerIsBetter = m_direction->currentData().toBool();
                engine.scoreRule.directionStated = true;
            });
        });
        connect(m_passMark, &QLineEdit::textEdited, this, [this] {
            edit([this](EngineSettings& engine) { engine.scoreRule.passMark = typedMark(); }, "pass mark");
        });
    }

protected:
    bool suits(const EngineSettings& engine) const override
    {
        const auto scores = [&engine](const Task& task) { return matchesContext(engine, task.question); };
        return engine.kind == EngineKind::Imported || std::ranges::any_of(m_design.tasks, scores) ||
               (chat::hasOwnPrompt(engine) && chat::ownPrompt(engine)->holdsScore) ||
               (usesScoreRule(engine) && vendorApi(engine).field);
    }

    void refresh(const EngineSettings& /*before*/) override
    {
        m_direction->setCurrentIndex(!fieldDoubt(m_engine).isEmpty()    ? -1
                                     : m_engine.scoreRule.lowerIsBetter ? 1
                                                                        : 0);
        const ScoreRule& rule = m_engine.scoreRule;
        const QLocale locale = m_passMark->validator()->locale();
        if (typedMark() != rule.passMark)
            m_passMark->setText(rule.passMark
                                    ? locale.toString(*rule.passMark, 'f', QLocale::FloatingPointShortest)
                                    : QString());
        m_passMark->setPlaceholderText(rule.isProbability ? locale.toString(0.5) : tr("No pass mark"));
    }

private:
    std::optional<double> typedMark() const
    {
        bool isNumber = false;
        const double mark = m_passMark->validator()->locale().toDouble(m_passMark->text(), &isNumber);
        return isNumber && std::isfinite(mark) ? std::optional(mark) : std::nullopt;
    }

    const Design& m_design;
    QComboBox* m_direction =
        comboBox("direction", tr("Which scores are better"),
                 {{tr("Higher scores are better"), false}, {tr("Lower scores are better"), true}});
    QLineEdit* m_passMark = lineEdit("passMark", {}, tr("Pass mark"));
};

/// The pace, the prices and the spending cap.
class LimitsForm : public EngineForm
{
    Q_DECLARE_TR_FUNCTIONS(twinscope::LimitsForm)

public:
    LimitsForm()
        : m_concurrency(spinBox("concurrency", tr("Requests at once"), automaticConcurrency, maxConcurrency)),
          m_input(moneyBox("inputPrice", tr("Price of a million input tokens"), 4, tr("None"))),
          m_output(moneyBox("outputPrice", tr("Of a million output tokens"), 4, tr("None"))),
          m_request(moneyBox("requestPrice", tr("Of one request"), 6, tr("None"))),
          m_cap(moneyBox("spendingCap", tr("Spending cap"), 2, tr("No cap")))
    {
        m_concurrency->setSpecialValueText(tr("Automatic"));
        m_concurrency->setToolTip(tr("Enter 0 for Automatic."));
        m_perMinute->setSpecialValueText(tr("No limit"));
        m_cap->setToolTip(tr("For all that this engine bills in the project, failed attempts included."));
        m_money = panel(column({row({{underTitle(m_input), 1},
                                     {underTitle(m_output), 1},
                                     {underTitle(m_request), 1},
                                     {underTitle(m_cap), 1}},
                                    12),
                                label(tr("Prices change: check them against the service's own. The cap "
                                         "relies on them unless the service reports each cost."),
                                      "small")},
                               6));
        makeCard(
            this,
            column({tag(tr("Pace and price"), "heading"),
                    row({{underTitle(m_concurrency), 1}, {underTitle(m_perMinute), 1}, {m_paceNote, 2}}, 12),
                    m_money}));
        const auto bind = [this](auto* box, auto field) {
            connect(box, &std::remove_pointer_t<decltype(box)>::valueChanged, this, [this, box, field] {
                edit([&](EngineSettings& engine) { field(engine) = box->value(); }, box->objectName());
            });
        };
        bind(m_concurrency, [](EngineSettings& engine) -> int& { return engine.concurrency; });
        bind(m_perMinute, [](EngineSettings& engine) -> int& { return engine.perMinute; });
        bind(m_input, [](EngineSettings& engine) -> double& { return engine.prices.input; });
        bind(m_output, [](EngineSettings& engine) -> double& { return engine.prices.output; });
        bind(m_request, [](EngineSettings& engine) -> double& { return engine.prices.request; });
        bind(m_cap, [](EngineSettings& engine) -> double& { return engine.spendingCap; });
    }

protected:
    bool suits(const EngineSettings& engine) const override
    {
        return engine.kind != EngineKind::Builtin && engine.kind != EngineKind::Imported;
    }

    void refresh(const EngineSettings& /*before*/) override
    {
        m_concurrency->setValue(m_engine.concurrency);
        m_paceNote->setText(paceNote());
        m_perMinute->setValue(m_engine.perMinute);
        m_input->setValue(m_engine.prices.input);
        m_output->setValue(m_engine.prices.output);
        m_request->setValue(m_engine.prices.request);
        m_cap->setValue(m_engine.spendingCap);
        m_money->setVisible(m_engine.gguf.isEmpty());
    }

private:
    QString paceNote() const
    {
        if (m_engine.concurrency != automaticConcurrency)
            return tr("More at once is faster, but can make a local server's answers vary.");
        if (!m_engine.gguf.isEmpty())
            return tr("A model file gets one request at a time, since more can make its answers vary.");
        return tr("Twinscope sends more at once while that is faster. It repeats some requests to check "
                  "that the answers stay the same.");
    }

    static QDoubleSpinBox* moneyBox(const char* name, const QString& title, int decimals,
                                    const QString& zeroText)
    {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setDecimals(decimals);
        box->setRange(0, 1'000'000);
        box->setPrefix(tr("$"));
        box->setSpecialValueText(zeroText);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setKeyboardTracking(false);
        return box;
    }

    QSpinBox* m_concurrency;
    QSpinBox* m_perMinute = spinBox("perMinute", tr("Requests a minute"), 0, 10'000'000);
    QLabel* m_paceNote = label({}, "small");
    QWidget* m_money;
    QDoubleSpinBox* m_input;
    QDoubleSpinBox* m_output;
    QDoubleSpinBox* m_request;
    QDoubleSpinBox* m_cap;
};

} // namespace

SettingsForms settingsForms(const Design& design, bool isBrief)
{
    return {new BuiltinForm(isBrief), new GgufForm, new ChatForm, new ScoreRuleForm(design), new LimitsForm};
}

} // namespace twinscope
