#include "widgets/Parts.h"

#include "theme/Theme.h"
#include "widgets/ElidingBox.h"
#include "widgets/TableExport.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStyle>

namespace twinscope {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Part> parts, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Part& part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.stretch);
        else if (part.layout)
            layout->addLayout(part.layout, part.stretch);
        else
            layout->addStretch(part.stretch);
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Part> parts, int spacing)
{
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* column(std::initializer_list<Part> parts, int spacing)
{
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

QFormLayout* form(std::initializer_list<std::pair<QString, Part>> fields)
{
    auto* layout = new QFormLayout;
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(8);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [title, part] : fields)
        part.widget ? layout->addRow(title, part.widget) : layout->addRow(title, part.layout);
    return layout;
}

QStackedWidget* pageStack()
{
    struct Stack : QStackedWidget {
        QSize sizeHint() const override { return minimumSizeHint(); }
        bool hasHeightForWidth() const override { return false; }
    };
    return new Stack;
}

QWidget* panel(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame* card(QLayout* layout)
{
    auto* frame = new QFrame;
    makeCard(frame, layout);
    return frame;
}

void makeCard(QFrame* frame, QLayout* layout, const QMargins& margins)
{
    setRole(frame, "card");
    layout->setContentsMargins(margins);
    frame->setLayout(layout);
}

QLayout* underTitle(QWidget* field)
{
    return column({tag(field->accessibleName(), "small"), field}, 3);
}

QWidget* splitter(QWidget* left, QWidget* right, int gap, const QList<int>& sizes)
{
    auto* result = new QSplitter;
    result->addWidget(left);
    result->addWidget(right);
    result->setChildrenCollapsible(false);
    result->setHandleWidth(gap);
    result->setSizes(sizes);
    return result;
}

QWidget* scrolled(QLayout* layout)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setWidget(panel(layout));
    area->widget()->setObjectName("content");
    return area;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QLabel* label(const QString& text, const char* role, const char* name)
{
    QLabel* result = tag(text, role, name);
    result->setWordWrap(true);
    result->setMinimumWidth(1); // One very long word must not widen the window.
    return result;
}

QLabel* tag(const QString& text, const char* role, const char* name)
{
    auto* result = named(new QLabel, name);
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    setRole(result, role);
    return result;
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        QEvent restyled(QEvent::StyleChange); // Padding is worked out only on this.
        QCoreApplication::sendEvent(widget, &restyled);
    }
}

void setNote(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void setNote(QLabel* label, const QString& text, const char* role)
{
    setRole(label, role);
    setNote(label, text);
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString wrapped(const QString& text, const QFontMetrics& metrics, int width, int mostLines)
{
    QStringList lines{QString()};
    for (const QString& word : text.split(' ')) {
        const QString longer = (lines.last() + ' ' + word).trimmed();
        if (lines.size() < mostLines && !lines.last().isEmpty() && metrics.horizontalAdvance(longer) > width)
            lines << word;
        else
            lines.last() = longer;
    }
    for (QString& line : lines)
        line = metrics.elidedText(line, Qt::ElideRight, width);
    return lines.join('\n');
}

QPushButton* button(const QString& text, const char* name, const char* role)
{
    auto* result = new QPushButton(QString(text).replace('&', "&&"));
    result->setObjectName(name);
    result->setAutoDefault(false);
    result->setFocusPolicy(Qt::TabFocus);
    setRole(result, role);
    return result;
}

QToolButton* iconButton(const QString& iconName, const QString& title, const char* name)
{
    auto* result = new QToolButton;
    result->setObjectName(name);
    result->setIcon(icon(iconName));
    result->setToolTip(title);
    result->setAccessibleName(title);
    return result;
}

QCheckBox* checkBox(const QString& text, const QString& name, const QString& tip)
{
    auto* box = named(new QCheckBox(text), name);
    box->setToolTip(tip);
    return box;
}

QLineEdit* lineEdit(const char* name, const QString& placeholder, const QString& title)
{
    auto* edit = named(new QLineEdit, name, title);
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleDescription(placeholder);
    return edit;
}

QPlainTextEdit* textEdit(const char* name, const QString& title)
{
    auto* edit = named(new QPlainTextEdit, name, title);
    edit->setTabChangesFocus(true);
    return edit;
}

QLineEdit* searchBox(const char* name, const QString& placeholder)
{
    QLineEdit* edit = lineEdit(name, placeholder);
    edit->addAction(icon("search"), QLineEdit::LeadingPosition);
    edit->setAccessibleName(placeholder);
    edit->setClearButtonEnabled(true);
    return edit;
}

QSpinBox* spinBox(const char* name, const QString& title, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setRange(least, most);
    box->setGroupSeparatorShown(true);
    box->setKeyboardTracking(false);
    return box;
}

QProgressBar* progressBar()
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    return bar;
}

QTableView* tableView(const char* name, const QString& title)
{
    auto* view = named(new QTableView, name, title);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(28);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setResizeContentsPrecision(50);
    offerExport(view);
    return view;
}

QTimer* singleShotTimer(QObject* parent, int milliseconds)
{
    auto* timer = new QTimer(parent);
    timer->setSingleShot(true);
    timer->setInterval(milliseconds);
    return timer;
}

void setText(QLineEdit* edit, const QString& text)
{
    if (edit->text() != text)
        edit->setText(text);
}

void setProgress(QProgressBar* bar, qint64 done, qint64 total)
{
    bar->setRange(0, total > 0 ? 1000 : 0);
    bar->setValue(total > 0 ? static_cast<int>(1000 * done / total) : 0);
}

Choices nameChoices(Choices first, const QStringList& names)
{
    for (const QString& name : names)
        first.append({name, name});
    return first;
}

void scrollToTop(QWidget* part)
{
    constexpr int layOutMs = 100;
    QTimer::singleShot(layOutMs, part, [part] {
        for (const QWidget* around = part; around; around = around->parentWidget())
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // Each asks the next one out.
        for (QWidget* around = part; around; around = around->parentWidget()) {
            if (const auto* area = qobject_cast<QScrollArea*>(around))
                return area->verticalScrollBar()->setValue(part->mapTo(area->widget(), QPoint()).y());
        }
    });
}

QComboBox* comboBox(const char* name, const QString& title, const Choices& choices)
{
    auto* box = new ElidingBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(choices.isEmpty() ? QComboBox::AdjustToMinimumContentsLengthWithIcon
                                               : QComboBox::AdjustToContents);
    box->setMinimumContentsLength(8);
    setChoices(box, choices, {});
    return box;
}

void setChoices(QComboBox* box, const Choices& choices, const QVariant& current)
{
    Choices present;
    for (int i = 0; i < box->count(); ++i)
        present.append({box->itemText(i), box->itemData(i)});
    if (present != choices) {
        box->clear();
        for (const auto& [title, value] : choices)
            box->addItem(title, value);
        box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0) + 40, 640));
    }
    box->setCurrentIndex(std::max(0, box->findData(current)));
}

} // namespace twinscope
