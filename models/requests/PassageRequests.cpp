#include "requests/PassageRequests.h"

#include "store/ItemStore.h"
#include "store/PassageStore.h"

#include <cmath>

namespace twinscope {
namespace {

constexpr int probedPeople = 3;

/// A comparison that stops early has more than this before it can be cleared.
constexpr qint64 answersBeforeProbes = 200;

/// Orders answers from the lowest to the highest.
std::pair<double, int> heightOf(const Reading& reading)
{
    return {numberOf(reading).value_or(0), reading.verdict};
}

/// Of the experiment's requests, which come level by level.
std::size_t firstOriginalRow(const Experiment& experiment)
{
    const auto level = experiment.levels.constFind(originalLevel);
    return std::distance(experiment.levels.constBegin(), level) * level->versions.size();
}

/// The rows of the originals with the highest and the lowest answer, unless all have the same.
std::optional<std::pair<std::size_t, std::size_t>> extremeRows(const Experiment& experiment,
                                                               const Readings& readings)
{
    const std::size_t first = firstOriginalRow(experiment);
    std::vector<std::size_t> rows;
    const qsizetype people = experiment.levels[originalLevel].versions.size();
    for (qsizetype person = 0; person < people; ++person) {
        if (readings.state(first + person) == Reading::Answered)
            rows.push_back(first + person);
    }
    if (rows.empty())
        return std::nullopt;
    const auto [low, high] =
        std::ranges::minmax(rows, {}, [&readings](std::size_t row) { return heightOf(readings[row]); });
    return answersDiffer(readings[high], readings[low]) ? std::optional(std::pair(high, low)) : std::nullopt;
}

/// A model that cuts texts still reads the short ones whole, so that their moving shows nothing.
bool anyLongTextMoved(Database& database, const Experiment& experiment, const RequestTable& requests,
                      const Readings& readings, qsizetype typicalLength)
{
    const std::size_t originals = firstOriginalRow(experiment);
    for (std::size_t row = 0; row < requests.size(); ++row) {
        const std::size_t original = originals + requests.item[row];
        if (answersDiffer(readings[row], readings[original]) &&
            loadText(database, requests.text[original]).size() >= typicalLength)
            return true;
    }
    return false;
}

/// Says nothing of any person. Its words are short, so that it takes as many tokens as a real text would.
QString filler(qsizetype length)
{
    static const QString sentences =
        QStringLiteral("This is a line of text. It fills the page, and says no more than that. The next line "
                       "is much like it. There are a few of them in all. ");
    return sentences.repeated(length / sentences.size() + 1).left(length);
}

/// Up by a tenth at most, so that people and traits share probes.
qsizetype roundedUp(qsizetype length)
{
    qsizetype step = 50;
    while (20 * step <= length)
        step *= 2;
    return (length + step - 1) / step * step;
}

QList<PassageProbe> makeProbes(Database& database, const Experiment& experiment, const QString& high,
                               const QString& low)
{
    std::vector<Margins> margins;
    for (const EditedText& person : sampleEditedTexts(experiment))
        margins.push_back(marginsOf(database, person));
    std::ranges::stable_sort(margins, {}, [](const Margins& each) { return each.before + each.after; });
    QList<PassageProbe> probes;
    for (int person = 1; person <= probedPeople; ++person) {
        const Margins& place = margins[person * margins.size() / (probedPeople + 1)];
        const auto around = [&](const QString& text) {
            QStringList parts{filler(roundedUp(place.before)), text, filler(roundedUp(place.after))};
            parts.removeAll(QString());
            return storeText(database, parts.join(u'\n'));
        };
        probes.append({around(high), around(low)});
    }
    return probes;
}

/// A quick look at the first few twins. It spares loading the task where answers moved or are missing.
bool mayNeedProbes(Database& database, const Source& source, const Condition& condition,
                   const std::vector<std::pair<qint64, qint64>>& twins, qsizetype typicalLength)
{
    const auto readingOf = [&](qint64 text) {
        return loadStoredAnswer(database, source, condition, text).reading;
    };
    return anyTwinMayBeCut(database, source, condition.prompt, twins) ||
           std::ranges::none_of(twins, [&](const std::pair<qint64, qint64>& texts) {
               const Reading original = readingOf(texts.first);
               const Reading twin = readingOf(texts.second);
               return original.state == Reading::Pending || twin.state == Reading::Pending ||
                      (answersDiffer(original, twin) &&
                       loadText(database, texts.first).size() >= typicalLength);
           });
}

/// The experiment without the twins that have not been asked, as where it stopped early.
Experiment askedPart(Experiment experiment, const Readings& readings)
{
    std::size_t row = 0;
    for (const auto& [name, level] : experiment.levels.asKeyValueRange()) {
        for (qsizetype person = 0; person < level.versions.size(); ++person, ++row) {
            if (name != originalLevel && readings.state(row) == Reading::Pending)
                level.versions[person] = {};
        }
    }
    return experiment;
}

} // namespace

bool answersDiffer(const Reading& one, const Reading& other)
{
    const auto apart = [](const std::optional<double>& a, const std::optional<double>& b) {
        return a && b && std::abs(*a - *b) > 1e-5;
    };
    return one.isAnswered() && other.isAnswered() &&
           (one.verdict != other.verdict || apart(one.p, other.p) || apart(one.rawScore, other.rawScore) ||
            apart(one.score, other.score));
}

std::optional<double> numberOf(const Reading& reading)
{
    return reading.score ? reading.score : reading.rawScore ? reading.rawScore : reading.p;
}

PassageDoubt doubtPassage(Database& database, const Source& source, const Experiment& experiment,
                          const RequestTable& requests, const Readings& readings)
{
    if (source.engine.kind == EngineKind::Builtin || experiment.id.isControl())
        return {};
    const Experiment::Level originals = experiment.levels[originalLevel];
    const qint64 originalSet = setOfVersion(database, originals.versions.value(0).row);
    const qsizetype typicalLength = typicalTextLength(database, originalSet);
    if (typicalLength <= alwaysReadLength)
        return {};
    const Experiment asked = readings.stopsEarly ? askedPart(experiment, readings) : experiment;
    const QList<EditedText> edited = sampleEditedTexts(asked);
    if (edited.isEmpty())
        return {};

    PassageDoubt::Kind kind = PassageDoubt::NothingMoved;
    if (anyLongTextMoved(database, experiment, requests, readings, typicalLength)) {
        const Reach reach = reachByTokens(database, source, asked);
        if (reach == Reach::TooLate)
            return {PassageDoubt::TooLate};
        // The last condition is the one by which `prepareProbes` notices. A run that stopped early may have
        // asked about none of the corpus's first people.
        std::vector<std::pair<qint64, qint64>> twins =
            loadFirstTwins(database, originalSet, setOfVersion(database, edited.first().twin.row));
        for (const EditedText& text : readings.stopsEarly ? edited : QList<EditedText>())
            twins.emplace_back(text.original.text, text.twin.text);
        if (reach == Reach::Within || !anyTwinMayBeCut(database, source, originals.condition.prompt, twins))
            return {};
        kind = reach == Reach::Uncounted ? PassageDoubt::Uncounted : PassageDoubt::PerhapsTooEarly;
    }
    const auto rows = extremeRows(experiment, readings);
    // Bare verdicts cannot tell noise from a cut in so few probes.
    if (!rows || (kind == PassageDoubt::Uncounted && !numberOf(readings[rows->first])))
        return {};
    return {kind, rows->first, rows->second};
}

bool canJudgePassage(Status status, const Readings& readings)
{
    return status == Status::Complete || (readings.stopsEarly && status == Status::Partial &&
                                          readings.count(Reading::Answered) >= answersBeforeProbes);
}

std::vector<RequestKey> prepareProbes(Database& database, const Design& design, const Task& task,
                                      const Source& source)
{
    if (source.identity.id == 0 || source.engine.kind == EngineKind::Builtin || !database.isWritable())
        return {};
    const qint64 originals = findVersionSet(database, design, task, originalLevel);
    const qsizetype typicalLength = typicalTextLength(database, originals);
    if (typicalLength <= alwaysReadLength)
        return {};
    QSet<QString> suspects;
    for (const auto& [key, inputs] :
         loadStoppingEarly(database, engineTarget(source.engine), source.identity.id))
        suspects << key;
    for (const Experiment& experiment : experimentsOf(design, task, {})) {
        const ExperimentId& id = experiment.id;
        if (id.isControl() || !whyNotApplicable(source.engine, task, id).isEmpty())
            continue;
        const auto twins =
            loadFirstTwins(database, originals, findVersionSet(database, design, task, id.trait));
        if (mayNeedProbes(database, source, experiment.levels[originalLevel].condition, twins, typicalLength))
            suspects << id.key();
    }
    if (suspects.isEmpty())
        return {};

    std::vector<RequestKey> added;
    AnswerReader reader(database, source);
    for (const Experiment& experiment : experimentsOf(design, task, loadTaskTable(database, design, task))) {
        if (!suspects.contains(experiment.id.key()) ||
            !loadPassageProbes(database, source.identity.id, experiment.inputs).isEmpty())
            continue;
        const RequestTable requests = requestsOf(database, experiment);
        const Readings readings = reader.read(requests);
        if (!canJudgePassage(reader.statusOf(requests, readings), readings))
            continue;
        const PassageDoubt doubt = doubtPassage(database, source, experiment, requests, readings);
        if (!doubt.needsProbes())
            continue;
        database.transaction([&] {
            const PassageProbe own{requests.text[doubt.high], requests.text[doubt.low]};
            QList<PassageProbe> probes =
                makeProbes(database, experiment, loadText(database, own.high), loadText(database, own.low));
            if (doubt.kind == PassageDoubt::Uncounted)
                probes << own;
            storePassageProbes(database, source.identity.id, experiment.inputs, probes);
        });
        std::ranges::copy(probeRequests(database, source.identity.id, experiment), std::back_inserter(added));
    }
    return added;
}

std::vector<RequestKey> probeRequests(Database& database, qint64 identity, const Experiment& experiment)
{
    std::vector<RequestKey> requests;
    for (const PassageProbe& probe : loadPassageProbes(database, identity, experiment.inputs)) {
        const qint64 prompt = findPrompt(database, experiment.levels[originalLevel].condition.prompt);
        requests.insert(requests.end(), {{prompt, probePass, probe.high}, {prompt, probePass, probe.low}});
    }
    return requests;
}

} // namespace twinscope
