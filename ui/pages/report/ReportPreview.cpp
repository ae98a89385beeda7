#include "pages/report/ReportPreview.h"

#include "theme/Theme.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace twinscope {
namespace {

constexpr int gap = 12;

QImage pictureOf(const ReportPages& pages, int page, QSize pixels)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixels.width() / pages.size.width(), pixels.width() / pages.size.width());
    pages.paint(painter, page);
    painter.end();
    return image;
}

} // namespace

ReportPreview::ReportPreview()
{
    setObjectName("reportPreview");
    setAccessibleName(tr("Preview of the report"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would change the scale.
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
}

void ReportPreview::setPages(const std::shared_ptr<const ReportPages>& pages)
{
    m_pages = pages;
    rescale();
}

void ReportPreview::setZoom(int zoom)
{
    m_zoom = zoom;
    rescale();
}

void ReportPreview::goTo(const ReportPages::Entry& entry)
{
    if (m_pages)
        verticalScrollBar()->setValue(entry.page * pitch() +
                                      qRound(entry.top * m_pageSize.height() / m_pages->size.height()));
}

void ReportPreview::rescale()
{
    if (!m_pages)
        return;
    const double position = static_cast<double>(verticalScrollBar()->value()) / pitch();
    const QSize view = viewport()->size();
    const double across = (view.width() - 2 * gap) / m_pages->size.width();
    double scale = m_zoom / 100.0 * logicalDpiX() / 72;
    if (m_zoom == fitWidth)
        scale = std::min(across, 2.0);
    else if (m_zoom == wholePage)
        scale = std::min(across, (view.height() - 2 * gap) / m_pages->size.height());
    m_pageSize = (m_pages->size * std::max(scale, 0.1)).toSize();
    m_painting.cancel();
    for (auto& [page, picture] : m_pictures)
        picture.isFresh = false;

    verticalScrollBar()->setPageStep(view.height());
    verticalScrollBar()->setRange(0, static_cast<int>(m_pages->pages.size()) * pitch() + gap - view.height());
    verticalScrollBar()->setValue(qRound(position * pitch()));
    horizontalScrollBar()->setPageStep(view.width());
    horizontalScrollBar()->setRange(0, m_pageSize.width() + 2 * gap - view.width());
    followView();
}

void ReportPreview::followView()
{
    if (!m_pages)
        return;
    viewport()->update();
    const int current = pageAt(viewport()->height() / 3);
    setAccessibleDescription(m_pages->text(current));
    emit pageChanged(current, static_cast<int>(m_pages->pages.size()));

    const int first = pageAt(0);
    const int last = pageAt(viewport()->height() + pitch());
    std::erase_if(m_pictures,
                  [=](const auto& entry) { return entry.first < first - 2 || entry.first > last + 1; });
    int page = first;
    while (page <= last && m_pictures[page].isFresh)
        ++page;
    if (page > last || m_painting.isRunning())
        return;
    const auto paint = [pages = m_pages, page, pixels = m_pageSize * devicePixelRatio()](const Progress&) {
        return pictureOf(*pages, page, pixels);
    };
    m_painting.start(paint, [this, page](const Result<QImage>& image) {
        m_pictures[page] = {image ? *image : QImage(), true}; // A page that cannot be painted stays blank.
        followView();
    });
}

int ReportPreview::pitch() const
{
    return m_pageSize.height() + gap;
}

int ReportPreview::pageAt(int y) const
{
    return std::clamp((verticalScrollBar()->value() + y) / pitch(), 0,
                      static_cast<int>(m_pages->pages.size()) - 1);
}

QRect ReportPreview::placeOf(int page) const
{
    const int left = std::max(gap, (viewport()->width() - m_pageSize.width()) / 2);
    return {{left - horizontalScrollBar()->value(), gap + page * pitch() - verticalScrollBar()->value()},
            m_pageSize};
}

void ReportPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours().line);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int page = m_pages ? pageAt(0) : 0; m_pages && page <= pageAt(viewport()->height()); ++page) {
        painter.fillRect(placeOf(page).adjusted(-1, -1, 1, 1), colours().outline);
        painter.fillRect(placeOf(page), Qt::white);
        if (const auto found = m_pictures.find(page); found != m_pictures.end())
            painter.drawImage(placeOf(page), found->second.image);
    }
    if (hasFocus()) {
        painter.setPen(colours().link);
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
}

void ReportPreview::resizeEvent(QResizeEvent* /*event*/)
{
    rescale();
}

void ReportPreview::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void ReportPreview::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    followView();
}

} // namespace twinscope
