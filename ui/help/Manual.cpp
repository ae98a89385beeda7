#include "help/Manual.h"

#include "core/Files.h"
#include "theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace twinscope {
namespace {

constexpr int pictureWidth = 760;

/// The compiled-in file that a link in the manual names.
QString resourceOf(const QString& link)
{
    return QDir::cleanPath(":/docs/manual/" + link);
}

QString markdownOf(const QString& page)
{
    const Result<QByteArray> content = readFile(resourceOf(page));
    return content ? QString::fromUtf8(*content) : QString();
}

/// The index, and then the pages in the order in which it links to them.
QStringList manualPages()
{
    QStringList pages{"index.md"};
    const QRegularExpression link(R"(\]\(([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(markdownOf("index.md")))
        pages << match.captured(1);
    pages.removeDuplicates();
    return pages;
}

/// A heading as links name it.
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression("[^\\p{L}\\d_ -]")).replace(' ', '-');
}

/// Qt sets Markdown tightly, with heavy rules, and pictures at their full size.
void typeset(QTextDocument& document)
{
    QTextCursor whole(&document);
    whole.beginEditBlock(); // Or the page is laid out again after each change.
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(0);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextTableCellFormat ruled = cell.format().toTableCellFormat();
                ruled.setBottomBorder(1);
                ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                ruled.setBottomBorderBrush(colours().line);
                cell.setFormat(ruled);
            }
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(8);
        } else if (!cursor.currentTable() && !block.textList() &&
                   !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setTopMargin(8);
            format.setBottomMargin(8);
        }
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.isImageFormat())
                continue;
            QTextImageFormat picture = range.format.toImageFormat();
            QImage image =
                QImage(resourceOf(picture.name())).scaledToWidth(2 * pictureWidth, Qt::SmoothTransformation);
            document.addResource(QTextDocument::ImageResource, QUrl(picture.name()), image);
            picture.setWidth(pictureWidth);
            cursor.setPosition(block.position() + range.start);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.setCharFormat(picture);
        }
    }
    whole.endEditBlock();
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Twinscope manual"));
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(20);
    m_contents->ensurePolished(); // Or its rows are measured without their padding.
    for (const QString& page : manualPages())
        (new QListWidgetItem(markdownOf(page).section('\n', 0, 0).mid(2), m_contents))
            ->setData(Qt::UserRole, page);
    QWidget* side = panel(column(
        {row({m_back, {m_search, 1}}), {m_contents, 1}, label(tr("The manual is in English."), "small")}, 8));
    side->setFixedWidth(300);
    setLayout(row({side, {m_text, 1}}, 12));
    layout()->setContentsMargins(14, 14, 14, 14);
    resize(1160, 680);
    m_back->setIcon(icon("back"));
    m_back->setShortcut(QKeySequence::Back);
    m_back->setAutoDefault(false); // Enter goes on with the search.
    m_back->setEnabled(false);

    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item)
            return;
        if (!m_turning)
            remember();
        showPage(item->data(Qt::UserRole).toString());
    });
    connect(m_back, &QPushButton::clicked, this, &Manual::goBack);
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_search, &QLineEdit::textChanged, this, &Manual::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_text->find(m_search->text()))
            showPage(m_page);
    });
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
}

bool Manual::turnTo(const QString& place)
{
    const QString page = place.startsWith('#') ? m_page : place.section('#', 0, 0);
    const QModelIndex entry =
        m_contents->model()
            ->match(m_contents->model()->index(0, 0), Qt::UserRole, page, 1, Qt::MatchExactly)
            .value(0);
    if (!entry.isValid())
        return false;
    if (!m_turning)
        remember();
    const QScopedValueRollback turning(m_turning, true);
    m_search->clear();
    m_contents->setCurrentRow(entry.row());
    QTextDocument* document = m_text->document();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == place.section('#', 1)) {
            document->size(); // Lays it out to its end, which the scroll bar must know.
            m_text->verticalScrollBar()->setValue(
                qRound(document->documentLayout()->blockBoundingRect(block).top()) - 12);
            return true;
        }
    }
    return !place.contains('#');
}

void Manual::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    showPage(m_page); // The theme may have changed.
}

void Manual::showPage(const QString& page)
{
    m_page = page;
    m_text->setMarkdown(markdownOf(page));
    typeset(*m_text->document());
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void Manual::follow(const QUrl& link)
{
    if (link.isRelative())
        turnTo(link.toString());
    else
        QDesktopServices::openUrl(link);
}

void Manual::remember()
{
    if (m_page.isEmpty())
        return;
    m_trail.append({m_page, m_text->verticalScrollBar()->value()});
    m_back->setEnabled(true);
}

void Manual::goBack()
{
    const auto [page, scrolled] = m_trail.takeLast();
    m_back->setEnabled(!m_trail.isEmpty());
    const QScopedValueRollback turning(m_turning, true);
    turnTo(page);
    m_text->document()->size(); // Lays it out to its end, which the scroll bar must know.
    m_text->verticalScrollBar()->setValue(scrolled);
}

void Manual::search()
{
    QListWidgetItem* first = nullptr;
    for (int i = 0; i < m_contents->count(); ++i) {
        QListWidgetItem* item = m_contents->item(i);
        item->setHidden(
            !markdownOf(item->data(Qt::UserRole).toString()).contains(m_search->text(), Qt::CaseInsensitive));
        if (!item->isHidden() && (!first || item == m_contents->currentItem()))
            first = item;
    }
    if (first && first != m_contents->currentItem()) {
        m_contents->setCurrentItem(first);
        return;
    }
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void showManual(QWidget* window, const QString& place)
{
    auto* manual = window->findChild<Manual*>();
    if (!manual)
        manual = new Manual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->turnTo(place);
}

} // namespace twinscope
