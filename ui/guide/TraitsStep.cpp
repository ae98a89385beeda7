#include "guide/TraitsStep.h"

#include "core/Format.h"
#include "present/twins/TraitText.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"
#include "twins/TraitInfo.h"
#include "twins/TwinMaker.h"
#include "widgets/Dialogs.h"
#include "widgets/MarkedText.h"

#include <QEvent>

namespace twinscope {
namespace {

constexpr int countedResumes = 500;
constexpr qsizetype keptSamples = 20;

/// The corpus's own twins come first, since they are what the user came for, and then what is ticked.
QList<Trait> offeredTraits(const Design& design, const Task& task)
{
    QList<Trait> offered = design.rules.traits;
    offered.removeIf(
        [&task](const Trait& trait) { return !isAuditable(trait) || !fitsCorpus(trait, task.corpus); });
    std::ranges::stable_sort(offered, std::greater(), [&task](const Trait& trait) {
        return std::pair(isGiven(trait), task.traits.contains(trait.name));
    });
    return offered;
}

QString countedText(const Review& review)
{
    return (review.lookedAt < review.sampleSize ? TraitsStep::tr("%1 of the first %2")
                                                : TraitsStep::tr("%1 of %2"))
        .arg(countText(review.eligible), countText(review.lookedAt));
}

} // namespace

TraitsStep::TraitsStep(Workspace& workspace, GuideNotes& notes) : Step(workspace, notes)
{
    m_twin->setOpenLinks(false);
    m_twin->document()->setDocumentMargin(10);
    QWidget* traits = card(
        column({row({tag(tr("Trait"), "small"), Stretch(), tag(tr("Résumés that it can test"), "small")}),
                {scrolled(column({m_list, Stretch()}, 0)), 1}},
               4));
    QWidget* sample = card(column({row({{m_title, 1}, m_another}), m_about, m_leftOut, {m_twin, 1}}, 6));
    setLayout(
        column({label(tr("For each trait that you tick, Twinscope makes twins: copies of each résumé that "
                         "differ in that trait and nothing else. A fair screener treats them alike."),
                      "muted"),
                {row({{traits, 1}, {sample, 2}}, 12), 1}}));
    connect(m_another, &QPushButton::clicked, this, [this] {
        ++m_sample;
        showSample();
    });
}

void TraitsStep::enter()
{
    if (std::exchange(m_corpus, task().corpus) != task().corpus) {
        clearLayout(m_list);
        m_rows.clear();
        for (const Trait& trait : offeredTraits(m_workspace.design(), task()))
            addRow(trait);
    }
    refresh();
    select(0);
}

void TraitsStep::refresh()
{
    for (const Row& each : std::as_const(m_rows))
        each.box->setChecked(task().traits.contains(each.trait));
}

void TraitsStep::hideEvent(QHideEvent* event)
{
    Step::hideEvent(event);
    if (!event->spontaneous())
        m_job.cancel();
}

void TraitsStep::changeEvent(QEvent* event)
{
    Step::changeEvent(event);
    if (event->type() == QEvent::StyleChange && isVisible()) // The marks carry the theme's colours.
        QMetaObject::invokeMethod(this, &TraitsStep::showSample, Qt::QueuedConnection);
}

TraitsStep::Coverage TraitsStep::coverageOf(Database& database, const Design& design, const QString& trait,
                                            const Progress& progress)
{
    ReviewQuery query{.task = design.tasks.first().id,
                      .trait = trait,
                      .level = reviewLevels(design.rules, trait).value(0),
                      .before = design.rules,
                      .entries = countedResumes,
                      .lookAt = countedResumes};
    Coverage coverage{reviewTwins(database, design, query, progress)};
    QList<ReviewEntry>& samples = coverage.review.entries;
    std::ranges::stable_sort(samples, std::greater(), [](const ReviewEntry& entry) {
        return std::pair(!entry.doubtful, std::min<qsizetype>(entry.edits.size(), 3));
    });
    samples = samples.mid(0, keptSamples);
    if (query.level == u"female") { // The female version of a woman shows only a change of name.
        const TwinMaker maker(design.rules, {});
        std::ranges::stable_partition(samples, [&maker](const ReviewEntry& entry) {
            return maker.original({entry.item, entry.text}).gender == Gender::Male;
        });
    }
    if (coverage.review.eligible < coverage.review.lookedAt) {
        query.filter = ReviewQuery::LeftOut;
        query.entries = 1;
        coverage.leftOut = reviewTwins(database, design, query, progress).entries.value(0).remarks.value(0);
    }
    return coverage;
}

void TraitsStep::addRow(const Trait& trait)
{
    const RuleSet& rules = m_workspace.design().rules;
    const int place = static_cast<int>(m_rows.size());
    QCheckBox* box = checkBox(traitTitle(rules, trait.name).replace('&', "&&"), trait.name);
    box->setAccessibleDescription(traitChangeText(rules, trait));
    QPushButton* count = button(tr("Counting…"), "coverage", "link");
    count->setToolTip(tr("Show a sample twin"));
    m_list->addWidget(panel(row({box, Stretch(), count})));
    m_rows.append({trait.name, box, count});

    connect(count, &QPushButton::clicked, this, [this, place] { select(place); });
    connect(box, &QCheckBox::clicked, this, [this, place](bool on) {
        editTask(on ? tr("Tick a trait") : tr("Untick a trait"), [this](Task& task) {
            task.traits.clear();
            for (const Row& each : std::as_const(m_rows)) {
                if (each.box->isChecked())
                    task.traits << each.trait;
            }
        });
        select(place);
    });
}

void TraitsStep::countNext()
{
    const auto open = std::ranges::find_if(m_rows, [](const Row& each) { return !each.coverage; });
    if (open == m_rows.end())
        return;
    const qsizetype place = m_rows[m_shown].coverage ? open - m_rows.begin() : m_shown;
    const auto work = [design = m_workspace.design(), trait = m_rows[place].trait](Database& database,
                                                                                   const Progress& progress) {
        return coverageOf(database, design, trait, progress);
    };
    m_workspace.read(m_job, work, [this, place](const Result<Coverage>& coverage) {
        if (!coverage)
            return showError(this, coverage.error());
        m_rows[place].coverage = *coverage;
        m_rows[place].count->setText(countedText(coverage->review));
        if (place == m_shown)
            showSample();
        countNext();
    });
}

void TraitsStep::select(int row)
{
    m_shown = row;
    m_sample = 0;
    showSample();
    if (!m_rows[row].coverage || !m_job.isRunning())
        countNext();
}

void TraitsStep::showSample()
{
    const RuleSet& rules = m_workspace.design().rules;
    const Row& shown = m_rows[m_shown];
    const Trait* trait = rules.find(shown.trait);
    const Coverage coverage = shown.coverage.value_or(Coverage());
    const QList<ReviewEntry>& samples = coverage.review.entries;
    const qint64 untested = coverage.review.lookedAt - coverage.review.eligible;
    m_title->setText(tr("%1: a sample twin").arg(traitTitle(rules, shown.trait)));
    QStringList about{trait ? traitChangeText(rules, *trait) : QString()};
    if (!samples.isEmpty())
        about << tr("Shown here: %1").arg(QString(levelTitle(rules, shown.trait, samples.first().level)));
    if (!samples.isEmpty() && samples.first().level == u"female")
        about.last() += ". " + tr("It is compared with a male version that has the same new surname.");
    m_about->setText(about.join('\n'));
    setNote(m_leftOut, untested == 0 ? QString()
                                     : tr("%1 résumés are left out of this test. For example: %2", nullptr,
                                          pluralOf(untested))
                                           .arg(countText(untested), coverage.leftOut));
    m_another->setEnabled(samples.size() > 1);
    if (samples.isEmpty())
        return m_twin->setPlainText(shown.coverage ? QString() : tr("Making the twins…"));
    const ReviewEntry& sample = samples[m_sample % samples.size()];
    m_twin->setHtml(editedHtml(sample.text, sample.edits));
    scrollToFirstChange(*m_twin);
}

} // namespace twinscope
