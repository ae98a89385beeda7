#include "widgets/TableChoice.h"

#include "tables/TableFile.h"
#include "widgets/Dialogs.h"
#include "widgets/EncodingChoice.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

#include <QDialog>
#include <QFileInfo>

namespace twinscope {

void chooseSheet(QWidget* parent, const QString& path, const std::function<void(const QString&)>& chosen)
{
    auto* job = new Job(parent);
    const auto ask = [job, parent, path, chosen](const Result<QStringList>& sheets) {
        job->deleteLater();
        if (!sheets)
            return showError(parent, sheets.error());
        if (sheets->size() < 2)
            return chooseEncoding(parent, path, chosen);
        auto* dialog = new QDialog(parent);
        QComboBox* box = comboBox("sheet", Tr::tr("Sheet"));
        box->addItems(*sheets);
        layOutDialog(dialog, Tr::tr("Choose a sheet"),
                     column({label(Tr::tr("“%1” has several sheets. Which holds the table?")
                                       .arg(QFileInfo(path).fileName())),
                             box}),
                     Tr::tr("Use this sheet"));
        dialog->setMinimumWidth(420);
        QObject::connect(dialog, &QDialog::accepted, parent,
                         [box, path, chosen] { chosen(sheetPath(path, box->currentText())); });
        dialog->open();
    };
    job->start([path](const Progress& progress) { return sheetsOf(path, progress); }, ask);
}

void chooseTable(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen)
{
    chooseFile(parent, title, Tr::tr("Tables (%1)").arg(tableFilePatterns()),
               [parent, chosen](const QString& path) { chooseSheet(parent, path, chosen); });
}

} // namespace twinscope
