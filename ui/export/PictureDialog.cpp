#include "export/PictureDialog.h"

#include "core/Files.h"
#include "widgets/Dialogs.h"
#include "widgets/Exporting.h"

#include <QFileInfo>
#include <QSettings>

#include <array>
#include <cmath>

namespace twinscope {
namespace {

constexpr double pointsPerMillimetre = 72 / 25.4;
constexpr QSize previewSize(640, 360);
// In points.
constexpr double smallestOnPaper = 6;
constexpr double smallestOnSlide = 12;

/// In millimetres. A height of 0 follows the drawing.
struct Preset {
    int width;
    int height;
    int textSize;
};

enum PresetName { PageWidth, PageColumn, Slide, HalfSlide, Custom };
constexpr std::array<Preset, Custom> presets{{{170, 0, 8}, {85, 0, 7}, {320, 180, 18}, {160, 150, 14}}};

QStringList suffixes()
{
    return {"png", "svg", "pdf"};
}

QSpinBox* lengthBox(const char* name, const QString& title, int least, int most, const QString& unit)
{
    QSpinBox* box = spinBox(name, title, least, most);
    box->setSuffix(' ' + unit);
    return box;
}

} // namespace

PictureDialog::PictureDialog(Drawing drawing, QWidget* parent)
    : QDialog(parent), m_drawing(std::move(drawing)),
      m_format(comboBox("format", tr("Format"),
                        {{tr("PNG: for any document"), Picture::Png},
                         {tr("SVG: sharp at any size"), Picture::Svg},
                         {tr("PDF: for print"), Picture::Pdf}})),
      m_preset(comboBox("preset", tr("Size"),
                        {{tr("Page width"), PageWidth},
                         {tr("Page column"), PageColumn},
                         {tr("Slide (16:9)"), Slide},
                         {tr("Half a slide"), HalfSlide},
                         {tr("Custom"), Custom}})),
      m_width(lengthBox("width", tr("Width"), 40, 2000, tr("mm"))),
      m_height(lengthBox("height", tr("Height"), 10, 5000, tr("mm"))),
      m_textSize(lengthBox("textSize", tr("Text size"), 5, 48, tr("pt"))),
      m_dpi(comboBox("resolution", tr("Resolution"),
                     {{tr("96 dpi: screen"), 96},
                      {tr("150 dpi: slides"), 150},
                      {tr("300 dpi: print"), 300},
                      {tr("600 dpi: journals"), 600},
                      {tr("1200 dpi: line art"), 1200}}))
{
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setMinimumSize(previewSize);
    m_problem->hide();
    QWidget* settings = panel(column({form({{tr("&Format"), m_format},
                                            {tr("&Size"), m_preset},
                                            {tr("&Width"), m_width},
                                            {tr("&Height"), m_height},
                                            {tr("&Text size"), m_textSize},
                                            {tr("&Resolution"), m_dpi}}),
                                      m_size, m_problem, Stretch()},
                                     12));
    settings->setFixedWidth(300);
    QFrame* desk = card(column({m_preview}));
    setRole(desk, "desk");
    m_title->setText(titleOf(m_drawing));
    m_title->setCursorPosition(0);
    m_caption->setPlainText(captionOf(m_drawing));
    m_caption->setFixedHeight(72);
    QLayout* words = form({{tr("T&itle"), m_title}, {tr("C&aption"), m_caption}});
    m_save = layOutDialog(this, tr("Save the chart"), row({settings, {column({words, {desk, 1}}), 1}}, 18),
                          tr("Save…"));

    const QSettings remembered;
    for (const auto& [box, usual] :
         {std::pair<QComboBox*, int>(m_format, Picture::Png), {m_preset, PageWidth}, {m_dpi, 300}}) {
        const int index = box->findData(remembered.value("picture/" + box->objectName(), usual).toInt());
        box->setCurrentIndex(std::max(0, index));
    }
    if (m_preset->currentIndex() == Custom)
        m_preset->setCurrentIndex(PageWidth);
    usePreset();

    QTimer* pause = singleShotTimer(this, 200);
    connect(m_title, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(m_caption, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &PictureDialog::usePreset);
    connect(m_preset, &QComboBox::activated, this, &PictureDialog::usePreset);
    for (QComboBox* box : {m_format, m_dpi})
        connect(box, &QComboBox::activated, this, &PictureDialog::refresh);
    for (QSpinBox* box : {m_width, m_height, m_textSize}) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_preset->setCurrentIndex(Custom);
            refresh();
        });
    }
}

void PictureDialog::accept()
{
    usePreset(); // The last keys may have changed the height.
    QSettings remembered;
    for (const QComboBox* box : {m_format, m_preset, m_dpi})
        remembered.setValue("picture/" + box->objectName(), box->currentData());
    const auto write = [drawing = edited(), asked = chosen()](const QString& path, const Progress& progress) {
        Picture picture = asked;
        if (const qsizetype named = suffixes().indexOf(QFileInfo(path).suffix().toLower()); named >= 0)
            picture.format = static_cast<Picture::Format>(named);
        const QByteArray content = orThrow(pictureFile(drawing, picture));
        progress.step(1, 1);
        orThrow(writeFile(path, content));
    };
    const QString suffix = suffixes().at(chosen().format);
    QDialog::accept();
    saveExport(parentWidget(), m_title->text(), suffix.toUpper(), suffix, write);
}

Drawing PictureDialog::edited() const
{
    Drawing drawing = m_drawing;
    if (auto* chart = std::get_if<Chart>(&drawing))
        chart->note.clear();
    std::visit(
        [this](auto& shown) {
            shown.title = m_title->text().trimmed();
            shown.basis = m_caption->toPlainText();
        },
        drawing);
    return drawing;
}

Picture PictureDialog::chosen() const
{
    return {static_cast<Picture::Format>(m_format->currentData().toInt()),
            QSizeF(m_width->value(), m_height->value()) * pointsPerMillimetre,
            static_cast<double>(m_textSize->value()), m_dpi->currentData().toInt()};
}

void PictureDialog::usePreset()
{
    if (m_preset->currentIndex() != Custom) {
        const Preset& preset = presets.at(m_preset->currentIndex());
        const std::array blockers{QSignalBlocker(m_width), QSignalBlocker(m_height),
                                  QSignalBlocker(m_textSize)};
        m_width->setValue(preset.width);
        m_textSize->setValue(preset.textSize);
        m_height->setValue(preset.height > 0
                               ? preset.height
                               : qCeil(naturalHeight(edited(), chosen()) / pointsPerMillimetre));
    }
    refresh();
}

void PictureDialog::refresh()
{
    const Picture picture = chosen();
    m_dpi->setEnabled(picture.format == Picture::Png);
    showSize(picture, picture.textSize);

    // The same layout at another scale, since the text grows with the size.
    const double ratio = devicePixelRatioF();
    const QSizeF fitted = picture.size.scaled(previewSize, Qt::KeepAspectRatio) * ratio;
    const Picture preview{Picture::Png, fitted, picture.textSize * fitted.width() / picture.size.width(), 72};
    using Shown = std::pair<QImage, double>;
    m_job.start(
        [drawing = edited(), picture, preview](const Progress&) {
            return Shown(orThrow(pictureImage(drawing, preview)), actualTextSize(drawing, picture));
        },
        [this, picture, ratio](const Result<Shown>& shown) {
            QPixmap pixmap = shown ? QPixmap::fromImage(shown->first) : QPixmap();
            pixmap.setDevicePixelRatio(ratio);
            m_preview->setPixmap(pixmap);
            showSize(picture, shown ? shown->second : picture.textSize);
        });
}

void PictureDialog::showSize(const Picture& picture, double textSize)
{
    const QSizeF inches = picture.size / 72;
    QStringList lines{tr("%L1 × %L2 mm (%L3 × %L4 inches).")
                          .arg(m_width->value())
                          .arg(m_height->value())
                          .arg(inches.width(), 0, 'f', 1)
                          .arg(inches.height(), 0, 'f', 1)};
    lines << (picture.format == Picture::Png
                  ? tr("%L1 × %L2 pixels.").arg(picture.pixels().width()).arg(picture.pixels().height())
                  : tr("Lines and text stay sharp at any size."));
    const bool shrunk = textSize < picture.textSize - 0.05;
    if (shrunk)
        lines << tr("To fit, the text shrinks to %L1 pt.").arg(textSize, 0, 'f', 1);
    m_size->setText(lines.join('\n'));
    const Result<> allowed = checkPixels(picture);
    m_save->setEnabled(static_cast<bool>(allowed));
    const bool isSlide = m_preset->currentIndex() == Slide || m_preset->currentIndex() == HalfSlide;
    QString problem;
    if (!allowed)
        problem = allowed.error().message;
    else if (isSlide && textSize < smallestOnSlide)
        problem = tr("Text this small is hard to read on a slide. Shorten the caption, or show fewer rows.");
    else if (shrunk && textSize < smallestOnPaper)
        problem = tr("Text this small is hard to read on paper. Choose a larger size.");
    setNote(m_problem, problem);
}

} // namespace twinscope
