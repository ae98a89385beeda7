#include "pages/report/ReportForm.h"

#include "report/Logo.h"
#include "widgets/Dialogs.h"

#include <QValidator>

#include <utility>

namespace twinscope {
namespace {

/// Empty for 0, with `unset` as its placeholder.
class CountBox : public QSpinBox
{
public:
    CountBox(const char* name, const QString& unset, int maximum)
    {
        setObjectName(name);
        setRange(0, maximum);
        setGroupSeparatorShown(true);
        setButtonSymbols(NoButtons);
        lineEdit()->setPlaceholderText(unset);
    }

protected:
    QString textFromValue(int value) const override
    {
        return value == 0 ? QString() : QSpinBox::textFromValue(value);
    }
    int valueFromText(const QString& text) const override
    {
        return text.isEmpty() ? 0 : QSpinBox::valueFromText(text);
    }

    QValidator::State validate(QString& text, int& position) const override
    {
        return text.isEmpty() ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }
};

} // namespace

ReportForm::ReportForm()
    : m_title(lineEdit("reportTitle", standardReportTitle())),
      m_volume(new CountBox("yearlyVolume", tr("Not given"), maxYearlyVolume)),
      m_top(new CountBox("shortlistTop", tr("A quarter of all"), maxShortlistTop)),
      m_paper(comboBox(
          "paper", tr("Paper"),
          {{tr("A4"), static_cast<int>(Paper::A4)}, {tr("US Letter"), static_cast<int>(Paper::Letter)}}))
{
    m_remarks->setPlaceholderText(tr("Your remarks, such as why the audit was made and what you recommend"));
    m_remarks->setFixedHeight(84);
    m_volume->setToolTip(plainTip(tr("How many people the model judges in a year. The first page then says "
                                     "how many of them the findings would touch.")));
    m_texts->setToolTip(
        plainTip(tr("Starred cases then appear with their texts, which may identify people.")));

    const auto chosen = [this] { readFields({}); };
    const auto typedIn = [this](const QWidget* field) {
        return [this, field] { readFields(field->objectName()); };
    };
    QBoxLayout* sections = column({}, 6);
    for (const ReportPart& part : reportParts()) {
        auto* box = new QCheckBox(QString(part.title).replace('&', "&&"));
        box->setObjectName("section." + part.name);
        box->setEnabled(!part.required);
        if (part.required)
            box->setToolTip(plainTip(tr("The rest of the report would mislead without this section.")));
        box->hide();
        sections->addWidget(box);
        m_sections.append({part.name, box});
        connect(box, &QCheckBox::toggled, this, chosen);
    }
    m_full->setToolTip(
        plainTip(tr("Every figure with its interval, the method and the hashes, for an auditor "
                    "or an expert. Without it, the report has at most six pages.")));
    setLayout(column({form({{tr("Title"), m_title},
                            {tr("Prepared by"), m_reviewer},
                            {tr("Period covered"), m_period},
                            {tr("Logo"), row({m_chooseLogo, m_removeLogo, Stretch()})},
                            {tr("People a year"), m_volume},
                            {tr("Shortlist places"), m_top},
                            {tr("Paper"), m_paper}}),
                      m_remarks, m_texts, m_full, tag(tr("Sections"), "heading"), sections, Stretch()}));
    connect(m_chooseLogo, &QPushButton::clicked, this, &ReportForm::chooseLogo);
    connect(m_removeLogo, &QPushButton::clicked, this, [this] { useLogo({}); });
    connect(m_full, &QCheckBox::toggled, this, chosen);
    for (const QLineEdit* edit : {m_title, m_reviewer, m_period})
        connect(edit, &QLineEdit::textChanged, this, typedIn(edit));
    for (const QSpinBox* box : {m_volume, m_top})
        connect(box, &QSpinBox::valueChanged, this, typedIn(box));
    connect(m_remarks, &QPlainTextEdit::textChanged, this, typedIn(m_remarks));
    connect(m_paper, &QComboBox::activated, this, chosen);
    connect(m_texts, &QCheckBox::toggled, this, chosen);
}

void ReportForm::setSettings(const ReportSettings& settings)
{
    m_given = settings;
    m_filling = true;
    // A field that already says so is left alone, or its cursor would jump.
    setText(m_title, settings.title);
    setText(m_reviewer, settings.reviewer);
    setText(m_period, settings.period);
    m_chooseLogo->setText(settings.logo.isEmpty() ? tr("Choose…") : tr("Replace…"));
    m_removeLogo->setVisible(!settings.logo.isEmpty());
    m_full->setChecked(settings.full);
    if (m_remarks->toPlainText() != settings.remarks)
        m_remarks->setPlainText(settings.remarks);
    for (const auto& [box, count] :
         {std::pair(m_volume, settings.yearlyVolume), std::pair(m_top, settings.shortlistTop)}) {
        if (box->value() != count)
            box->setValue(count);
    }
    m_paper->setCurrentIndex(m_paper->findData(static_cast<int>(settings.paper)));
    m_texts->setChecked(settings.withTexts);
    for (const auto& [name, box] : std::as_const(m_sections))
        box->setChecked(!box->isEnabled() || !settings.leftOut.contains(name));
    m_filling = false;
    showSections();
}

void ReportForm::offer(const ReportMaterial& material)
{
    m_shortParts.clear();
    m_allParts.clear();
    for (const ReportMaterial::Written& part : material.parts) {
        if (part.hasText())
            m_allParts << part.name;
        if (!part.contribution.brief.isEmpty())
            m_shortParts << part.name;
    }
    showSections();
}

int ReportForm::neededWidth() const
{
    int width = 0;
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        width = std::max(width, box->sizeHint().width());
    return width;
}

void ReportForm::showSections()
{
    // The report names what was left out, so that can always be ticked again.
    for (const auto& [name, box] : std::as_const(m_sections))
        box->setVisible((m_given.full || !box->isChecked() ? m_allParts : m_shortParts).contains(name));
}

void ReportForm::chooseLogo()
{
    chooseFile(this, tr("Choose a logo"), tr("Pictures (*.png *.jpg *.jpeg *.svg)"),
               [this](const QString& path) {
                   m_logoJob.start([path](const Progress&) { return readLogo(path); },
                                   [this](const Result<QByteArray>& logo) {
                                       logo ? useLogo(*logo) : showError(this, logo.error());
                                   });
               });
}

void ReportForm::useLogo(const QByteArray& logo)
{
    m_given.logo = logo;
    readFields({});
}

void ReportForm::readFields(const QString& typedIn)
{
    if (m_filling)
        return;
    ReportSettings settings = m_given;
    settings.title = m_title->text();
    settings.reviewer = m_reviewer->text();
    settings.period = m_period->text();
    settings.remarks = m_remarks->toPlainText();
    settings.full = m_full->isChecked();
    settings.yearlyVolume = m_volume->value();
    settings.withTexts = m_texts->isChecked();
    settings.paper = static_cast<Paper>(m_paper->currentData().toInt());
    settings.shortlistTop = m_top->value();
    settings.leftOut.clear();
    for (const auto& [name, box] : std::as_const(m_sections)) {
        if (!box->isChecked())
            settings.leftOut << name;
    }
    emit edited(settings, typedIn);
}

} // namespace twinscope
