#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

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

/// Pages that fill the room that they are given. A plain stack would lay out the texts of every page, hidden
/// or not, whenever one changes.
QStackedWidget* pageStack();
QWidget* panel(QLayout* layout);
QFrame* card(QLayout* layout);
/// Gives a frame of the caller's own the look of a `card`.
void makeCard(QFrame* frame, QLayout* layout, const QMargins& margins = {16, 14, 16, 14});
/// The field under its accessible name.
QLayout* underTitle(QWidget* field);
/// Two widgets that share the width in the proportion of `sizes`, with a handle `gap` wide between them.
QWidget* splitter(QWidget* left, QWidget* right, int gap, const QList<int>& sizes);
QWidget* scrolled(QLayout* layout);
/// Brings a part of something scrolled to its top edge, once it has been laid out.
void scrollToTop(QWidget* part);

/// Deletes the layout's widgets, once control has left them.
void clearLayout(QLayout* layout);

/// `name` is the object name, which stays the same in every language. `title` is for screen readers.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& title = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(title);
    return widget;
}

/// Wraps its text. A `tag` stays on one line.
QLabel* label(const QString& text = {}, const char* role = "", const char* name = "");
QLabel* tag(const QString& text = {}, const char* role = "", const char* name = "");
void setRole(QWidget* widget, const char* role);

/// Hides the label while it has nothing to say.
void setNote(QLabel* label, const QString& text);
void setNote(QLabel* label, const QString& text, const char* role);

/// A tooltip that cannot be taken for markup, and that wraps.
QString plainTip(const QString& text);

/// Breaks the text into lines of this width, and cuts the last one short.
QString wrapped(const QString& text, const QFontMetrics& metrics, int width, int mostLines);

QPushButton* button(const QString& text, const char* name, const char* role = "");
QToolButton* iconButton(const QString& iconName, const QString& title, const char* name);
QCheckBox* checkBox(const QString& text, const QString& name, const QString& tip = {});
QLineEdit* lineEdit(const char* name, const QString& placeholder = {}, const QString& title = {});
/// Tab leaves it.
QPlainTextEdit* textEdit(const char* name, const QString& title = {});
QLineEdit* searchBox(const char* name, const QString& placeholder);
QSpinBox* spinBox(const char* name, const QString& title, int least, int most);
QProgressBar* progressBar();
QTableView* tableView(const char* name, const QString& title = {});
/// Fires once after each start.
QTimer* singleShotTimer(QObject* parent, int milliseconds = 0);

/// Leaves the cursor alone if the text is already there.
void setText(QLineEdit* edit, const QString& text);
void setProgress(QProgressBar* bar, qint64 done, qint64 total);

using Choices = QList<std::pair<QString, QVariant>>;
/// `first`, and then each of the names as a choice that stands for itself.
Choices nameChoices(Choices first, const QStringList& names);

/// Does not grow with its longest entry. Listen to `activated`, which only the user causes.
QComboBox* comboBox(const char* name, const QString& title, const Choices& choices = {});

/// Selects `current`, or else the first. An open list is not disturbed if the choices are the same.
void setChoices(QComboBox* box, const Choices& choices, const QVariant& current);

} // namespace twinscope
