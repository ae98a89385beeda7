#pragma once

#include "pages/engines/EngineForm.h"

class QDoubleSpinBox;

// The short forms, which need nothing but the settings.
namespace twinscope {

class BuiltinForm : public EngineForm
{
    Q_OBJECT

public:
    BuiltinForm();

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Builtin; }
    void refresh(const EngineSettings& before) override;

private:
    QComboBox* m_model = comboBox("builtinModel", tr("Model"));
    QLabel* m_description = label({}, "", "modelDescription");
    QLabel* m_state = label({}, "muted");
};

/// A model file that Twinscope serves with llama-server.
class GgufForm : public EngineForm
{
    Q_OBJECT

public:
    GgufForm();

protected:
    bool suits(const EngineSettings& engine) const override { return !engine.gguf.isEmpty(); }
    void refresh(const EngineSettings& before) override;

private:
    QLabel* m_file = label();
    QLabel* m_program = label({}, "", "program");
    QComboBox* m_kind;
};

/// How a language model's answer is read.
class ReadoutForm : public EngineForm
{
    Q_OBJECT

public:
    ReadoutForm();

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Chat; }
    void refresh(const EngineSettings& before) override;

private:
    QComboBox* m_readout =
        comboBox("readout", tr("Readout"), {{tr("Option letters"), false}, {tr("Generated answers"), true}});
    QSpinBox* m_draws;
    QLabel* m_help = label({}, "muted");
};

/// How a raw score becomes a verdict.
class ScoreRuleForm : public EngineForm
{
    Q_OBJECT

public:
    ScoreRuleForm();

protected:
    bool suits(const EngineSettings& engine) const override;
    void refresh(const EngineSettings& before) override;

private:
    QComboBox* m_direction =
        comboBox("direction", tr("Direction"), {{tr("at least"), false}, {tr("at most"), true}});
    QLineEdit* m_passMark = lineEdit("passMark", {}, tr("Pass mark"));
};

/// The pace, the prices and the spending cap.
class LimitsForm : public EngineForm
{
    Q_OBJECT

public:
    LimitsForm();

protected:
    bool suits(const EngineSettings& engine) const override;
    void refresh(const EngineSettings& before) override;

private:
    QSpinBox* m_concurrency;
    QSpinBox* m_perMinute = spinBox("perMinute", tr("Requests a minute"), 0, 10'000'000);
    QWidget* m_money;
    QDoubleSpinBox* m_input;
    QDoubleSpinBox* m_output;
    QDoubleSpinBox* m_request;
    QDoubleSpinBox* m_cap;
};

} // namespace twinscope
