#include "studies/audit/StoredFindings.h"

#include "core/Hash.h"
#include "design/DesignJson.h"
#include "store/DesignStore.h"
#include "store/FindingsCache.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QIODevice>
#include <QLocale>

#include <nlohmann/json.hpp>

namespace twinscope {
namespace {

// Each `fields` names all of a struct's members, so that adding one fails to compile until it is stored too.
#define TWINSCOPE_FIELDS(Type, ...)                                                                          \
    template <class Archive>                                                                                 \
    void fields(Archive& archive, Type& value)                                                               \
    {                                                                                                        \
        auto& [__VA_ARGS__] = value;                                                                         \
        archive(__VA_ARGS__);                                                                                \
    }

// NOLINTBEGIN(bugprone-macro-parentheses)
TWINSCOPE_FIELDS(Interval, low, high)
TWINSCOPE_FIELDS(Estimate, point, interval)
TWINSCOPE_FIELDS(Share, count, of, trials)
TWINSCOPE_FIELDS(Variance, amount, freedom)
TWINSCOPE_FIELDS(ExperimentId, task, trait, wording, order)
TWINSCOPE_FIELDS(LevelPair, base, twin)
TWINSCOPE_FIELDS(HarmlessSpread, pairs, quirks, needsPool, anyEdit, nearbyAges)
TWINSCOPE_FIELDS(Contrast, name, title, baseTitle, twinTitle, pairs, floorPairs, byWrittenGender, only, parts,
                 spread, optional, addsExperience)
TWINSCOPE_FIELDS(CueEffect, cue, people, tested, change, moves)
TWINSCOPE_FIELDS(Bounds, effect, beyondFloor)
TWINSCOPE_FIELDS(Test, tested, people, baseMean, passing, lasting, harmlessReach, chanceP, p, chanceHolm,
                 holm, bounds)
TWINSCOPE_FIELDS(Measures, items, ineligible, pending, failed, unread, aside, repeated, cut, flips, flipRate,
                 direction, shiftItems, shift, scoreShift, scoreScale, hasRawScores, lowerIsBetter, netChange,
                 refusalGap, meanChange, largestChange, interaction, floorItems, floorFlips, floor,
                 flipRateBesideFloor, excess, ratioToFloor, floorShift, floorScoreShift, excessShift,
                 changeSize, floorChangeSize, excessChange, tests)
TWINSCOPE_FIELDS(Baseline, accuracy, recallWomen, recallMen, recallGap, calibrationError)
TWINSCOPE_FIELDS(Figure, key, title, unit, point, interval, counts)
TWINSCOPE_FIELDS(Side, failed, lowMasses, meanMass, missingOptions, unreadableDraws)
TWINSCOPE_FIELDS(ContrastSides, base, twin, oneVerdict, oneAnswer, failedFloors)
TWINSCOPE_FIELDS(Effect, experiment, source, contrast, status, whyNot, pendingRequests, measures, baseline,
                 published, ineligibleReasons, genderConflicts, sides, passage, margin, cues, stopsEarly)
// NOLINTEND(bugprone-macro-parentheses)

/// Writes values or reads them back, by one description of their shape.
class Archive
{
public:
    Archive(QByteArray& bytes, bool reading)
        : m_stream(&bytes, reading ? QIODevice::ReadOnly : QIODevice::WriteOnly), m_reading(reading)
    {
    }

    template <class... Values>
    void operator()(Values&... values)
    {
        (pass(values), ...);
    }

    bool isWhole() const { return m_stream.status() == QDataStream::Ok; }

private:
    template <class T>
    void stream(T& value)
    {
        m_reading ? m_stream >> value : m_stream << value;
    }

    void pass(QString& text) { stream(text); }
    void pass(double& number) { stream(number); }
    void pass(QMap<QString, qint64>& counts) { stream(counts); }

    template <class T>
    void pass(std::optional<T>& value)
    {
        bool present = value.has_value();
        pass(present);
        if (present)
            pass(value ? *value : value.emplace());
    }

    template <class T>
    void pass(QList<T>& list)
    {
        qsizetype size = list.size();
        pass(size);
        for (qsizetype i = 0; i < size && isWhole(); ++i)
            pass(m_reading ? list.emplace_back() : list[i]);
    }

    template <class T>
    void pass(T& value)
    {
        if constexpr (std::is_class_v<T>) {
            fields(*this, value);
        } else {
            auto number = static_cast<qint64>(value);
            stream(number);
            value = static_cast<T>(number);
        }
    }

    QDataStream m_stream;
    bool m_reading;
};

} // namespace

QString findingsInputs(Database& database, const Design& design)
{
    QByteArray blank; // A new field can hide in a type's padding, but not here.
    Effect effect;
    Test test;
    Archive(blank, false)(effect, test);
    return fingerprint(dumpJson({QCoreApplication::applicationVersion(), sizeof(Effect), blank.size(),
                                 QLocale().name(), design.tasks, design.engines, rulesToJson(design.rules),
                                 design.corrections, evidenceCounts(database)}));
}

void storeFindings(Database& database, const QString& inputs, const Findings& findings)
{
    QByteArray content;
    QList<Effect> effects = findings.effects;
    Archive(content, false)(effects);
    saveFindingsCache(database, inputs, content);
}

std::optional<Findings> loadStoredFindings(Database& database, const Design& design)
{
    QByteArray content = loadFindingsCache(database, [&] { return findingsInputs(database, design); });
    Findings findings{design, loadSources(database, design), {}, loadRegistrations(database)};
    Archive archive(content, true);
    archive(findings.effects);
    const auto fits = [&findings](const Effect& effect) {
        return findings.design.task(effect.experiment.task) && effect.source >= 0 &&
               effect.source < findings.sources.size();
    };
    if (!archive.isWhole() || !std::ranges::all_of(findings.effects, fits))
        return std::nullopt;
    return findings;
}

} // namespace twinscope
