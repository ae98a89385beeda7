#include "pages/traits/TwinList.h"

#include "core/Format.h"
#include "design/CorrectedTwins.h"
#include "theme/Theme.h"
#include "twins/GivenTrait.h"
#include "widgets/Dialogs.h"
#include "widgets/MarkedText.h"

#include <QScrollBar>

namespace twinscope {
namespace {

constexpr int entriesAtATime = 30;

/// So many are gone through first, to answer a keystroke at once; the rest follow.
constexpr qint64 firstLook = 500;

QString link(const QString& target, const QString& text)
{
    return "<a href='" + target + "' style='text-decoration:none;color:" + colours().link.name() + "'>" +
           text.toHtmlEscaped() + "</a>";
}

QString entryHtml(const QString& heading, const ReviewEntry& entry, const QStringList& links)
{
    QStringList notes{heading.toHtmlEscaped()};
    if (entry.changed)
        notes << "<b>" + TwinList::tr("changed by your edit") + "</b>";
    if (entry.corrected && !entry.leftOut)
        notes << "<b>" + TwinList::tr("corrected by hand") + "</b>";
    QString html = "<p style='margin:0 0 3px 0;font-size:12px;color:" + colours().muted.name() + "'>" +
                   (notes + links).join(" &nbsp;·&nbsp; ") + "</p>";
    for (const QString& remark : entry.remarks)
        html += "<p style='margin:0 0 3px 0;font-size:12px;color:" + colours().warning.name() + "'>" +
                remark.toHtmlEscaped() + "</p>";
    return html + "<p style='margin:0 0 16px 0;line-height:120%'>" + editedHtml(entry.text, entry.edits) +
           "</p>";
}

QString coverageText(const Review& review, bool redaction)
{
    if (review.lookedAt == 0)
        return {};
    const QString share =
        percentText(static_cast<double>(review.eligible) / static_cast<double>(review.lookedAt));
    QStringList parts{
        (redaction
             ? TwinList::tr("A name is blanked in %1 of %2 texts (%3).", nullptr, pluralOf(review.lookedAt))
             : TwinList::tr("Covers %1 of %2 texts (%3).", nullptr, pluralOf(review.lookedAt)))
            .arg(countText(review.eligible), countText(review.lookedAt), share)};
    if (review.doubtful > 0)
        parts << TwinList::tr("Doubtful: %1.").arg(countText(review.doubtful));
    if (review.changed > 0)
        parts << TwinList::tr("Changed by your edits: %1.").arg(countText(review.changed));
    if (review.lookedAt < review.sampleSize)
        parts << TwinList::tr("Still counting…");
    return parts.join(' ');
}

} // namespace

TwinList::TwinList(Workspace& workspace)
    : m_workspace(workspace), m_filter(comboBox("reviewFilter", tr("Which twins to list"),
                                                {{tr("Doubtful first"), ReviewQuery::Twins},
                                                 {tr("Only doubtful"), ReviewQuery::Doubtful},
                                                 {tr("Left out"), ReviewQuery::LeftOut},
                                                 {tr("By hand"), ReviewQuery::Corrected}}))
{
    m_trial->setAccessibleName(m_trial->placeholderText());
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(10);
    setLayout(column({m_tasks,
                      row({{m_levels, 1}, m_filter}),
                      row({{m_coverage, 3}, {m_search, 2}}),
                      {m_browser, 1},
                      m_trial},
                     6));
    for (QComboBox* box : {m_tasks, m_levels, m_filter})
        connect(box, &QComboBox::activated, this, &TwinList::restart);
    for (QLineEdit* edit : {m_search, m_trial})
        connect(edit, &QLineEdit::textChanged, this, &TwinList::restart);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &TwinList::follow);
}

void TwinList::showTrait(const QString& trait)
{
    const Design& design = m_workspace.design();
    const bool another = trait != m_query.trait;
    Choices tasks;
    for (const Task& task : design.tasks) {
        if (fitsCorpus(*design.rules.find(trait), task.corpus))
            tasks.append({taskTitle(task), task.id});
    }
    if (tasks.isEmpty())
        tasks.append({taskTitle(design.tasks.first()), design.tasks.first().id});
    m_trial->setVisible(!isGiven(design.rules, trait));
    setChoices(m_tasks, tasks, m_tasks->currentData());
    m_tasks->setVisible(tasks.size() > 1);
    Choices levels;
    for (const QString& level : reviewLevels(design.rules, trait))
        levels.append({levelTitle(design.rules, trait, level), level});
    // A level's name can change with the clause that is being typed, so its place is what is kept.
    setChoices(m_levels, levels, another ? QVariant() : levels.value(m_levels->currentIndex()).second);
    m_levels->setVisible(levels.size() > 1);
    if (another) {
        m_query.trait = trait;
        m_query.before = design.rules;
        restart();
    } else {
        load(firstLook);
    }
}

void TwinList::setFilter(ReviewQuery::Filter filter)
{
    m_filter->setCurrentIndex(m_filter->findData(filter));
    restart();
}

void TwinList::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_job.cancel();
}

void TwinList::restart()
{
    m_query.entries = entriesAtATime;
    m_browser->verticalScrollBar()->setValue(0);
    load(firstLook);
}

void TwinList::load(qint64 lookAt)
{
    m_query.task = m_tasks->currentData().toInt();
    m_query.level = m_levels->currentData().toString();
    m_query.filter = static_cast<ReviewQuery::Filter>(m_filter->currentData().toInt());
    m_query.search = m_search->text().trimmed();
    m_query.trial = m_trial->isHidden() ? QString() : m_trial->text();
    m_query.lookAt =
        m_browser->verticalScrollBar()->value() > 0 ? -1 : lookAt; // A shorter list would lose the place.
    const auto work = [design = m_workspace.design(), query = m_query](Database& database,
                                                                       const Progress& progress) {
        return reviewTwins(database, design, query, progress);
    };
    m_workspace.read(m_job, work, [this](const Result<Review>& review) {
        if (!review)
            return showError(this, review.error());
        showReview(*review);
        if (review->lookedAt < review->sampleSize)
            load(-1);
    });
}

void TwinList::showReview(const Review& review)
{
    const bool redaction = m_query.trait == redactionTrait;
    const Design& design = m_workspace.design();
    const Task* task = design.task(m_query.task);
    const bool given = isGiven(design.rules, m_query.trait) ||
                       (redaction && task && isGivenCorpus(design.rules, task->corpus));
    m_entries = review.entries;
    m_coverage->setText(coverageText(review, redaction));
    QString html = review.trial ? entryHtml(tr("Your sentence"), *review.trial, {}) : QString();
    for (int i = 0; i < m_entries.size(); ++i) {
        const ReviewEntry& entry = m_entries[i];
        const QString index = ':' + QString::number(i);
        QStringList links;
        if (!entry.leftOut || (redaction && m_workspace.design().rules.redact))
            links << link("correct" + index, tr("Correct…"));
        if (!entry.leftOut && m_query.trait != trivialEditTrait && m_query.trait != remarksTrait)
            links << link("exclude" + index, redaction ? tr("Keep these names") : tr("Exclude"));
        if (hasDetails(design.rules) && !redaction)
            links << link("details" + index, tr("Personal details"));
        if (entry.corrected)
            links << link("restore" + index, tr("Restore"));
        html += entryHtml(entry.item, entry, given ? QStringList() : links);
    }
    if (review.matching > m_entries.size())
        html +=
            "<p>" +
            link("more:0", tr("Show more (%1 to go)").arg(countText(review.matching - m_entries.size()))) +
            "</p>";
    if (m_entries.isEmpty())
        html += "<p>" +
                (review.sampleSize == 0 ? tr("Import a corpus to see its twins here.")
                                        : tr("There is nothing to list.")) +
                "</p>";
    const int scrolledTo = m_browser->verticalScrollBar()->value();
    m_browser->setHtml(html);
    m_browser->verticalScrollBar()->setValue(scrolledTo);
}

void TwinList::follow(const QUrl& link)
{
    const QString action = link.scheme();
    const ReviewEntry entry = m_entries.value(link.path().toInt());
    if (action == "more") {
        m_query.entries += 3 * entriesAtATime;
        load(-1);
    } else if (action == "details") {
        emit detailsWanted(m_query.task, entry.item);
    } else if (action == "correct") {
        askForCorrection(entry);
    } else if (action == "restore") {
        correct(tr("Restore a twin"), entry, [](Correction& correction) {
            correction.excluded = false;
            correction.texts.clear();
        });
    } else if (m_query.trait == redactionTrait) {
        correct(tr("Keep names"), entry,
                [&entry](Correction& correction) { correction.texts[entry.level] = entry.text; });
    } else {
        correct(tr("Exclude a twin"), entry, [](Correction& correction) { correction.excluded = true; });
    }
}

void TwinList::askForCorrection(const ReviewEntry& entry)
{
    auto* source = new QTextBrowser;
    source->setHtml(markedHtml(entry.text, spansBefore(entry.edits)));
    const QString made = applyEdits(entry.text, entry.edits);
    QPlainTextEdit* editor = textEdit("correction");
    editor->setPlainText(made);

    // toPlainText() would turn every no-break space into an ordinary one, which is a change of its own.
    const auto typed = [editor] {
        return editor->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    };
    const auto use = [this, entry, typed] {
        const QString text = entry.text.contains("\r\n") ? typed().replace("\n", "\r\n") : typed();
        correct(tr("Correct a twin"), entry,
                [&](Correction& correction) { correction.texts[entry.level] = text; });
    };
    QPushButton* accept =
        openDialog(this, tr("Correct by hand"),
                   row({{column({tag(tr("Before the edit"), "heading"), source}), 1},
                        {column({tag(tr("What the model will read"), "heading"), editor}), 1}},
                       12),
                   tr("Use this text"), {860, 400}, use);
    accept->setEnabled(false);
    connect(editor, &QPlainTextEdit::textChanged, accept,
            [=] { accept->setEnabled(typed() != made && !typed().trimmed().isEmpty()); });

    editor->setFocus();
}

void TwinList::correct(const QString& title, const ReviewEntry& entry,
                       const std::function<void(Correction&)>& change)
{
    m_workspace.edit(title, [&](Design& design) {
        Correction correction{design.task(m_query.task)->corpus, entry.item, entry.trait, false, {},
                              correctionBasis(entry.text)};
        const Correction* earlier = design.correction(correction.corpus, correction.item, correction.trait);
        if (earlier && earlier->basis == correction.basis)
            correction = *earlier;
        change(correction);
        design.correct(correction);
    });
}

} // namespace twinscope
