#include "pages/reliability/ListingDialog.h"

#include "core/Format.h"
#include "present/reliability/ListingText.h"
#include "views/SectionView.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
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
    if (listing.total == listing.texts.size())
        return Tr::tr("%1 requests are listed.", nullptr, pluralOf(listing.total))
            .arg(countText(listing.total));
    return Tr::tr("These are the %1 that differ most, of %2 that differ in the answer or its probability.")
        .arg(countText(listing.texts.size()), countText(listing.total));
}

QList<Block> blocksOf(const ListedText& listed)
{
    const QString text =
        listed.text.size() > mostCharacters ? listed.text.left(mostCharacters) + QChar(0x2026) : listed.text;
    QList<Block> blocks;
    if (!listed.question.isEmpty())
        blocks << Paragraph{listed.question, Paragraph::Small};
    return blocks << answersTable(listed) << Paragraph{text, Paragraph::Lead, listed.link};
}

} // namespace

void showListing(Workspace& workspace, QWidget* parent, const Listing& listing, int first)
{
    QList<QStringList> rows;
    for (const ListedText& listed : listing.texts)
        rows << QStringList{itemText(listed), differenceText(listed), listed.text};
    QTableView* list = tableView("instances");
    list->setAccessibleName(listing.title);
    auto* model = new TextTable(list);
    model->setContent({TableColumn::tr("Item"), TableColumn::tr("Difference"), TableColumn::tr("Text")},
                      rows);
    auto* detail = new SectionView("instance");
    QLabel* about = label(aboutText(listing), "muted");
    about->setObjectName("aboutListing");

    auto* dialog = new QDialog(parent);
    QWidget* body = panel(column({{list, 2}, {scrolled(column({detail, Stretch()})), 3}}));
    layOutDialog(dialog, Tr::tr("The answers behind the figure"),
                 column({label(listing.title, "heading"), about, {body, 1}}, 8), Tr::tr("Close"));
    dialog->findChild<QPushButton*>("cancel")->hide();
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, detail,
                     [detail, texts = listing.texts](const QModelIndex& index) {
                         if (index.isValid())
                             detail->setBlocks(blocksOf(texts.at(index.row())));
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
