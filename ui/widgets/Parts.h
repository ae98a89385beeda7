#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

class QFormLayout;
class QProgressBar;
class QSpinBox;
class QTableView;
class QToolButton;

// Small builders, so that a form reads as its shape. A role names a look in `resources/theme/style.qss`.
// Whatever shows text here shows it as plain text, since it may be the user's.
namespace twinscope {

/// In a row or column, takes up the spare room.
struct Stretch {
};

struct Part {
    Part(QWidget* part, int weight = 0) : widget(part), stretch(weight) {}
    Part(QLayout* part, int weight = 0) : layout(part), stretch(weight) {}
    Part(Stretch) : stretch(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<Part> parts, int spacing = 8);
QBoxLayout* column(std::initializer_list<Part> parts, int spacing = 10);
QFormLayout* form(std::initializer_list<std::pair<QString, Part>> fields);

QWidget* panel(QLayout* layout);
QFrame* card(QLayout* layout);
QWidget* scrolled(QLayout* layout);

/// Deletes the layout's widgets, once control has left them.
void clearLayout(QLayout* layout);

/// Wraps its text. A `tag` stays on one line.
QLabel* label(const QString& text = {}, const char* role = "");
QLabel* tag(const QString& text = {}, const char* role = "");
void setRole(QWidget* widget, const char* role);

/// Hides the label while it has nothing to say.
void setNote(QLabel* label, const QString& text);

/// A tooltip that cannot be taken for markup, and that wraps.
QString plainTip(const QString& text);

/// Breaks the text into lines of this width, and cuts the last one short.
QString wrapped(const QString& text, const QFontMetrics& metrics, int width, int mostLines);

/// `name` is the object name, which stays the same in every language.
QPushButton* button(const QString& text, const char* name, const char* role = "");
QToolButton* iconButton(const QString& iconName, const QString& title, const char* name);
QLineEdit* lineEdit(const char* name, const QString& placeholder = {});
QLineEdit* searchBox(const char* name, const QString& placeholder);
QSpinBox* spinBox(const char* name, const QString& title, int least, int most);
QProgressBar* progressBar();
QTableView* tableView(const char* name);

/// Leaves the cursor alone if the text is already there.
void setText(QLineEdit* edit, const QString& text);
void setProgress(QProgressBar* bar, qint64 done, qint64 total);

using Choices = QList<std::pair<QString, QVariant>>;

/// Does not grow with its longest entry. Listen to `activated`, which only the user causes.
QComboBox* comboBox(const char* name, const QString& title, const Choices& choices = {});

/// Selects `current`, or else the first. An open list is not disturbed if the choices are the same.
void setChoices(QComboBox* box, const Choices& choices, const QVariant& current);

} // namespace twinscope
