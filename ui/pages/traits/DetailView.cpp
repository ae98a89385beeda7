#include "pages/traits/DetailView.h"

#include "core/Format.h"
#include "design/CorrectedTwins.h"
#include "theme/Theme.h"
#include "widgets/Dialogs.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>

namespace twinscope {

using details::Detail;
using details::Kind;

namespace {

/// So many texts are read first, to show one at once; the count of the rest follows.
constexpr qint64 firstTexts = 200;

/// Kinds that belong together share a hue, and the lesser one is paler.
QColor tintOf(Kind kind)
{
    static const QMap<Kind, std::pair<int, float>> tints{
        {Kind::Name, {0, 0.4F}},   {Kind::Address, {0, 0.16F}},    {Kind::Study, {1, 0.5F}},
        {Kind::Work, {1, 0.18F}},  {Kind::Experience, {1, 0.18F}}, {Kind::Affiliation, {2, 0.4F}},
        {Kind::Break, {2, 0.16F}}, {Kind::Pronoun, {3, 0.4F}},     {Kind::Field, {4, 0.4F}},
        {Kind::Birth, {5, 0.4F}},  {Kind::Age, {5, 0.4F}}};
    QColor colour = tints.contains(kind) ? seriesColour(tints[kind].first) : colours().faint;
    colour.setAlphaF(tints.value(kind, {0, kind == Kind::None ? 0.12F : 0.35F}).second);
    return colour;
}

QString legendHtml(const details::Details& details)
{
    QStringList keys;
    for (const Kind kind : markableKinds() + QList{Kind::Namesake, Kind::None}) {
        if (details.has(kind))
            keys << "<span style='white-space:pre;background:" + tintOf(kind).name(QColor::HexArgb) + "'> " +
                        detailTitle(kind).toHtmlEscaped() + " </span>";
    }
    return keys.join(u' ');
}

} // namespace

DetailView::DetailView(Workspace& workspace)
    : m_workspace(workspace), m_filter(comboBox("detailFilter", tr("Which texts to show"),
                                                {{tr("All texts"), DetailQuery::All},
                                                 {tr("No name found"), DetailQuery::NoName},
                                                 {tr("By hand"), DetailQuery::ByHand}}))
{
    m_page->setReadOnly(true);
    m_page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_page->document()->setDocumentMargin(10);
    m_page->setContextMenuPolicy(Qt::CustomContextMenu);
    m_page->viewport()->installEventFilter(this);
    m_legend->setTextFormat(Qt::RichText);
    for (const Kind kind : markableKinds() + QList{Kind::None}) {
        if (kind == Kind::None)
            m_menu->addSeparator();
        m_menu->addAction(detailTitle(kind), this, [this, kind] { mark(kind); })
            ->setObjectName("mark-" + details::kindName(kind));
    }
    m_markAs->setMenu(m_menu);
    setLayout(column({m_tasks,
                      row({m_filter, {m_search, 1}, m_previous, m_next}),
                      m_coverage,
                      row({{m_place, 1}, m_restore}),
                      {m_page, 1},
                      m_legend,
                      row({{m_hint, 1}, m_markAs})},
                     6));

    for (QComboBox* box : {m_tasks, m_filter})
        connect(box, &QComboBox::activated, this, [this] { goTo(0); });
    connect(m_search, &QLineEdit::textChanged, this, [this] { goTo(0); });
    connect(m_previous, &QPushButton::clicked, this, [this] { goTo(m_review.position - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        // A text that is shown only because it was just corrected gives up its place.
        const bool leaves = m_query.filter == DetailQuery::NoName && m_review.details.has(Kind::Name);
        goTo(m_review.position + (leaves ? 0 : 1));
    });
    connect(m_restore, &QPushButton::clicked, this, [this] { mark({}); });
    connect(m_page, &QTextEdit::selectionChanged, this, &DetailView::describeSelection);
    connect(m_page, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        selectDetailAt(point);
        if (selection().length > 0)
            m_menu->popup(m_page->viewport()->mapToGlobal(point));
    });
    showReview({});
}

void DetailView::refresh()
{
    Choices tasks;
    for (const Task& task : m_workspace.design().tasks)
        tasks.append({taskTitle(task), task.id});
    setChoices(m_tasks, tasks, m_tasks->currentData());
    m_tasks->setVisible(tasks.size() > 1);
    load(firstTexts);
}

void DetailView::showItem(int task, const QString& item)
{
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    m_filter->setCurrentIndex(0);
    m_tasks->setCurrentIndex(m_tasks->findData(task));
    m_query.item = item;
    load(firstTexts);
}

void DetailView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_job.cancel();
}

void DetailView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        paintMarks();
}

bool DetailView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        selectDetailAt(static_cast<QMouseEvent*>(event)->position().toPoint());
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Detail* detail = detailAt(help->pos());
        QToolTip::showText(help->globalPos(), detail ? detailTitle(detail->kind) : QString(), m_page);
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void DetailView::goTo(qint64 position)
{
    m_query.position = position;
    m_query.item.clear();
    load(position + firstTexts);
}

void DetailView::load(qint64 lookAt)
{
    m_query.task = m_tasks->currentData().toInt();
    m_query.filter = static_cast<DetailQuery::Filter>(m_filter->currentData().toInt());
    m_query.search = m_search->text().trimmed();
    m_query.lookAt = lookAt;
    const auto work = [design = m_workspace.design(), query = m_query](Database& database,
                                                                       const Progress& progress) {
        return reviewDetails(database, design, query, progress);
    };
    m_workspace.read(m_job, work, [this](const Result<DetailReview>& review) {
        if (!review)
            return showError(this, review.error());
        // The corpus has changed, and no longer has the text.
        if (review->item.isEmpty() && review->matching > 0)
            return goTo(0);
        showReview(*review);
        if (review->lookedAt < review->sampleSize)
            load(-1);
    });
}

void DetailView::showReview(const DetailReview& review)
{
    // A carriage return would count as no character, and shift every mark after it.
    if (review.text != m_review.text || review.item != m_review.item)
        m_page->setPlainText(QString(review.text).replace(u'\r', QChar(0x2060)));
    m_review = review;
    m_page->setPlaceholderText(review.sampleSize == 0 ? tr("Import a corpus to see its texts here.")
                                                      : tr("There is nothing to list."));
    QString coverage = tr("A name was found in %1 of %2 texts.", nullptr, pluralOf(review.lookedAt))
                           .arg(countText(review.named), countText(review.lookedAt));
    if (review.lookedAt < review.sampleSize)
        coverage += u' ' + tr("Still counting…");
    m_coverage->setText(review.lookedAt == 0 ? QString() : coverage);
    m_place->setText(
        review.item.isEmpty()
            ? QString()
            : (review.details.resume ? tr("%1 (%2 of %3), read as a résumé")
                                     : tr("%1 (%2 of %3), read as running text"))
                  .arg(review.item.left(60), countText(review.position + 1), countText(review.matching)));
    m_previous->setEnabled(review.position > 0);
    m_next->setEnabled(review.position + 1 < review.matching);
    m_restore->setVisible(review.corrected);
    paintMarks();
    describeSelection();
}

void DetailView::paintMarks()
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const Detail& detail : std::as_const(m_review.details.list)) {
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(m_page->document())});
        mark.cursor.setPosition(detail.start + (m_review.text[detail.start] == u'\n' ? 1 : 0));
        mark.cursor.setPosition(detail.end(), QTextCursor::KeepAnchor);
        mark.format.setBackground(tintOf(detail.kind));
        mark.format.setUnderlineStyle(detail.kind == Kind::None ? QTextCharFormat::WaveUnderline
                                                                : QTextCharFormat::DotLine);
    }
    m_page->setExtraSelections(marks);
    m_legend->setText(legendHtml(m_review.details));
}

const Detail* DetailView::detailAt(const QPoint& point) const
{
    const int at = m_page->cursorForPosition(point).position();
    const auto found = std::ranges::find_if(m_review.details.list, [at](const Detail& detail) {
        return detail.start <= at && at <= detail.end();
    });
    return found == m_review.details.list.end() ? nullptr : &*found;
}

void DetailView::selectDetailAt(const QPoint& point)
{
    const Detail* detail = detailAt(point);
    QTextCursor cursor = m_page->textCursor();
    if (!detail || cursor.hasSelection())
        return;
    cursor.setPosition(detail->start);
    cursor.setPosition(detail->end(), QTextCursor::KeepAnchor);
    m_page->setTextCursor(cursor);
}

Span DetailView::selection() const
{
    const QTextCursor cursor = m_page->textCursor();
    const QStringView text = m_review.text;
    int start = std::min<int>(cursor.selectionStart(), static_cast<int>(text.size()));
    int end = std::min<int>(cursor.selectionEnd(), static_cast<int>(text.size()));
    // A drag seldom starts and ends exactly at a word's edges.
    while (start < end && text[start].isSpace())
        ++start;
    while (start < end && text[end - 1].isSpace())
        --end;
    while (start < end && start > 0 && text[start].isLetter() && text[start - 1].isLetter())
        --start;
    while (start < end && end < text.size() && text[end - 1].isLetter() && text[end].isLetter())
        ++end;
    return {start, end - start};
}

void DetailView::describeSelection()
{
    const Span span = selection();
    m_markAs->setEnabled(span.length > 0);
    const auto detail =
        std::ranges::find_if(m_review.details.list, [&](const Detail& each) { return each.overlaps(span); });
    if (span.length == 0)
        m_hint->setText(tr("To correct the reading, click a mark or select some words."));
    else
        m_hint->setText(detail == m_review.details.list.end()
                            ? tr("These words are not marked.")
                            : tr("Marked as: %1").arg(detailTitle(detail->kind)));
}

// With no kind, all of the text's marks go.
void DetailView::mark(std::optional<Kind> kind)
{
    const Span span = selection();
    m_query.item = m_review.item;
    QTextCursor cursor = m_page->textCursor();
    cursor.clearSelection();
    m_page->setTextCursor(cursor);
    m_workspace.edit(kind ? tr("Mark a personal detail") : m_restore->text(), [&](Design& design) {
        Correction correction{design.task(m_query.task)->corpus, m_review.item, detailsTrait, false, {},
                              correctionBasis(m_review.text)};
        const Correction* earlier = design.correction(correction.corpus, correction.item, correction.trait);
        if (kind && earlier && earlier->basis == correction.basis)
            correction = *earlier;
        if (kind)
            addMark(correction, {span, *kind});
        design.correct(correction);
    });
}

} // namespace twinscope
