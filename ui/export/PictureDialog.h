#pragma once

#include "export/Picture.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

#include <QDialog>

namespace twinscope {

/// Asks for a picture's title, caption, format and size beside a preview, and saves it.
class PictureDialog : public QDialog
{
    Q_OBJECT

public:
    PictureDialog(Drawing drawing, QWidget* parent);

    void accept() override;

private:
    Drawing edited() const;
    Picture chosen() const;
    void usePreset();
    void refresh();
    void showSize(const Picture& picture, double textSize);

    Drawing m_drawing;
    QLineEdit* m_title = lineEdit("pictureTitle", {}, tr("Title"));
    QPlainTextEdit* m_caption = textEdit("pictureCaption", tr("Caption"));
    QComboBox* m_format;
    QComboBox* m_preset;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_textSize;
    QComboBox* m_dpi;
    QLabel* m_size = label({}, "muted", "pictureSize");
    QLabel* m_problem = label({}, "warning", "problem");
    QLabel* m_preview = tag({}, "", "picturePreview");
    QPushButton* m_save;
    Job m_job{nullptr};
};

} // namespace twinscope
