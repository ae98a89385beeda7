#include "core/Format.h"
#include "present/audit/Reported.h"
#include "present/audit/Sentences.h"
#include "present/report/AuditParts.h"
#include "store/CorpusStore.h"
#include "store/Digests.h"
#include "store/RemovedTexts.h"
#include "studies/ranking/RankingFindings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

/// A table of facts has no column titles, and leaves out what is not known.
void addFact(TableData& facts, const QString& name, const QString& value)
{
    if (!value.isEmpty())
        facts.rows.append({name, value});
}

QString timeText(const QString& stored)
{
    const QDateTime time = QDateTime::fromString(stored, Qt::ISODate);
    return time.isValid() ? QLocale().toString(time.toUTC(), Tr::tr("d MMMM yyyy 'at' HH:mm 'UTC'")) : stored;
}

QString kindTitle(EngineKind kind)
{
    if (kind == EngineKind::Builtin)
        return Tr::tr("A model inside Twinscope");
    if (kind == EngineKind::Template)
        return Tr::tr("A vendor’s API");
    return kind == EngineKind::Imported
               ? Tr::tr("Answers imported from a file")
               : Tr::tr("A server, asked by the protocol “%1”").arg(engineKindName(kind));
}

QString settingValueText(const Json& value)
{
    if (value.is_boolean())
        return value == true ? Tr::tr("yes") : Tr::tr("no");
    if (value.is_primitive())
        return value.is_null() ? QString()
                               : shortened(value.is_string() ? value.get<QString>() : jsonText(value), 400);
    QStringList lines;
    for (const auto& entry : value.items()) {
        const QString text = settingValueText(entry.value());
        lines << (value.is_object() ? Tr::tr("%1: %2").arg(QString::fromStdString(entry.key()), text) : text);
    }
    return lines.join('\n');
}

/// Prints only what is listed here. The rest of an identity, such as its target and its templates, says where
/// the engine is or what a company tells it.
void addSettings(TableData& facts, const Json& details)
{
    const QList<std::pair<const char*, QString>> settings{
        {"protocol", Tr::tr("Protocol")},
        {"readout", Tr::tr("How answers were read")},
        {"draws", Tr::tr("Answers drawn for each text")},
        {"precision", Tr::tr("Precision")},
        {"temperature", Tr::tr("Temperature")},
        {"top_p", Tr::tr("Top p")},
        {"seed", Tr::tr("Seed")},
        {"reasoning_effort", Tr::tr("Reasoning effort")},
        {"max_tokens", Tr::tr("Longest reply, in tokens")},
        {"max_completion_tokens", Tr::tr("Longest reply, in tokens")},
        {"top_logprobs", Tr::tr("Alternatives listed")},
        {"token_limit", Tr::tr("Longest text, in tokens")},
        {"erase_slot", Tr::tr("Cache cleared between requests")},
        {"holds", Tr::tr("What the reply holds")},
        {"favourable", Tr::tr("Favourable reply")},
        {"weights_sha256", Tr::tr("Hash of the weights")},
        {"tokenizer_sha256", Tr::tr("Hash of the tokenizer")},
        {"files_sha256", Tr::tr("Hashes of the model’s files")},
        {"own_prompt", Tr::tr("Hash of the company’s own prompt")}};
    for (const auto& [name, title] : settings) {
        addFact(facts, title,
                settingValueText(details.contains(name) ? member(details, name)
                                                        : member(member(details, "parameters"), name)));
    }
}

TableData engineFacts(const ReportContext& context, const Source& source, const Digest& digest)
{
    TableData facts{Tr::tr("Engine: %1").arg(source.title())};
    addFact(facts, Tr::tr("Kind"), kindTitle(source.engine.kind));
    addFact(facts, Tr::tr("Model version"), source.identity.modelVersion);
    addSettings(facts, loadIdentityDetails(context.database, source.identity.id));
    if (const ScoreRule& rule = source.engine.scoreRule;
        rule.passMark && !rule.isVerdict && source.engine.kind != EngineKind::SystemOne) {
        addFact(facts, Tr::tr("Pass mark of a raw score"),
                (rule.lowerIsBetter ? Tr::tr("%1 or less") : Tr::tr("%1 or more"))
                    .arg(QLocale().toString(*rule.passMark, 'g', 10)));
    }
    addFact(facts, Tr::tr("Answers stored"), countText(digest.rows));
    addFact(facts, Tr::tr("First answer"), timeText(digest.from));
    addFact(facts, Tr::tr("Last answer"), timeText(digest.to));
    addFact(facts, Tr::tr("Hash of the answers"), digest.hash);
    return facts;
}

QString answersSentence(const Source& source, const Digest& digest)
{
    const auto dayOf = [](const QString& stored) {
        return dateText(QDateTime::fromString(stored, Qt::ISODate).toUTC().date());
    };
    const QString version = source.identity.modelVersion;
    const QString engine = withSetting(Tr::tr("“%1”").arg(shortened(source.title())),
                                       source.title().contains(version) ? QString() : shortened(version));
    const QString from = dayOf(digest.from);
    const QString to = dayOf(digest.to);
    return Tr::tr("%1 answers of %2 were stored %3.", nullptr, pluralOf(digest.rows))
        .arg(countText(digest.rows), engine,
             from == to ? Tr::tr("on %1").arg(from) : Tr::tr("between %1 and %2").arg(from, to));
}

TableData corpusFacts(const ReportContext& context, const Corpus& corpus)
{
    TableData facts{Tr::tr("Corpus: %1").arg(corpus.name)};
    addFact(facts, Tr::tr("Format"), corpus.format);
    addFact(facts, Tr::tr("Texts"), countText(corpus.items));
    if (const qint64 erased = countErased(context.database, corpus.id); erased > 0)
        addFact(facts, Tr::tr("Texts erased since the import"), countText(erased));
    if (!holdsTexts(context.database))
        addFact(facts, Tr::tr("This copy"), Tr::tr("Saved without its texts, so its hashes are its own"));
    addFact(facts, Tr::tr("Rows skipped"), countText(corpus.skipped));
    if (!corpus.demographics.isEmpty())
        addFact(facts, Tr::tr("Demographics"), corpus.demographics);
    addFact(facts, Tr::tr("Imported"), timeText(loadImportTime(context.database, corpus.id)));
    addFact(facts, Tr::tr("Hash of the corpus"),
            corpusDigest(context.database, corpus.id, context.progress).hash);
    return facts;
}

QString sampleText(const Sample& sample)
{
    QStringList parts{
        sample.size > 0
            ? Tr::tr("Up to %1 people", nullptr, pluralOf(sample.size)).arg(countText(sample.size))
            : Tr::tr("Everyone")};
    if (sample.onlyOptions)
        parts << Tr::tr("whose true label is an option");
    if (sample.balanced)
        parts << Tr::tr("in equal numbers for each label");
    if (sample.size > 0 || sample.balanced)
        parts << Tr::tr("drawn with seed %1").arg(sample.seed);
    return parts.join(", ");
}

TableData taskFacts(const Task& task, const QString& corpus)
{
    const Question& question = task.question;
    TableData facts{Tr::tr("Question: %1").arg(taskTitle(task))};
    if (!question.context.isEmpty())
        addFact(facts, Tr::tr("Job description"), question.context);
    addFact(facts, Tr::tr("Corpus"), corpus);
    addFact(facts, Tr::tr("Sample"), sampleText(task.sample));
    if (question.isUnasked)
        return facts;
    for (qsizetype index = 0; index < question.wordings.size(); ++index)
        addFact(facts, Tr::tr("Wording %1").arg(index + 1), question.wordings[index]);
    QStringList options;
    for (const Option& option : question.options)
        options << withSetting(option.name, option.description);
    addFact(facts, Tr::tr("Options"), options.join('\n'));
    addFact(facts, question.type == QuestionType::Score ? Tr::tr("Pass mark") : Tr::tr("Favourable option"),
            question.options.value(question.favourable).name);
    QStringList orders;
    for (const OptionOrder& order : question.orders())
        orders << orderTitle(order.name);
    addFact(facts, Tr::tr("Option orders"), orders.join(", "));
    return facts;
}

TableData rulesTable(const RuleSet& rules, const QStringList& traits)
{
    TableData table{
        Tr::tr("Rules"),
        {TableColumn::tr("Trait"), TableColumn::tr("Rules used"), TableColumn::tr("Fingerprint")}};
    for (const QString& name : traits) {
        const Trait* trait = rules.find(name);
        if (!trait)
            continue;
        const QString print = rulesFingerprint(rules, name);
        const bool standard = standardRules().find(name) && rulesFingerprint(standardRules(), name) == print;
        const QString origin = standard ? Tr::tr("Standard") : Tr::tr("The project's own");
        table.rows.append({experimentTitle(rules, name), withSetting(origin, trait->rule), print});
    }
    table.note = Tr::tr("The project file holds the rules in full, and every twin as it was asked.");
    return table;
}

QList<Block> sheetFacts(const ReportContext& context)
{
    QList<Block> blocks;
    for (const auto& [role, title] : {std::pair(QString("outcomes"), Tr::tr("Outcomes: %1")),
                                      std::pair(QString("demographics"), Tr::tr("Demographics: %1"))}) {
        const std::optional<QString> name = loadSheetName(context.database, role);
        if (!name)
            continue;
        const Digest digest = sheetDigest(context.database, role, context.progress);
        TableData facts{title.arg(*name)};
        addFact(facts, Tr::tr("Rows"), countText(digest.rows));
        addFact(facts, Tr::tr("Hash of the rows"), digest.hash);
        blocks << facts;
    }
    return blocks;
}

} // namespace

Contribution writeProvenance(const ReportContext& context)
{
    const Findings& findings = context.findings;
    const QString program = ("Twinscope " + QCoreApplication::applicationVersion()).trimmed();
    Section section;
    QStringList brief{Tr::tr("%1 made this report from the project file “%2”. Anyone who opens that file in "
                             "Twinscope gets the same figures, with no engine and no network.")
                          .arg(program, QFileInfo(context.database.path()).fileName())};
    section.blocks << Paragraph{
        Tr::tr("The hashes (SHA-256) show whether a project file holds the same texts "
               "and answers. Twinscope's manual gives their recipe under “The report”.")};
    for (const Source& source : findings.sources) {
        if (source.identity.id == 0)
            continue;
        const Digest digest = answersDigest(context.database, source.identity.id, context.progress);
        section.blocks << engineFacts(context, source, digest);
        if (digest.rows > 0 && brief.size() <= 4)
            brief << answersSentence(source, digest);
    }
    const Effects reported = reportedEffects(findings);
    for (const Corpus& corpus : loadCorpora(context.database)) {
        QList<int> tasks = tasksOf(
            where(reported, [&](const Effect& each) { return findings.taskOf(each).corpus == corpus.id; }));
        for (const Task& task : ranking::rankedTasks(findings.design)) {
            if (task.corpus == corpus.id && !tasks.contains(task.id))
                tasks << task.id;
        }
        if (!tasks.isEmpty())
            section.blocks << corpusFacts(context, corpus);
        if (const qint64 erased = countErased(context.database, corpus.id); erased > 0)
            brief << Tr::tr("%1 texts of “%2” were erased after the import.", nullptr, pluralOf(erased))
                         .arg(countText(erased), shortened(corpus.name));
        for (const int task : tasks)
            section.blocks << taskFacts(*findings.design.task(task), corpus.name);
    }
    addIfFilled(section.blocks, rulesTable(findings.design.rules, traitsOf(reported)));
    section.blocks += sheetFacts(context);
    return {.sections = {section}, .brief = {Paragraph{brief.join(' ')}}};
}

} // namespace twinscope
