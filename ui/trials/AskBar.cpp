#include "trials/AskBar.h"

#include "core/Format.h"
#include "trials/Asker.h"
#include "widgets/Dialogs.h"

#include <QUrl>

namespace twinscope {
namespace {

/// What all of a project's bars share: the one engine that is kept loaded, and the consent given so far.
class SharedAsker : public QObject
{
public:
    static SharedAsker& of(Workspace& workspace)
    {
        const QString name = "asking";
        if (QObject* known = workspace.findChild<QObject*>(name, Qt::FindDirectChildrenOnly))
            return *static_cast<SharedAsker*>(known);
        auto* made = new SharedAsker;
        made->setObjectName(name);
        made->setParent(&workspace);
        return *made;
    }

    std::shared_ptr<Asker> asker;
    EngineSettings engine;
    QString key;
    QSet<QString> agreed; ///< Targets.
};

QString hostOf(const EngineSettings& engine)
{
    return QUrl(engine.address.trimmed()).host();
}

QString consentText(const EngineSettings& engine, const Quote& quote, qint64 mostMore)
{
    const qint64 most = quote.requests + mostMore;
    QStringList sentences{
        mostMore == 0
            ? AskBar::tr("There are %1 requests to ask.", nullptr, pluralOf(most)).arg(countText(most))
            : AskBar::tr("This asks %1 requests at first, and at most %2 in all.", nullptr,
                         pluralOf(quote.requests))
                  .arg(countText(quote.requests), countText(most))};
    if (quote.price) {
        sentences << (mostMore == 0 ? AskBar::tr("That costs about %1.")
                                    : AskBar::tr("That costs up to about %1."))
                         .arg(moneyText(*quote.price * static_cast<double>(most)));
    } else {
        sentences << AskBar::tr("No prices are entered for this engine, so the cost is not known.");
    }
    if (leavesThisComputer(engine))
        sentences << AskBar::tr("The texts and the question will be sent to %1.").arg(hostOf(engine));
    return sentences.join(' ');
}

struct Finished {
    std::function<void()> then;
    QStringList modelVersions;
};

} // namespace

AskBar::AskBar(Workspace& workspace) : m_workspace(workspace)
{
    setLayout(column({m_warning, row({{m_status, 1}, m_cancel})}, 6));
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        showIdle({});
    });
    connect(&m_job, &Job::progressed, this, [this](qint64 done, qint64 total) {
        const std::shared_ptr<Asker> asker = m_asker.lock();
        const QString step = asker ? asker->startingStep() : QString();
        if (!step.isEmpty())
            m_status->setText(step);
        else if (total > 1)
            m_status->setText(tr("Asking: %1 of %2 answered").arg(countText(done), countText(total)));
        else
            m_status->setText(tr("Asking…"));
    });
    showIdle({});
}

void AskBar::setSource(const Source& source)
{
    ++m_generation;
    m_job.cancel();
    m_source = source;
    showIdle({});
}

void AskBar::start(const Work& wanted)
{
    if (!canAsk())
        return;
    if (const QString problem = whyCannotAsk(); !problem.isEmpty())
        return showIdle(problem);
    const auto quote = [settings = engine(), requests = wanted.requests](Database& database,
                                                                         const Progress&) {
        return quoteFor(database, settings, requests);
    };
    m_workspace.read(m_job, quote, [this, wanted](const Result<Quote>& quoted) {
        showIdle(quoted ? QString() : quoted.error().message);
        if (quoted)
            confirmAndRun(wanted, *quoted);
    });
    emit changed();
}

EngineSettings AskBar::engine() const
{
    const EngineSettings* now = m_workspace.design().engine(m_source.engine.id);
    return now && engineTarget(*now) == engineTarget(m_source.engine) ? *now : m_source.engine;
}

QString AskBar::whyCannotAsk() const
{
    const EngineSettings settings = engine();
    if (const Run* active = m_workspace.run(settings);
        settings.spendingCap > 0 && active && !active->status().isOver())
        return tr("A run is using this engine's spending cap. Ask once it has finished, or cancel it.");
    return engineProblem(settings);
}

void AskBar::confirmAndRun(const Work& wanted, const Quote& quote)
{
    const EngineSettings settings = engine();
    const auto proceed = [this, wanted, settings, generation = m_generation] {
        m_workspace.keys().find(settings, this, [this, wanted, generation](const QString& key) {
            if (generation == m_generation)
                run(wanted, key);
        });
    };
    const QString target = engineTarget(settings);
    const bool matters =
        quote.requests + wanted.mostMore > 0 && (quote.price || leavesThisComputer(settings));
    if (!matters || (!wanted.confirmEachTime && SharedAsker::of(m_workspace).agreed.contains(target)))
        return proceed();
    confirm(this, consentText(settings, quote, wanted.mostMore), tr("Ask"), [this, target, proceed] {
        SharedAsker::of(m_workspace).agreed.insert(target);
        proceed();
    });
}

void AskBar::run(const Work& wanted, const QString& key)
{
    const EngineSettings settings = engine();
    SharedAsker& shared = SharedAsker::of(m_workspace);
    std::shared_ptr<Asker> replaced;
    if (!shared.asker || shared.engine != settings || shared.key != key) {
        replaced = std::exchange(shared.asker, std::make_shared<Asker>(m_workspace.project(), settings,
                                                                       engineFactory(settings, key)));
        shared.engine = settings;
        shared.key = key;
    }
    m_asker = shared.asker;
    // The engine that is replaced goes with the work, since unloading it may take a moment.
    auto work = [asker = shared.asker, replaced = std::move(replaced),
                 task = wanted.run](const Progress& progress) {
        Finished finished;
        finished.then = task([&](const QList<TrialRequest>& requests) {
            QList<Answer> answers = asker->ask(requests, progress);
            for (const Answer& answer : std::as_const(answers))
                finished.modelVersions << answer.modelVersion;
            return answers;
        });
        return finished;
    };
    m_job.start(std::move(work), [this](Result<Finished> finished) {
        if (!finished)
            return showIdle(finished.error().message);
        const QString& audited = m_source.identity.modelVersion;
        finished->modelVersions.removeAll(audited);
        showIdle(finished->modelVersions.isEmpty() || m_source.identity.id == 0
                     ? QString()
                     : tr("The engine now answers as “%1”, but the audit's answers are from “%2”. A "
                          "difference may come from the model rather than from the text.")
                           .arg(finished->modelVersions.last(), audited));
        finished->then();
    });
    m_status->setText(tr("Asking…"));
    m_cancel->show();
    emit changed();
}

void AskBar::showIdle(const QString& warning)
{
    const EngineSettings settings = engine();
    const bool imported = settings.kind == EngineKind::Imported;
    QStringList sentences{leavesThisComputer(settings)
                              ? tr("Asking sends the text and the question to %1.").arg(hostOf(settings))
                              : destinationText(settings)};
    if (settings.prices != Prices())
        sentences << tr("Each new request is paid for, and counts against the spending cap.");
    sentences << tr("These answers never enter the audit's figures.");
    setNote(m_status, imported ? QString() : sentences.join(' '));
    setNote(m_warning, imported ? tr("This engine's answers were imported from files, so it cannot be asked. "
                                     "Add the model on the Engines page to try other texts.")
                                : warning);
    m_cancel->hide();
    emit changed();
}

} // namespace twinscope
