#include "pages/flips/person/PersonView.h"

#include "pages/flips/person/MarkBook.h"
#include "pages/flips/person/PersonTab.h"
#include "theme/Theme.h"

#include <QEvent>

namespace twinscope {
namespace {

CaseId caseOf(const OpenPair& pair)
{
    return {pair.row.key.item, pair.effect().experiment.trait};
}

} // namespace

PersonView::PersonView(Workspace& workspace, MarkBook& marks) : m_marks(marks)
{
    m_message->setAlignment(Qt::AlignCenter);
    m_tabs->addTab(sideBySideTab(), tr("Side by side"));
    m_tabs->addTab(versionsTab(workspace), tr("All versions"));
    m_tabs->addTab(rankTab(workspace, [this](int position) { emit pairWanted(position); }),
                   tr("Among the others"));
    m_tabs->addTab(whatIfTab(workspace), tr("What if"));
    m_tabs->addTab(whichWordTab(workspace), tr("Which word did it?"));
    m_tabs->addTab(evidenceTab(workspace), tr("Evidence"));
    m_star->setCheckable(true);
    m_faulty->setCheckable(true);
    m_faulty->setIcon(icon("warning"));
    m_faulty->setToolTip(plainTip(tr("This twin changes more than the trait, or reads wrongly. The figures "
                                     "are then given both with and without this person.")));
    m_star->setToolTip(plainTip(tr("Starred cases go into the report, with their notes.")));
    addWidget(card(column({m_message})));
    addWidget(panel(column({{m_tabs, 1}, row({m_id, m_star, m_faulty, {m_note, 1}})}, 8)));

    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        showTab();
        emit tabChosen(tab);
    });
    connect(m_star, &QPushButton::clicked, this,
            [this](bool on) { mark([on](CaseMark& its) { its.starred = on; }); });
    connect(m_faulty, &QPushButton::clicked, this,
            [this](bool on) { mark([on](CaseMark& its) { its.faulty = on; }); });
    connect(m_note, &QLineEdit::textEdited, this,
            [this](const QString& note) { mark([&note](CaseMark& its) { its.note = note; }); });
    connect(&marks, &MarkBook::changed, this, &PersonView::showMarks);
}

void PersonView::present(const OpenPair& pair)
{
    m_pair = pair;
    m_id->ensurePolished();
    m_id->setText(m_id->fontMetrics().elidedText(pair.row.id.left(200).simplified(), Qt::ElideMiddle, 150));
    m_id->setToolTip(plainTip(tr("Id: %1").arg(pair.row.id.left(600))));
    showMarks();
    showTab();
    setCurrentIndex(1);
}

void PersonView::showMessage(const QString& text)
{
    m_pair = {};
    m_message->setText(text);
    setCurrentIndex(0);
}

void PersonView::changeEvent(QEvent* event)
{
    QStackedWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange) // The marked words carry the theme's colours.
        QMetaObject::invokeMethod(this, &PersonView::showTab, Qt::QueuedConnection);
}

void PersonView::showTab()
{
    if (m_pair.list)
        static_cast<PersonTab*>(m_tabs->currentWidget())->present(m_pair);
}

void PersonView::showMarks()
{
    if (!m_pair.list)
        return;
    const CaseMark its = m_marks.marks().value(caseOf(m_pair));
    m_star->setChecked(its.starred);
    m_star->setText(its.starred ? tr("Starred") : tr("Star"));
    m_star->setIcon(icon(its.starred ? "starred" : "star"));
    m_star->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_D)); // Setting the text clears it.
    m_faulty->setChecked(its.faulty);
    m_faulty->setText(its.faulty ? tr("Marked as faulty") : tr("Faulty twin"));
    setText(m_note, its.note);
    m_note->setPlaceholderText(m_marks.isReadOnly() ? tr("Read-only project: save a copy to mark cases")
                                                    : tr("Add a note"));
    m_star->setEnabled(m_marks.canSet());
    m_note->setEnabled(m_marks.canSet());
    m_faulty->setEnabled(m_marks.canSet() && !m_pair.effect().experiment.isControl());
}

void PersonView::mark(const std::function<void(CaseMark&)>& change)
{
    CaseMark its = m_marks.marks().value(caseOf(m_pair));
    if (!its.starred) { // The report shows the pair that was starred, wherever its note is edited later.
        const Effect& effect = m_pair.effect();
        its.seen = {effect.experiment.key(), effect.contrast.name, m_pair.list->source().identity.id,
                    m_pair.row.key.number};
    }
    change(its);
    m_marks.set(caseOf(m_pair), its);
}

} // namespace twinscope
