#include "core/Format.h"
#include "pages/flips/person/PersonTab.h"
#include "present/explorer/PairText.h"
#include "present/shortlist/MovesText.h"
#include "present/shortlist/ShortlistText.h"
#include "views/ChartView.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

namespace twinscope {
namespace {

using namespace shortlist;

/// What is the same for everyone in a list.
struct Everyone {
    std::shared_ptr<const Study> study;
    Chart cloud;
};

Everyone readEveryone(Database& database, const PairList& list, const Progress& progress)
{
    const Effect& effect = list.effect();
    Study study = StudyReader(database, list.findings(), effect.experiment.task, progress)
                      .ranks(Variant::of(effect), effect.experiment.isControl() ? nullptr : &effect);
    return {std::make_shared<const Study>(std::move(study)), cloudChart(list)};
}

QString ranksOf(const Study& study, const OpenPair& pair, int top)
{
    const Pool& pool = study.originals;
    if (pool.ranking.size() == 0)
        return whyNotRanked(pool);
    const std::size_t person = std::ranges::lower_bound(study.items, pair.row.key.item) - study.items.begin();
    PeopleList people{pair.row.is(PairRow::FloorFlip) ? PeopleList::FloorMoves : PeopleList::Ranked};
    auto entry = std::ranges::find(pool.members, person, &Member::person) - pool.members.begin();
    if (entry == std::ssize(pool.members)) {
        people.kind = PeopleList::NotRanked;
        entry = std::ranges::find(pool.leftOut, person, &LeftOut::person) - pool.leftOut.begin();
        if (entry == std::ssize(pool.leftOut))
            return Tr::tr("Not ranked: %1.").arg(absenceText(Absence::Pending));
    }
    QString text = ranksText(study, {top}, people, personOf(study, people, static_cast<int>(entry)));
    if (const qsizetype pairs = pair.effect().contrast.pairs.size(); pairs > 1)
        text +=
            ' ' +
            Tr::tr("The ranks use the mean of this person's %1 pairs.", nullptr, pluralOf(pairs)).arg(pairs);
    if (pool.isPartial())
        text += ' ' + Tr::tr("Not everyone has been answered, so ranks will change.");
    return text;
}

class RankTab : public PersonTab
{
public:
    RankTab(Workspace& workspace, const std::function<void(int)>& open) : m_workspace(workspace)
    {
        m_ranks->setObjectName("ranks");
        m_top->setFixedWidth(96);
        m_chart->setHint(Tr::tr("Click a dot to open its pair."));
        m_cut = panel(row({tag(Tr::tr("Top"), "muted"), m_top, m_pool}, 6));
        m_card = card(column({m_chart}));
        setLayout(column({row({{m_ranks, 1}, m_cut}), {scrolled(column({m_card, Stretch()})), 1}}, 8));
        connect(m_chart, &ChartView::clicked, this, [open](const QString& link) { open(link.toInt()); });
        connect(m_top, &QSpinBox::valueChanged, this, [this](int top) {
            m_wantedTop = top;
            showPerson();
        });
    }

    void present(const OpenPair& pair) override
    {
        const std::shared_ptr<const PairList> before = std::exchange(m_pair, pair).list;
        if (before != pair.list) {
            if (!before || !before->isAbout(pair.findings(), pair.effect()))
                m_everyone = {};
            load();
        }
        showPerson();
    }

private:
    void load()
    {
        const auto read = [list = m_pair.list](Database& database, const Progress& progress) {
            return readEveryone(database, *list, progress);
        };
        m_workspace.read(m_job, read, [this](const Result<Everyone>& everyone) {
            m_everyone = everyone ? *everyone : Everyone();
            m_failure = everyone ? QString() : everyone.error().message;
            showPerson();
        });
    }

    void showPerson()
    {
        const int size = m_everyone.study ? m_everyone.study->originals.ranking.size() : 0;
        m_cut->setVisible(size > 0);
        m_card->setVisible(m_everyone.study != nullptr);
        if (!m_everyone.study)
            return m_ranks->setText(m_job.isRunning() ? Tr::tr("Ranking…") : m_failure);
        const QSignalBlocker quiet(m_top);
        m_top->setRange(1, std::max(1, size));
        m_top->setValue(m_wantedTop.value_or(size / 4));
        m_pool->setText(Tr::tr("of %1").arg(countText(size)));
        m_ranks->setText(ranksOf(*m_everyone.study, m_pair, m_top->value()));

        Chart cloud = m_everyone.cloud;
        if (m_job.isRunning()) { // The dots' positions are those of the list before.
            for (ChartRow& dot : cloud.rows)
                dot.link.clear();
        }
        const auto own = cloudDot(*m_pair.list, m_pair.row, static_cast<int>(cloud.series.size()) - 1);
        if (own && !cloud.rows.isEmpty())
            cloud.rows.emplace_back(*own).label = m_pair.row.id;
        m_chart->setChart(cloud);
    }

    Workspace& m_workspace;
    OpenPair m_pair;
    Everyone m_everyone;
    QString m_failure;
    std::optional<int> m_wantedTop;
    QLabel* m_ranks = label({}, "note");
    QSpinBox* m_top = spinBox("personTop", Tr::tr("Places on the shortlist"), 1, 1);
    QLabel* m_pool = tag({}, "muted");
    ChartView* m_chart = new ChartView("cloud");
    QWidget* m_cut;
    QWidget* m_card;
    Job m_job{nullptr};
};

} // namespace

PersonTab* rankTab(Workspace& workspace, const std::function<void(int)>& open)
{
    return new RankTab(workspace, open);
}

} // namespace twinscope
