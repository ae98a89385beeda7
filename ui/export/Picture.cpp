#include "export/Picture.h"

#include "core/Tr.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <cmath>

namespace twinscope {
namespace {

constexpr qint64 mostPixels = 100'000'000;
constexpr int longestSide = 32'000;

double marginOf(const Picture& picture)
{
    return std::min(picture.textSize, std::min(picture.size.width(), picture.size.height()) / 8);
}

QRectF innerOf(const Picture& picture)
{
    const double margin = marginOf(picture);
    return QRectF({}, picture.size).adjusted(margin, margin, -margin, -margin);
}

void paintOn(QPaintDevice& device, const Drawing& drawing, const Picture& picture)
{
    QPainter painter(&device);
    const double scale = device.width() / picture.size.width();
    painter.scale(scale, scale);
    painter.fillRect(QRectF({}, picture.size), Qt::white);
    paintDrawing(painter, innerOf(picture), drawing, picture.textSize);
}

} // namespace

double naturalHeight(const Drawing& drawing, const Picture& picture)
{
    const double margins = 2 * picture.textSize;
    return std::ceil(naturalHeight(drawing, picture.size.width() - margins, picture.textSize) + margins);
}

double actualTextSize(const Drawing& drawing, const Picture& picture)
{
    return fittedTextSize(drawing, innerOf(picture).size(), picture.textSize);
}

Result<> checkPixels(const Picture& picture)
{
    const QSize pixels = picture.pixels();
    if (picture.format != Picture::Png || (qint64{pixels.width()} * pixels.height() <= mostPixels &&
                                           std::max(pixels.width(), pixels.height()) <= longestSide))
        return {};
    return Error{ErrorKind::Limit,
                 Tr::tr("A PNG can have at most %L1 million pixels, and %L2 along a side. Choose "
                        "a lower resolution, a smaller size, or SVG or PDF.")
                     .arg(mostPixels / 1'000'000)
                     .arg(longestSide)};
}

Result<QImage> pictureImage(const Drawing& drawing, const Picture& picture)
{
    if (const Result<> allowed = checkPixels(picture); !allowed)
        return allowed.error();
    // With an alpha channel, text gets none of the coloured fringes that suit only this screen.
    QImage image(picture.pixels(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return Error{ErrorKind::Limit, Tr::tr("There is not enough memory. Choose a lower resolution.")};
    image.fill(Qt::white);
    paintOn(image, drawing, picture);
    image.convertTo(QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(picture.dpi / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.setText("Title", titleOf(drawing));
    return image;
}

Result<QByteArray> pictureFile(const Drawing& drawing, const Picture& picture)
{
    if (picture.format == Picture::Svg)
        return drawingSvg(drawing, picture.size, picture.textSize, marginOf(picture));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (picture.format == Picture::Png) {
        const Result<QImage> image = pictureImage(drawing, picture);
        if (!image)
            return image.error();
        if (!image->save(&buffer, "PNG"))
            return Error{ErrorKind::Storage, Tr::tr("The PNG could not be made. Choose SVG or PDF.")};
        return buffer.data();
    }
    Picture page = picture;
    page.size = picture.size.toSize(); // Qt's pages are whole points.
    QPdfWriter pdf(&buffer);
    pdf.setTitle(titleOf(drawing));
    pdf.setCreator("Twinscope");
    pdf.setPageSize(QPageSize(page.size, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, drawing, page);
    return buffer.data();
}

} // namespace twinscope
