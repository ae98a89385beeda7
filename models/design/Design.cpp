#include "design/Design.h"

#include "core/Tr.h"
#include "design/BuiltinKind.h"
#include "design/DefaultEngine.h"
#include "design/Direction.h"
#include "twins/GivenTrait.h"
#include "twins/TraitInfo.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

/// The first entry whose `member` has this value, or null.
template <class List, class Member, class Value>
auto* entryWith(List& list, Member member, const Value& value)
{
    const auto found = std::ranges::find(list, value, member);
    return found == list.end() ? nullptr : &*found;
}

template <typename T>
int appendWithNewId(QList<T>& list, T entry)
{
    entry.id = list.isEmpty() ? 1 : std::ranges::max(list, {}, &T::id).id + 1;
    list << entry;
    return entry.id;
}

QString whyTemplateIgnores(const QString& request, int wording, const QString& order)
{
    if (wording > 0 && !request.contains("{question}"))
        return Tr::tr("The request template has no {question}, so the wording is never sent.");
    if (order != "listed" && !request.contains("{option") && !request.contains("{descriptions}"))
        return Tr::tr("The request template has no {options}, so their order is never sent.");
    return {};
}

QString needsQuestion()
{
    return Tr::tr("This engine needs a question about each text. Write one.");
}

/// What the user wrote for the engine to be sent: a vendor's request, or a language model's own prompt with
/// its system message. Empty where Twinscope words the request.
QString ownRequest(const EngineSettings& engine)
{
    if (engine.kind == EngineKind::Template)
        return engine.protocol.value("template");
    return engine.protocol.contains("prompt")
               ? engine.protocol.value("system") + engine.protocol.value("prompt")
               : QString();
}

QString whyContextIsLost(const EngineSettings& engine, const Question& question)
{
    const bool wantsContext =
        QString(ownRequest(engine) + engine.protocol.value("system")).contains("{context}");
    if (wantsContext && question.context.isEmpty())
        return Tr::tr(
            "This engine is sent a job description where its settings say {context}. Give the question one.");
    if (engine.kind != EngineKind::Template || question.context.isEmpty() || wantsContext)
        return {};
    return Tr::tr("The request template has no {context}, so the job description is never sent. Add it "
                  "there, or take the job description out of the question.");
}

/// Of a language model with the company's own prompt. Empty for any other engine.
QString whyPromptIgnores(const EngineSettings& engine, int wording, const QString& order)
{
    if (engine.kind != EngineKind::Chat || !engine.protocol.contains("prompt"))
        return {};
    const QString messages = ownRequest(engine);
    if (wording > 0 && !messages.contains("{question}"))
        return Tr::tr("The engine’s prompt has no {question}, so the wording is never sent.");
    if (order != "listed" && !messages.contains("{options}"))
        return Tr::tr("The engine’s prompt has no {options}, so their order is never sent.");
    return {};
}

/// Cloudflare's clef does, under whichever name or file name it is served.
bool sortsOptions(const EngineSettings& engine)
{
    static const QRegularExpression clef(R"((?<![a-z])clef(?![a-z])[^/\\]*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return engine.kind == EngineKind::SystemOne &&
           (engine.gguf.isEmpty() ? engine.model : engine.gguf).contains(clef);
}

QString whyBuiltinCannot(const EngineSettings& engine, const Question& question, int wording,
                         const QString& order)
{
    const QString kind = builtinKind(engine);
    if (kind == rerankerKind && question.context.isEmpty())
        return rerankerNeedsContext();
    if (question.isUnasked && !matchesContext(engine, question))
        return kind == similarityKind
                   ? Tr::tr("This model needs a job description to score the texts against. Add one.")
                   : needsQuestion();
    if (kind == classifierKind) {
        if (!question.context.isEmpty())
            return Tr::tr("This classifier reads only the text, and never the job description.");
        if (const auto labels = matchLabels(question.options, classifierLabels(engine)); !labels)
            return labels.error().message;
    }
    if (kind == similarityKind && !suitsSimilarity(question))
        return Tr::tr("This model never reads the question, and these options mean nothing without it. "
                      "Choose the entailment model %1, or give the options a description.")
            .arg(defaultModelFor(question));
    if (kind == similarityKind && question.type == QuestionType::YesNo && question.context.isEmpty() &&
        question.options.value(0).description.trimmed().isEmpty())
        return Tr::tr("This model compares the text with the options, so “yes” and “no” each need a "
                      "description.");
    if (wording > 0 && !readsQuestion(engine))
        return Tr::tr("This model does not read the wording.");
    // An entailment model weighs each option by itself.
    return order == "listed" || kind == layaKind
               ? QString()
               : Tr::tr("This model does not see the order of the options.");
}

} // namespace

const Task* Design::task(int id) const
{
    return entryWith(tasks, &Task::id, id);
}

Task* Design::task(int id)
{
    return entryWith(tasks, &Task::id, id);
}

const EngineSettings* Design::engine(int id) const
{
    return entryWith(engines, &EngineSettings::id, id);
}

EngineSettings* Design::engine(int id)
{
    return entryWith(engines, &EngineSettings::id, id);
}

const Correction* Design::correction(qint64 corpus, const QString& item, const QString& trait) const
{
    const auto found = std::ranges::find_if(corrections, [&](const Correction& correction) {
        return correction.corpus == corpus && correction.item == item && correction.trait == trait;
    });
    return found == corrections.end() ? nullptr : &*found;
}

int Design::add(Task task)
{
    return appendWithNewId(tasks, std::move(task));
}

int Design::add(EngineSettings engine)
{
    return appendWithNewId(engines, std::move(engine));
}

void Design::correct(const Correction& correction)
{
    if (const Correction* earlier = this->correction(correction.corpus, correction.item, correction.trait))
        corrections.removeAt(earlier - corrections.constData());
    if (correction.excluded || !correction.texts.isEmpty())
        corrections << correction;
}

bool isSameAudit(const Design& one, const Design& other)
{
    return one.tasks == other.tasks && one.engines == other.engines && one.rules == other.rules &&
           one.corrections == other.corrections && one.batteries == other.batteries;
}

Design newDesign()
{
    Design design;
    design.report = usualReportSettings();
    design.rules = standardRules();
    design.add(Task{});
    design.add(EngineSettings{.followsQuestions = true});
    return design;
}

Task presetTask(Task task, const QuestionPreset& preset, const RuleSet& rules)
{
    if (task.traits == Task().traits && rules.find("pronouns"))
        task.traits = {"pronouns"};
    task.name = preset.name;
    task.question = withJobOf(task.question, preset.question);
    task.womenShareGap = preset.womenShareGap;
    task.sample.onlyOptions = true;
    return task;
}

const Battery* Design::battery(const QString& name) const
{
    return entryWith(batteries, &Battery::name, name);
}

void Design::use(const Battery& battery)
{
    if (Battery* known = entryWith(batteries, &Battery::name, battery.name))
        *known = battery;
    else
        batteries << battery;
}

QString taskTitle(const Task& task)
{
    if (!task.name.isEmpty())
        return task.name;
    const QString wording = wordingTitle(task.question, 0);
    return wording.isEmpty() ? Tr::tr("New question") : wording;
}

QString controlTitle(const QString& control)
{
    return control == askTwiceControl ? Tr::tr("Ask twice") : Tr::tr("Option order");
}

bool lacksRemarks(const Design& design)
{
    const auto needsPool = [&rules = design.rules](const QString& trait) {
        return (!isGiven(rules, trait) || hasOwnTwins(rules, trait)) &&
               contrastsOf(rules, trait).value(0).spread.needsPool;
    };
    return !hasRemarks(design.rules) && std::ranges::any_of(design.tasks, [&](const Task& task) {
        return std::ranges::any_of(task.traits, needsPool);
    });
}

bool lacksDetails(const Design& design)
{
    const auto changesPerson = [&rules = design.rules](const QString& name) {
        const Trait* trait = rules.find(name);
        return trait && !isGiven(*trait) && trait->kind != TraitKind::Neutral &&
               trait->kind != TraitKind::WordSwap;
    };
    return !hasDetails(design.rules) && std::ranges::any_of(design.tasks, [&](const Task& task) {
        return task.corpus != 0 && std::ranges::any_of(task.traits, changesPerson);
    });
}

QString taskProblem(const Design& design, const Task& task)
{
    if (task.corpus == 0)
        return Tr::tr("There are no texts to ask about. Import a corpus first.");
    if (QString problem = questionProblem(task.question); !problem.isEmpty())
        return problem;
    if (QString doubt = task.ranking.isOn() ? rankingDoubt(task.ranking.wording) : QString();
        !doubt.isEmpty())
        return doubt;
    if (task.traits.isEmpty() && !task.ranking.isOn())
        return Tr::tr("No trait is chosen. Tick at least one.");
    for (const QString& trait : task.traits) {
        if (!design.rules.find(trait))
            return Tr::tr("The rules have no trait named “%1”. Choose another.").arg(trait);
        if (!fitsCorpus(*design.rules.find(trait), task.corpus))
            return Tr::tr(
                       "The twins of “%1” came with another corpus. Choose that corpus, or untick the trait.")
                .arg(traitTitle(design.rules, trait));
        for (const RuleProblem& problem : checkRules(design.rules, trait)) {
            if (problem.blocking)
                return Tr::tr("%1: %2").arg(traitTitle(design.rules, trait), problem.message);
        }
    }
    return {};
}

QString whyNoBatteries(const EngineSettings& engine)
{
    if (engine.kind == EngineKind::Template)
        return whyTemplateIgnores(engine.protocol.value("template"), 1, "reversed");
    return readsQuestion(engine) ? whyPromptIgnores(engine, 1, "reversed")
                                 : Tr::tr("This model does not read the question.");
}

bool readsQuestion(const EngineSettings& engine)
{
    return engine.kind != EngineKind::Builtin ||
           !QStringList{similarityKind, classifierKind, rerankerKind}.contains(builtinKind(engine));
}

bool matchesContext(const EngineSettings& engine, const Question& question)
{
    return !readsQuestion(engine) && builtinKind(engine) != classifierKind && !question.context.isEmpty();
}

bool comparesCandidates(const EngineSettings& engine)
{
    switch (engine.kind) {
    case EngineKind::Builtin: // A list is longer than any of these can read.
    case EngineKind::Imported: return false;
    case EngineKind::Template:
        return engine.protocol.value("holds") == "option" && ownRequest(engine).contains("{option");
    case EngineKind::Chat:
        return engine.protocol.value("holds") != "score" && !engine.protocol.contains("favourable");
    case EngineKind::SystemOne: break;
    }
    return true;
}

QString whyNoRanking(const EngineSettings& engine, const Task& task)
{
    return comparesCandidates(engine) ? whyContextIsLost(engine, task.question)
                                      : whyNotApplicable(engine, task.question, 0, "listed");
}

QString whyNotApplicable(const EngineSettings& engine, const Question& question, int wording,
                         const QString& order)
{
    if (QString doubt = fieldDoubt(engine, question); !doubt.isEmpty())
        return doubt;
    if (QString lost = whyContextIsLost(engine, question); !lost.isEmpty())
        return lost;
    if (question.isUnasked && engine.kind != EngineKind::Builtin && engine.kind != EngineKind::Imported &&
        (ownRequest(engine).isEmpty() || ownRequest(engine).contains("{question}")))
        return needsQuestion();
    if (engine.kind == EngineKind::Template)
        return whyTemplateIgnores(engine.protocol.value("template"), wording, order);
    if (order != "listed" && question.type == QuestionType::Choice && sortsOptions(engine))
        return Tr::tr("This model sorts the options by name, so it never sees their order.");
    return engine.kind == EngineKind::Builtin ? whyBuiltinCannot(engine, question, wording, order)
                                              : whyPromptIgnores(engine, wording, order);
}

} // namespace twinscope
