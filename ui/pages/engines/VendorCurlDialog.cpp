#include "pages/engines/VendorCurlDialog.h"

#include "widgets/Dialogs.h"

#include <QFontDatabase>
#include <QUrl>

namespace twinscope {

QString pointerTitle(const QString& pointer)
{
    QStringList steps = pointer.mid(1).split(u'/');
    return steps.replaceInStrings("~1", "/").replaceInStrings("~0", "~").join(QStringLiteral(" › "));
}

VendorCurlDialog::VendorCurlDialog(QWidget* parent, const QString& command) : QDialog(parent)
{
    m_command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_command->setPlaceholderText(
        "curl https://api.example.com/score -H \"X-API-Key: …\" -d '{\"text\": \"…\"}'");
    m_choices = panel(form({{m_text->accessibleName(), m_text}, {m_context->accessibleName(), m_context}}));
    m_accept = layOutDialog(
        this, tr("Paste a curl example"),
        column(
            {label(
                 tr("Most vendors’ manuals show a request that starts with the word “curl”. Paste all of it "
                    "here. Twinscope only reads it, and sends nothing yet."),
                 "muted"),
             {m_command, 1},
             m_summary,
             m_choices}),
        tr("Fill in the form"));
    connect(m_command, &QPlainTextEdit::textChanged, this, &VendorCurlDialog::read);
    for (const QComboBox* box : {m_text, m_context})
        connect(box, &QComboBox::activated, this, &VendorCurlDialog::showChoice);
    resize(720, 520);
    m_command->setPlainText(command);
    read();
    m_command->setFocus();
}

EngineSettings VendorCurlDialog::appliedTo(const EngineSettings& engine) const
{
    return m_example->appliedTo(engine, m_text->currentData().toString(),
                                m_context->currentData().toString());
}

void VendorCurlDialog::read()
{
    m_example = readCurlExample(m_command->toPlainText());
    m_choices->setVisible(static_cast<bool>(m_example));
    if (!m_example) {
        m_accept->setEnabled(false);
        const bool isBlank = m_command->toPlainText().trimmed().isEmpty();
        return setNote(m_summary, isBlank ? QString() : m_example.error().message, "warning");
    }
    Choices fields;
    for (const CurlExample::Field& field : std::as_const(m_example->fields))
        fields.append({tr("%1: %2").arg(pointerTitle(field.pointer), field.value.simplified().left(50)),
                       field.pointer});
    setChoices(m_text, fields, m_example->textField);
    fields.prepend({tr("Nothing"), QStringLiteral("")});
    setChoices(m_context, fields, m_example->contextField);
    showChoice();
}

void VendorCurlDialog::showChoice()
{
    const bool clashes = m_text->currentData() == m_context->currentData();
    m_accept->setEnabled(!clashes);
    if (clashes)
        return setNote(m_summary, tr("Choose different fields for the texts and the job description."),
                       "warning");
    const CurlExample& example = *m_example;
    QStringList sentences{tr("The texts will be sent to %1.").arg(QUrl(example.settings.address).host())};
    if (!example.key.isEmpty())
        sentences << tr("The example’s key goes into the field “Key”, and is never saved in the project.");
    else if (example.wantsKey)
        sentences << tr("The example only shows where the key goes. Enter yours under “Key” afterwards.");
    if (!example.variables.isEmpty())
        sentences << tr("Replace these by your own values, here or afterwards: %1.")
                         .arg(example.variables.join(", "));
    setNote(m_summary, sentences.join(u' '), example.variables.isEmpty() ? "note" : "warning");
}

} // namespace twinscope
