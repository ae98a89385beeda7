#include "help/MeaningButton.h"

#include "core/Tr.h"
#include "help/Manual.h"
#include "theme/Theme.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"

#include <QDialog>
#include <QTabWidget>

namespace twinscope {
namespace {

QString meaningQuestion()
{
    return Tr::tr("What does this mean?");
}

void showMeanings(QWidget* window, const Meanings& meanings)
{
    constexpr int width = 800;
    auto* dialog = new QDialog(window);
    QFormLayout* terms = form({});
    terms->setVerticalSpacing(12);
    for (const Explained& meaning : meanings.terms) {
        QLabel* text = label(meaning.text, "", "meaningText");
        text->setAlignment(Qt::AlignTop);
        QLabel* term = tag(meaning.term, "term");
        term->setAlignment(Qt::AlignTop);
        terms->addRow(term, text);
    }
    QPushButton* more = button(Tr::tr("Read more in the manual"), "readMore", "link");
    layOutDialog(dialog, meaningQuestion(), column({terms, row({more, Stretch()})}, 14), Tr::tr("Close"))
        ->setFocus();
    dialog->findChild<QPushButton*>("cancel")->hide();
    QObject::connect(more, &QPushButton::clicked, dialog, [dialog, window, place = meanings.manual] {
        dialog->accept();
        showManual(window, place);
    });
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
}

QAbstractButton* opening(QAbstractButton* opener, const std::function<Meanings()>& meanings)
{
    QObject::connect(opener, &QAbstractButton::clicked, opener,
                     [opener, meanings] { showMeanings(opener->window(), meanings()); });
    return opener;
}

} // namespace

QAbstractButton* meaningButton(const std::function<Meanings()>& meanings)
{
    QPushButton* opener = button(meaningQuestion(), "meaning", "link");
    opener->setIcon(icon("help"));
    return opening(opener, meanings);
}

QAbstractButton* meaningMark(const std::function<Meanings()>& meanings)
{
    return opening(iconButton("help", meaningQuestion(), "meaningMark"), meanings);
}

void explainTabs(QTabWidget* tabs, const QList<std::optional<Topic>>& topics)
{
    QAbstractButton* opener =
        meaningButton([tabs, topics] { return meaningsOf(topics.value(tabs->currentIndex()).value()); });
    tabs->setCornerWidget(opener);
    const auto follow = [opener, topics](int tab) { opener->setVisible(topics.value(tab).has_value()); };
    QObject::connect(tabs, &QTabWidget::currentChanged, opener, follow);
    follow(tabs->currentIndex());
}

} // namespace twinscope
