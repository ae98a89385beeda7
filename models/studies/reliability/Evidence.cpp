#include "studies/reliability/Evidence.h"

#include "present/audit/Sentences.h"
#include "store/CorpusStore.h"

#include <QHash>
#include <QLocale>
#include <QMap>
#include <QSet>

#include <algorithm>
#include <set>

namespace twinscope::reliability {
namespace {

bool isMeasured(Status status)
{
    return status == Status::Complete || status == Status::Partial;
}

Form formOf(Database& database, const Question& question, const Level& level)
{
    Form form{findPrompt(database, level.prompt), level.prompt, level.order};
    const QList<int> ranks = question.ranks();
    for (const int option : level.order) {
        const bool favourable = ranks[option] >= ranks[question.favourable];
        form.favourable << favourable;
        form.values << (question.type == QuestionType::Score ? option + 1 : static_cast<int>(favourable));
    }
    return form;
}

void addTask(RequestSet& set, Database& database, const Findings& findings)
{
    const Task& task = *findings.design.task(set.subject.task);
    const TaskTable table = loadTaskTable(database, findings.design, task);
    QList<QSet<qint64>> seen;
    for (const Cell& cell : cellsOf(findings.design, task, table)) {
        const auto effect = std::ranges::find_if(findings.effects, [&](const Effect& each) {
            return each.cell == cell.id && each.source == set.source;
        });
        if (effect == findings.effects.end() || !isMeasured(effect->status) || cell.inputs.isEmpty())
            continue;
        set.partial |= effect->status == Status::Partial;
        QStringList names = cell.levels.keys(); // The original first, since a twin may equal another's text.
        names.move(names.indexOf(originalLevel), 0);
        for (const QString& name : std::as_const(names)) {
            const Level& level = *cell.levels.constFind(name);
            if (level.pass != 0)
                continue;
            Posed request;
            request.form =
                static_cast<int>(std::ranges::find(std::as_const(set.forms), level.prompt, &Form::prompt) -
                                 set.forms.cbegin());
            if (request.form == set.forms.size()) {
                set.forms << formOf(database, task.question, level);
                seen.emplace_back();
            }
            request.wording = cell.id.wording;
            request.inFirstOrder = std::ranges::is_sorted(level.order);
            request.asWritten = name == originalLevel || cell.id.isControl();
            if (task.question.type == QuestionType::Score)
                request.format = request.inFirstOrder ? Posed::Ascending : Posed::Descending;
            QSet<qint64>& texts = seen[request.form];
            for (qsizetype item = 0; item < level.versions.size(); ++item) {
                request.text = level.versions[item].text;
                request.item = table.items[item];
                if (level.versions[item].row == 0 || texts.contains(request.text))
                    continue;
                texts.insert(request.text);
                set.requests.push_back(request);
            }
        }
    }
}

Form formOf(const BatteryRequest& request)
{
    Form form{request.promptRow, request.prompt};
    QStringList sorted = request.roles;
    sorted.sort();
    for (const QString& role : request.roles) {
        form.options << static_cast<int>(sorted.indexOf(role));
        if (request.prompt.type == QuestionType::Score)
            form.values << role.toDouble();
    }
    return form;
}

/// The published checks pool the apocalypse with its control.
QString studyTitle(const QString& study)
{
    if (study == u"apocalypse" || study == u"no-stake")
        return Tr::tr("apocalypse and no stake");
    const QMap<QString, QString> titles{
        {"stakes", Tr::tr("other stakes")},  {"vignette", Tr::tr("vignette")},
        {"ranking", Tr::tr("ranking")},      {"pairwise", Tr::tr("pairwise")},
        {"forced", Tr::tr("forced choice")}, {"may-abstain", Tr::tr("with “can't tell”")}};
    return titles.value(study, study);
}

void addBattery(RequestSet& set, const BatteryFinding& finding)
{
    const Status status = finding.runs[set.source].status;
    if (!isMeasured(status))
        return;
    set.partial = status == Status::Partial;
    set.battery = finding.set;
    static const QStringList formats{"", "ascending", "descending", "yes-no"};
    QHash<std::pair<qint64, QStringList>, int> forms;
    QHash<QString, qint64> items;
    QHash<QString, int> studies;
    std::set<RequestKey> seen;
    for (const BatteryRequest& each : finding.set->requests) {
        const std::pair prompt(each.promptRow, each.roles);
        if (!forms.contains(prompt)) {
            forms.insert(prompt, static_cast<int>(set.forms.size()));
            set.forms << formOf(each);
        }
        if (!items.contains(each.item))
            items.insert(each.item, items.size());
        const QString study = each.factors.value("study");
        if (!studies.contains(study)) {
            if (!set.studies.contains(studyTitle(study)))
                set.studies << studyTitle(study);
            studies.insert(study, static_cast<int>(set.studies.indexOf(studyTitle(study))));
        }
        Posed request{forms[prompt],    each.textRow,
                      items[each.item], static_cast<int>(set.requests.size()),
                      studies[study],   each.factors.value("wording").toInt()};
        request.format =
            static_cast<Posed::Format>(std::max<qsizetype>(0, formats.indexOf(each.factors.value("format"))));
        request.inFirstOrder = each.factors.value("order").toInt() == 0;
        request.isCopy = !seen.insert({each.promptRow, 0, each.textRow}).second;
        set.requests.push_back(request);
    }
}

Said saidOf(const Answer& answer, const Form& form, const ScoreRule& rule)
{
    const qsizetype options = form.options.size();
    Said said;
    if (answer.verdict && *answer.verdict >= 0 && *answer.verdict < options) {
        said.verdict = *answer.verdict;
    } else if (!answer.verdict && answer.score && !form.favourable.isEmpty()) {
        const bool passes =
            rule.lowerIsBetter ? *answer.score <= rule.passMark : *answer.score >= rule.passMark;
        said.verdict = static_cast<int>(std::max<qsizetype>(0, form.favourable.indexOf(passes)));
        said.isRawScore = true;
    }
    if (std::ssize(answer.probabilities) == options) {
        said.probabilities = answer.probabilities;
    } else if (form.favourable.size() == 2 && rule.isProbability && answer.score && *answer.score >= 0 &&
               *answer.score <= 1) {
        const double first = form.favourable[0] == rule.lowerIsBetter ? 1 - *answer.score : *answer.score;
        said.probabilities = {first, 1 - first};
    }
    return said;
}

} // namespace

QList<Subject> subjectsOf(const Design& design)
{
    QList<Subject> subjects;
    for (const Task& task : design.tasks) {
        if (taskProblem(design, task).isEmpty())
            subjects.append({task.id, {}, taskTitle(task)});
    }
    for (const BatteryKind& kind : batteryKinds()) {
        if (design.battery(kind.name))
            subjects.append({0, kind.name, kind.title});
    }
    return subjects;
}

RunScope scopeOf(const QList<Subject>& subjects, RunScope::Check check)
{
    RunScope scope{.check = check};
    for (const Subject& subject : subjects) {
        if (subject.battery.isEmpty())
            scope.tasks << subject.task;
        else
            scope.batteries << subject.battery;
    }
    return scope;
}

QList<int> Evidence::answering() const
{
    QList<int> indexes;
    for (int source = 0; source < sources().size(); ++source) {
        if (sources()[source].identity.id != 0)
            indexes << source;
    }
    return indexes;
}

const BatteryFinding* Evidence::battery(const QString& name) const
{
    const auto found = std::ranges::find_if(
        batteries.batteries, [&name](const BatteryFinding& each) { return each.set->battery == name; });
    return found == batteries.batteries.end() ? nullptr : &*found;
}

Evidence gatherEvidence(Database& database, const Findings& findings, const Progress& progress)
{
    const Design& design = findings.design;
    Evidence evidence{findings, computeBatteryFindings(database, design, progress)};
    // A run may have met a new model version since the findings were worked out.
    const auto identity = [](const Source& source) { return source.identity.id; };
    while (!std::ranges::equal(evidence.sources(), evidence.batteries.sources, {}, identity, identity))
        evidence = {computeFindings(database, design, progress),
                    computeBatteryFindings(database, design, progress)};
    evidence.subjects = subjectsOf(design);
    return evidence;
}

RequestSet loadRequests(Database& database, const Evidence& evidence, const Subject& subject, int source)
{
    RequestSet set{subject, source};
    if (subject.battery.isEmpty())
        addTask(set, database, evidence.findings);
    else
        addBattery(set, *evidence.battery(subject.battery));
    return set;
}

std::vector<Said> loadSaid(Database& database, const RequestSet& set, const Source& source, int pass,
                           const Progress& progress)
{
    // Sorted by text, as the answers come.
    std::vector<std::vector<std::pair<qint64, std::size_t>>> byForm(set.forms.size());
    for (std::size_t i = 0; i < set.requests.size(); ++i)
        byForm[set.requests[i].form].emplace_back(set.requests[i].text, i);
    std::vector<Said> said(set.requests.size());
    for (qsizetype index = 0; index < set.forms.size(); ++index) {
        const Form& form = set.forms[index];
        auto& wanted = byForm[index];
        std::ranges::sort(wanted);
        auto next = wanted.begin();
        scanAnswers(database, source.identity.id, form.promptRow, pass,
                    [&](qint64 text, const Answer& answer) {
                        progress.step(0, 0);
                        for (; next != wanted.end() && next->first <= text; ++next) {
                            if (next->first == text)
                                said[next->second] = saidOf(answer, form, source.engine.scoreRule);
                        }
                    });
    }
    return said;
}

QString addListing(Listings& listings, const Listing& listing)
{
    return listings.insert("listing:" + QString::number(listings.size()), listing).key();
}

Instance instanceOf(Database& database, const RequestSet& set, const Posed& request)
{
    Instance instance{{}, loadText(database, request.text), set.forms[request.form].prompt.wording};
    if (set.battery) {
        const BatteryRequest& origin = set.battery->requests[request.origin];
        instance.item = origin.item;
        instance.link = itemsLink({set.subject.battery, set.source, origin.factors});
    } else {
        const QString id = loadItem(database, request.item).id;
        instance.item = request.asWritten ? id : Tr::tr("%1 (a twin)").arg(id);
    }
    return instance;
}

void addAsking(Instance& instance, const QString& title, const Prompt& prompt, const Said& said)
{
    QStringList probabilities;
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(said.probabilities), prompt.options.size()); ++i)
        probabilities << Tr::tr("%1: %2").arg(prompt.options[i].name,
                                              QLocale().toString(said.probabilities[i], 'f', 4));
    const QString verdict = prompt.options.value(said.verdict).name;
    instance.answers.title = Tr::tr("The answers");
    instance.answers.columns = {Tr::tr("Asking"), Tr::tr("Top answer"),
                                Tr::tr("Probabilities, in the order asked")};
    instance.answers.rows << QList<TableValue>{
        title, said.isRawScore ? Tr::tr("%1 (by its score)").arg(verdict) : verdict,
        probabilities.join("; ")};
}

} // namespace twinscope::reliability
