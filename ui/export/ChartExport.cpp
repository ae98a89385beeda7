#include "export/ChartExport.h"

#include "export/PictureDialog.h"
#include "present/blocks/ChartTable.h"
#include "widgets/DataTable.h"
#include "widgets/Dialogs.h"
#include "widgets/Exporting.h"
#include "widgets/Parts.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace twinscope {
namespace {

/// As wide as a page's text, as a bitmap and as SVG.
void copy(QWidget* window, const Drawing& drawing)
{
    const auto made = std::make_shared<std::pair<QImage, QByteArray>>();
    const auto work = [drawing, made](const Progress&) {
        Picture picture{Picture::Png, {480, 0}};
        picture.size.setHeight(naturalHeight(drawing, picture));
        made->first = orThrow(pictureImage(drawing, picture));
        picture.format = Picture::Svg;
        made->second = orThrow(pictureFile(drawing, picture));
    };
    runExport(window, work, [made] {
        auto* content = new QMimeData;
        content->setImageData(made->first);
        content->setData("image/svg+xml", made->second);
        QApplication::clipboard()->setMimeData(content);
        return Tr::tr("The chart was copied.");
    });
}

void showTable(QWidget* view, const Drawing& drawing, const std::function<void(const QString&, int)>& follow)
{
    const TableData table = std::visit([](const auto& shown) { return tableOf(shown); }, drawing);
    auto* dialog = new QDialog(view->window());
    auto* grid = new DataTable("chartTable");
    grid->setTable(table);
    layOutDialog(dialog, Tr::tr("The numbers behind the chart"),
                 column({label(table.title, "heading"), {grid, 1}, label(table.note, "small")}, 8),
                 Tr::tr("Close"));
    dialog->findChild<QPushButton*>("cancel")->hide();
    QObject::connect(grid, &DataTable::opened, view, [dialog, follow](const QString& link, int tableRow) {
        dialog->accept();
        follow(link, tableRow);
    });
    dialog->resize(980, 540);
    dialog->open();
}

} // namespace

QToolButton* chartMenu(QWidget* view, const std::function<Drawing()>& drawing,
                       const std::function<void(const QString& link, int tableRow)>& follow)
{
    return menuButton(
        view, Tr::tr("Copy or save this chart, or show it as a table"), "chartMenu", [=](QMenu& menu) {
            addEntry(menu, Tr::tr("&Copy the chart"), "copyChart", [=] { copy(view->window(), drawing()); });
            addEntry(menu, Tr::tr("&Save as PNG, SVG or PDF…"), "saveChart",
                     [=] { (new PictureDialog(drawing(), view->window()))->open(); });
            menu.addSeparator();
            addEntry(menu, Tr::tr("Show as &table"), "showAsTable",
                     [=] { showTable(view, drawing(), follow); });
        });
}

} // namespace twinscope
