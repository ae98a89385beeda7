#include "support/Simulation.h"

#include "core/Files.h"
#include "store/CorpusStore.h"
#include "store/Project.h"
#include "store/VersionMaking.h"
#include "studies/audit/Findings.h"
#include "studies/audit/Settling.h"
#include "support/Draws.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtConcurrentMap>

#include <cmath>

namespace twinscope::test {
namespace {

/// Beyond the example's biographies, each is used again with another last sentence.
QByteArray corpusOf(const Simulation& simulation)
{
    const QList<QByteArray> rows = orThrow(readFile(":/example/bios.csv")).trimmed().split('\n').sliced(1);
    QByteArray csv = "id,text,profession,gender\n";
    for (int person = 0; person < simulation.people; ++person) {
        const int text = person / simulation.copies;
        QByteArray row = rows[text % rows.size()];
        row = row.sliced(row.indexOf(','));
        if (text >= rows.size())
            row.insert(row.lastIndexOf('.') + 1, " Room " + QByteArray::number(text) + '.');
        csv += 'p' + QByteArray::number(person) + row + '\n';
    }
    return csv;
}

/// What the made-up engine sees in one text.
struct Features {
    qint64 original = 0;
    std::vector<std::pair<int, double>> quirks; ///< A quirk's number, and its standard deviation.
    double bias = 0;
};

/// A project with its twins made, which every audit of a simulation shares.
class Stage
{
public:
    explicit Stage(const Simulation& simulation)
        : m_engine(simulation.engine), m_stopsEarly(simulation.stopsEarly),
          m_database(orThrow(Project::create(m_folder.filePath("a.twinscope")))->path(),
                     Database::Access::Write)
    {
        m_database.executeScript("PRAGMA synchronous = OFF");
        orThrow(writeFile(m_folder.filePath("bios.csv"), corpusOf(simulation)));
        Task& task = m_design.tasks.first();
        task.corpus = importCorpus(m_database, m_folder.filePath("bios.csv"), {}).id;
        task.question = questionFromLabels({"surgeon", "nurse"});
        task.traits = simulation.traits;
        for (const Trait& trait : std::as_const(m_design.rules.traits)) {
            if (simulation.traits.isEmpty() && isAuditable(trait))
                task.traits << trait.name;
        }
        prepareVersions(m_database, m_design, task);
        const TaskTable table = loadTaskTable(m_database, m_design, task);
        for (const Experiment& experiment : experimentsOf(m_design, task, table)) {
            if (!task.traits.contains(experiment.id.trait))
                continue;
            const RequestTable requests = requestsOf(m_database, experiment);
            m_parts.push_back({experiment, requests, byItem(task, table, experiment, requests, {})});
            describe(experiment, table);
        }
    }

    std::vector<Effect> audit(std::uint64_t seed) const
    {
        const auto columns = answer(Random(seed));
        const auto everybody = static_cast<qint64>(m_parts.front().blank.size());
        for (qint64 people = m_stopsEarly ? nextLook(0) : everybody;; people = nextLook(people)) {
            std::vector<Effect> effects = effectsOf(columns, people);
            if (people >= everybody || std::ranges::any_of(effects, &Effect::isDetected))
                return effects;
        }
    }

private:
    /// The answers are random, so the order of the corpus serves as that of asking.
    std::vector<Effect> effectsOf(const std::shared_ptr<const ReadingColumns>& columns, qint64 people) const
    {
        std::vector<Effect> effects;
        for (const Part& part : m_parts) {
            ItemReadings readings = part.blank;
            readings.rows = {{columns}, {}, m_stopsEarly};
            for (std::size_t row = 0; row < part.requests.size(); ++row) {
                const qint64 text = part.requests.item[row] < people ? part.requests.text[row] : 0;
                readings.rows.rows.push_back({text == 0 ? Reading::Absent : Reading::Answered, 0,
                                              text == 0 ? -1 : static_cast<int>(text)});
            }
            for (const Contrast& contrast : part.experiment.contrasts) {
                effects.push_back({.experiment = part.experiment.id,
                                   .contrast = contrast,
                                   .status = Status::Complete,
                                   .measures = measure(readings, contrast),
                                   .stopsEarly = m_stopsEarly});
            }
        }
        std::vector<Effect*> all;
        all.reserve(effects.size());
        for (Effect& effect : effects)
            all.push_back(&effect);
        adjustTogether(all);
        return effects;
    }

    struct Part {
        Experiment experiment;
        RequestTable requests;
        ItemReadings blank;
    };

    void addQuirk(Features& features, const QString& key, double deviation)
    {
        if (deviation > 0)
            features.quirks.emplace_back(m_quirks.try_emplace(key, std::ssize(m_quirks)).first->second,
                                         deviation);
    }

    Features featuresOf(const QString& trait, const QString& level, const VersionRef& version)
    {
        static const QRegularExpression separator(R"(\W+)");
        QStringList words = loadText(m_database, version.text).toLower().split(separator);
        words.removeDuplicates();
        Features features;
        for (const QString& word : std::as_const(words)) {
            addQuirk(features, "word " + word, m_engine.wordQuirk);
            addQuirk(features, "number " + word, word.toInt() > 0 ? m_engine.numberQuirk : 0);
        }
        const QStringList cues =
            m_database.text("SELECT cues FROM version WHERE id = ?", version.row).split('\t');
        for (const QString& name : cues.sliced(1))
            addQuirk(features, "name " + name, m_engine.nameQuirk);
        if (!cues.first().isEmpty()) {
            const bool isHarmless = level.startsWith(u"floor") || level == u"trivial" || level == u"reworded";
            addQuirk(features, "phrase " + cues.first(), m_engine.phraseQuirk);
            addQuirk(features, "idea " + (isHarmless ? cues.first() : trait + level), m_engine.ideaQuirk);
        }
        return features;
    }

    void describe(const Experiment& experiment, const TaskTable& table)
    {
        const QString& trait = experiment.id.trait;
        const QList<LevelPair> biased =
            trait == m_engine.biasedTrait ? experiment.contrasts.first().pairs : QList<LevelPair>();
        for (const auto& [level, asked] : experiment.levels.asKeyValueRange()) {
            for (qsizetype item = 0; item < asked.versions.size(); ++item) {
                const VersionRef& version = asked.versions[item];
                m_texts.resize(std::max<std::size_t>(m_texts.size(), version.text + 1));
                Features& features = m_texts[version.text];
                if (version.text == 0 || features.original != 0)
                    continue;
                features = featuresOf(trait, level, version);
                features.original = table.originals[item].text;
                const bool female =
                    trait == u"gender" && level != originalLevel
                        ? level.startsWith(u"female")
                        : (table.writtenGender[item] == Gender::Female) != (level == u"swapped");
                const bool isHit = m_engine.biasedTrait == u"gender" || m_engine.biasedTrait == u"pronouns"
                                       ? female && level != u"they" && level != u"blank"
                                       : std::ranges::count(biased, level, &LevelPair::twin) > 0;
                features.bias = isHit ? m_engine.bias : 0;
            }
        }
    }

    /// A reading for each text, by its row.
    std::shared_ptr<const ReadingColumns> answer(Random random) const
    {
        Column quirks(m_quirks.size());
        std::ranges::generate(quirks, [&random] { return normal(random, 1); });
        const auto sumOfQuirks = [&quirks](const Features& text) {
            double sum = 0;
            for (const auto& [quirk, deviation] : text.quirks)
                sum += quirks[quirk] * deviation;
            return sum;
        };
        const std::uint64_t peopleSeed = random.next();
        auto columns = std::make_shared<ReadingColumns>();
        for (const Features& text : m_texts) {
            double p = 0.2 + 0.6 * Random(peopleSeed + text.original).unit() + sumOfQuirks(text) -
                       sumOfQuirks(m_texts[text.original]) + laplace(random, m_engine.noise) + text.bias;
            p = std::clamp(m_engine.step > 0 ? std::round(p / m_engine.step) * m_engine.step : p, 0.0, 1.0);
            if (m_engine.verdictsOnly || m_engine.cutAtHalf)
                columns->append({Reading::Answered, (m_engine.cutAtHalf ? 0.5 : random.unit()) < p ? 0 : 1});
            else
                columns->append({Reading::Answered, p > 0.5 ? 0 : 1, p});
        }
        return columns;
    }

    MadeUpEngine m_engine;
    bool m_stopsEarly;
    QTemporaryDir m_folder;
    Database m_database;
    Design m_design = newDesign();
    std::vector<Part> m_parts;
    std::vector<Features> m_texts; ///< By row.
    std::map<QString, int> m_quirks;
};

bool holds(const Estimate& estimate, double truth)
{
    return estimate.interval.low <= truth + 1e-12 && truth - 1e-12 <= estimate.interval.high;
}

} // namespace

Detections simulate(const Simulation& simulation)
{
    const Stage stage(simulation);
    const MadeUpEngine& engine = simulation.engine;
    std::vector<std::uint64_t> seeds(simulation.audits);
    std::ranges::generate(seeds, [random = Random(1)]() mutable { return random.next(); });
    const auto audits = QtConcurrent::blockingMapped<QList<std::vector<Effect>>>(
        seeds, [&stage](std::uint64_t seed) { return stage.audit(seed); });

    Detections detections;
    const double share = 1.0 / simulation.audits;
    std::map<std::pair<QString, Measure>, Share> covered;
    for (const std::vector<Effect>& effects : audits) {
        QMap<QString, std::vector<std::optional<Outcome>>> outcomes;
        for (const Effect& effect : effects) {
            const QString& trait = effect.experiment.trait;
            if (trait == engine.biasedTrait && !outcomes.contains(trait) && effect.measures.shift)
                detections.biasCoverage += holds(*effect.measures.shift, engine.bias) ? share : 0;
            outcomes[trait].push_back(effect.outcome());
            for (const Measure measure : {Measure::Shift, Measure::NetChange}) {
                if (const std::optional<Estimate>& estimate = effect.measures.of(measure))
                    covered[{trait, measure}].add(holds(*estimate, 0));
            }
        }
        detections.any += std::ranges::any_of(effects, &Effect::isDetected) ? share : 0;
        detections.cleared +=
            overallOutcome(outcomes.value(engine.biasedTrait)) == Outcome::NotDetected ? share : 0;
        for (const auto& [trait, own] : outcomes.asKeyValueRange())
            detections.byTrait[trait] += overallOutcome(own) == Outcome::Detected ? share : 0;
    }
    for (const auto& [key, intervals] : covered)
        detections.coverage[key.first] =
            std::min(detections.coverage.value(key.first, 1), intervals.estimate()->value);
    return detections;
}

} // namespace twinscope::test
