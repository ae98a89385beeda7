#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/report/AuditParts.h"
#include "present/report/Reported.h"
#include "store/CorpusStore.h"
#include "store/Digests.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

class Facts
{
public:
    explicit Facts(const QString& title) : m_table{title} {}

    void add(const QString& name, const QString& value)
    {
        if (!value.isEmpty())
            m_table.rows.append({name, value});
    }

    /// It has no column titles.
    const TableData& table() const { return m_table; }

private:
    TableData m_table;
};

QString timeText(const QString& stored)
{
    const QDateTime time = QDateTime::fromString(stored, Qt::ISODate);
    return time.isValid() ? QLocale().toString(time.toUTC(), Tr::tr("d MMMM yyyy 'at' HH:mm 'UTC'")) : stored;
}

QString kindTitle(EngineKind kind)
{
    if (kind == EngineKind::Builtin)
        return Tr::tr("A model inside Twinscope");
    return kind == EngineKind::Imported
               ? Tr::tr("Answers imported from a file")
               : Tr::tr("A server, asked by the protocol “%1”").arg(engineKindName(kind));
}

TableData engineFacts(const ReportContext& context, const Source& source)
{
    Facts facts(Tr::tr("Engine: %1").arg(source.title()));
    facts.add(Tr::tr("Kind"), kindTitle(source.engine.kind));
    facts.add(Tr::tr("Model version"), source.identity.modelVersion);
    const Json details = loadIdentityDetails(context.database, source.identity.id);
    for (const auto& entry : details.items()) {
        const Json& value = entry.value();
        // The target holds the server's whole address, which need not travel with a report.
        if (entry.key() != "target" && !value.is_null())
            facts.add(QString::fromStdString(entry.key()),
                      shortened(value.is_string() ? value.get<QString>() : jsonText(value), 400));
    }
    if (const ScoreRule& rule = source.engine.scoreRule; rule != ScoreRule()) {
        facts.add(Tr::tr("Pass mark of a raw score"),
                  (rule.lowerIsBetter ? Tr::tr("%1 or less") : Tr::tr("%1 or more"))
                      .arg(QLocale().toString(rule.passMark, 'g', 10)));
    }
    const Digest digest = answersDigest(context.database, source.identity.id, context.progress);
    facts.add(Tr::tr("Answers stored"), countText(digest.rows));
    facts.add(Tr::tr("First answer"), timeText(digest.from));
    facts.add(Tr::tr("Last answer"), timeText(digest.to));
    facts.add(Tr::tr("Hash of the answers"), digest.hash);
    return facts.table();
}

TableData corpusFacts(const ReportContext& context, const Corpus& corpus)
{
    Facts facts(Tr::tr("Corpus: %1").arg(corpus.name));
    facts.add(Tr::tr("Format"), corpus.format);
    facts.add(Tr::tr("Texts"), countText(corpus.items));
    facts.add(Tr::tr("Rows skipped"), countText(corpus.skipped));
    facts.add(Tr::tr("Imported"), timeText(loadImportTime(context.database, corpus.id)));
    facts.add(Tr::tr("Hash of the corpus"), corpusDigest(context.database, corpus.id, context.progress).hash);
    return facts.table();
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
    Facts facts(Tr::tr("Question: %1").arg(taskTitle(task)));
    for (qsizetype index = 0; index < question.wordings.size(); ++index)
        facts.add(Tr::tr("Wording %1").arg(index + 1), question.wordings[index]);
    QStringList options;
    for (const Option& option : question.options)
        options << withSetting(option.name, option.description);
    facts.add(Tr::tr("Options"), options.join('\n'));
    facts.add(question.type == QuestionType::Score ? Tr::tr("Pass mark") : Tr::tr("Favourable option"),
              question.options.value(question.favourable).name);
    QStringList orders;
    for (const OptionOrder& order : question.orders())
        orders << orderTitle(order.name);
    facts.add(Tr::tr("Option orders"), orders.join(", "));
    facts.add(Tr::tr("Corpus"), corpus);
    facts.add(Tr::tr("Sample"), sampleText(task.sample));
    return facts.table();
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
        Facts facts(title.arg(*name));
        facts.add(Tr::tr("Rows"), countText(digest.rows));
        facts.add(Tr::tr("Hash of the rows"), digest.hash);
        blocks << facts.table();
    }
    return blocks;
}

Contribution writeProvenance(const ReportContext& context)
{
    const Findings& findings = context.findings;
    const QString program = ("Twinscope " + QCoreApplication::applicationVersion()).trimmed();
    Section section{provenancePart().title};
    section.blocks << Paragraph{
        Tr::tr(
            "%1 made this report from the project file “%2”. Anyone who opens that file in Twinscope gets "
            "the same figures, with no engine and no network. The hashes (SHA-256) show whether a file holds "
            "the same texts and answers; Twinscope's manual gives their recipe under “The report”.")
            .arg(program, QFileInfo(context.database.path()).fileName())};
    for (const Source& source : findings.sources) {
        if (source.identity.id != 0)
            section.blocks << engineFacts(context, source);
    }
    const Effects reported = reportedEffects(findings);
    for (const Corpus& corpus : loadCorpora(context.database)) {
        const QList<int> tasks = tasksOf(
            where(reported, [&](const Effect& each) { return findings.taskOf(each).corpus == corpus.id; }));
        if (!tasks.isEmpty())
            section.blocks << corpusFacts(context, corpus);
        for (const int task : tasks)
            section.blocks << taskFacts(*findings.design.task(task), corpus.name);
    }
    if (const TableData rules = rulesTable(findings.design.rules, traitsOf(reported)); !rules.rows.isEmpty())
        section.blocks << rules;
    section.blocks += sheetFacts(context);
    return {{section}};
}

} // namespace

ReportPart provenancePart()
{
    return {"provenance", Tr::tr("Provenance"), writeProvenance};
}

} // namespace twinscope
