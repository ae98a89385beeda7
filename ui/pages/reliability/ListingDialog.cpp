#include "pages/reliability/ListingDialog.h"

#include "core/Format.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/SectionView.h"
#include "widgets/TextTable.h"
#include "workspace/Workspace.h"

#include <QDialog>
#include <QTableView>

namespace twinscope {

using namespace reliability;

namespace {

/// A label lays out all of its text at once, and a text may have a million characters.
constexpr qsizetype mostCharacters = 20'000;

QString aboutText(const Listing& listing)
{
    if (listing.total == 0)
        return Tr::tr("Every answer was the same, so there is nothing to list.");
    if (listing.total == listing.instances.size())
        return Tr::tr("Listed: %1.").arg(countText(listing.total));
    return Tr::tr("Listed: the %1 that differ most, of %2 that differ.")
        .arg(countText(listing.instances.size()), countText(listing.total));
}

QList<Block> blocksOf(const Instance& instance)
{
    const QString text = instance.text.size() > mostCharacters
                             ? instance.text.left(mostCharacters) + QChar(0x2026)
                             : instance.text;
    QList<Block> blocks{Paragraph{text, Paragraph::Lead, instance.link}};
    if (!instance.question.isEmpty())
        blocks << Paragraph{instance.question, Paragraph::Small};
    return blocks << instance.answers;
}

} // namespace

void showListing(Workspace& workspace, QWidget* parent, const Listing& listing, int first)
{
    QList<QStringList> rows;
    for (const Instance& instance : listing.instances)
        rows << QStringList{instance.item, instance.difference, instance.text};
    QTableView* list = tableView("instances");
    list->setAccessibleName(listing.title);
    auto* model = new TextTable(list);
    model->setContent({Tr::tr("Item"), Tr::tr("Difference"), Tr::tr("Text")}, rows);
    auto* detail = new SectionView("instance");
    QLabel* about = label(aboutText(listing), "muted");
    about->setObjectName("aboutListing");

    auto* dialog = new QDialog(parent);
    QWidget* body = panel(column({{list, 2}, {scrolled(column({detail, Stretch()})), 3}}));
    layOutDialog(dialog, Tr::tr("The answers behind the figure"),
                 column({label(listing.title, "heading"), about, {body, 1}}, 8), Tr::tr("Close"));
    dialog->findChild<QPushButton*>("cancel")->hide();
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, detail,
                     [detail, instances = listing.instances](const QModelIndex& index) {
                         if (index.isValid())
                             detail->setBlocks(blocksOf(instances.at(index.row())));
                     });
    QObject::connect(detail, &SectionView::clicked, dialog, [dialog, &workspace](const QString& link) {
        dialog->accept();
        workspace.follow(link);
    });
    list->setCurrentIndex(model->index(first, 0));
    if (rows.isEmpty())
        body->hide();
    dialog->resize(rows.isEmpty() ? QSize(520, 150) : QSize(940, 640));
    dialog->open();
    list->setFocus();
}

} // namespace twinscope
