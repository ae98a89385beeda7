#include "widgets/Dialogs.h"

#include "core/Tr.h"
#include "widgets/Parts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>

namespace twinscope {
namespace {

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                        QMessageBox::StandardButton closer)
{
    auto* box = new QMessageBox(icon, Tr::tr("Twinscope"), {}, closer, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter,
                        const std::function<void(const QString&)>& chosen)
{
    // Qt remembers a folder that was browsed to, but not one that was typed with the name.
    static QString lastFolder;
    auto* dialog = new QFileDialog(parent, title, lastFolder, filter);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [](const QString& path) { lastFolder = QFileInfo(path).path() + u'/'; });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

QPushButton* layOutDialog(QDialog* dialog, const QString& title, QLayout* content, const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox;
    QPushButton* accept = button(acceptText, "accept", "primary");
    buttons->addButton(button(Tr::tr("Cancel"), "cancel"), QDialogButtonBox::RejectRole);
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLayout(column({{content, 1}, buttons}, 14));
    dialog->layout()->setContentsMargins(20, 18, 20, 16);
    accept->setDefault(true);
    return accept;
}

QPushButton* openDialog(QWidget* parent, const QString& title, QLayout* content, const QString& acceptText,
                        QSize size, const std::function<void()>& accepted)
{
    auto* dialog = new QDialog(parent);
    QPushButton* accept = layOutDialog(dialog, title, content, acceptText);
    QObject::connect(dialog, &QDialog::accepted, parent, accepted);
    dialog->resize(size);
    dialog->open();
    return accept;
}

void showError(QWidget* parent, const Error& error)
{
    if (error.kind == ErrorKind::Cancelled)
        return;
    for (const QMessageBox* shown : parent->window()->findChildren<QMessageBox*>()) {
        if (shown->isVisible() && shown->text() == error.message)
            return;
    }
    messageBox(parent, QMessageBox::Warning, error.message, QMessageBox::Ok)->open();
}

void showInformation(QWidget* parent, const QString& text)
{
    messageBox(parent, QMessageBox::Information, text, QMessageBox::Ok)->open();
}

void chooseFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, filter + ";;" + Tr::tr("All files (*)"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                   bool mayReplace, const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !mayReplace);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    dialog->open();
}

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& confirmed)
{
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    QPushButton* accept = button(yes, "accept", "primary");
    box->addButton(accept, QMessageBox::AcceptRole);
    QObject::connect(accept, &QPushButton::clicked, parent, confirmed, Qt::QueuedConnection);
    box->open();
}

} // namespace twinscope
