#include "report/Logo.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace twinscope {

Result<QByteArray> readLogo(const QString& path)
{
    constexpr QSize largest(750, 300); // 450 dots an inch, as it is printed.
    return attempt([&] {
        QByteArray content = orThrow(readFile(path));
        QBuffer source(&content);
        QImageReader reader(&source);
        reader.setAutoTransform(true);
        if (reader.format().startsWith("svg"))
            reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
        QImage read = reader.read();
        if (read.isNull())
            failInput(Tr::tr("“%1” is not a picture that can be read. Save the logo as PNG or JPEG.")
                          .arg(QDir::toNativeSeparators(path)));
        if (read.size().boundedTo(largest) != read.size())
            read = read.scaled(read.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                               Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        read.convertTo(QImage::Format_ARGB32);
        const QImage pixels(read.constBits(), read.width(), read.height(), read.bytesPerLine(),
                            read.format());
        QBuffer png;
        pixels.save(&png, "png");
        return png.data();
    });
}

} // namespace twinscope
