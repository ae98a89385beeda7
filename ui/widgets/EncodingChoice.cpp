#include "widgets/EncodingChoice.h"

#include "tables/TableFile.h"
#include "widgets/Dialogs.h"

#include <QDialog>
#include <QFileInfo>

namespace twinscope {
namespace {

Choices encodingChoices()
{
    const QList<std::pair<QString, QString>> encodings{
        {EncodingChoice::tr("Western European"), "Windows-1252"},
        {EncodingChoice::tr("Central European"), "Windows-1250"},
        {EncodingChoice::tr("Baltic"), "Windows-1257"},
        {EncodingChoice::tr("Turkish"), "Windows-1254"},
        {EncodingChoice::tr("Greek"), "Windows-1253"},
        {EncodingChoice::tr("Cyrillic"), "Windows-1251"},
        {EncodingChoice::tr("Hebrew"), "Windows-1255"},
        {EncodingChoice::tr("Arabic"), "Windows-1256"},
        {EncodingChoice::tr("Vietnamese"), "Windows-1258"},
        {EncodingChoice::tr("Thai"), "Windows-874"},
        {EncodingChoice::tr("Simplified Chinese"), "GB18030"},
        {EncodingChoice::tr("Traditional Chinese"), "Big5"},
        {EncodingChoice::tr("Japanese"), "Shift_JIS"},
        {EncodingChoice::tr("Korean"), "Windows-949"},
        {EncodingChoice::tr("Western European"), "Macintosh"},
        {EncodingChoice::tr("Western European"), "IBM850"},
        {EncodingChoice::tr("Central European"), "ISO-8859-2"},
        {EncodingChoice::tr("Unicode"), "UTF-16LE"},
        {EncodingChoice::tr("Unicode"), "UTF-16BE"}};
    Choices choices{{EncodingChoice::tr("Choose…"), QString()}};
    for (const auto& [languages, name] : encodings) {
        if (isEncoding(name))
            choices.append({languages + " (" + name + ')', name});
    }
    return choices;
}

} // namespace

EncodingChoice::EncodingChoice(const QString& path)
    : m_encodings(comboBox("encoding", tr("Encoding"), encodingChoices()))
{
    m_encodings->setMinimumContentsLength(30);
    setLayout(column({card(column({label(tr("These lines have letters that depend on how the file was saved. "
                                            "Choose the encoding in which they read correctly."),
                                         "muted"),
                                   m_lines, row({tag(tr("Encoding")), m_encodings, Stretch()})},
                                  8))}));
    layout()->setContentsMargins({});
    hide();

    nameEncoding(path, {});
    connect(m_encodings, &QComboBox::activated, this, [this, path] {
        nameEncoding(path, m_encodings->currentData().toString());
        showExcerpts();
        emit chosen();
    });
    m_search.start([path](const Progress& progress) { return excerptsAt(path, progress); },
                   [this](const Result<QList<Excerpt>>& excerpts) {
                       // A file that cannot be read at all is reported by whatever reads it.
                       m_excerpts = excerpts ? *excerpts : QList<Excerpt>();
                       showExcerpts();
                       setVisible(!m_excerpts.isEmpty());
                       emit searched(!m_excerpts.isEmpty());
                   });
}

void EncodingChoice::showExcerpts()
{
    const QByteArray name =
        m_encodings->currentIndex() > 0 ? m_encodings->currentData().toByteArray() : "UTF-8";
    QStringList lines;
    for (const Excerpt& excerpt : std::as_const(m_excerpts)) {
        QString text = QStringDecoder(name.constData()).decode(excerpt.bytes);
        text = text.simplified();
        std::ranges::replace_if(
            text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar::ReplacementCharacter);
        const QString line = QString::number(excerpt.line);
        lines << (excerpt.file.isEmpty() ? tr("Line %1: %2").arg(line, text)
                                         : tr("%1, line %2: %3").arg(excerpt.file, line, text));
    }
    m_lines->setText(lines.join(u'\n'));
}

void chooseEncoding(QWidget* parent, const QString& path, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QDialog(parent);
    auto* choice = new EncodingChoice(path);
    QPushButton* accept = layOutDialog(dialog, EncodingChoice::tr("Choose an encoding"),
                                       column({label(QFileInfo(path).fileName(), "heading"), choice}),
                                       EncodingChoice::tr("Use this encoding"));
    accept->setEnabled(false);
    dialog->setMinimumWidth(720);
    QObject::connect(choice, &EncodingChoice::chosen, accept,
                     [accept, path] { accept->setEnabled(!namedEncoding(path).isEmpty()); });
    QObject::connect(choice, &EncodingChoice::searched, dialog, [dialog, path, chosen](bool needsChoice) {
        if (needsChoice)
            return dialog->open();
        dialog->deleteLater();
        chosen(path);
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [path, chosen] { chosen(path); });
}

} // namespace twinscope
