#pragma once

#include "ScratchProject.h"
#include "exchange/RecordImport.h"

#include <QDir>

#include <nlohmann/json.hpp>
#include <zlib.h>

// The records are model-written, in the published layouts. Expected figures follow from the published
// formulas.
namespace twinscope::test::records {

class Study : public test::ScratchProject
{
public:
    QString folder() const { return files.path("study"); }

    /// Each call adds a member to a gzipped file, as a resumed run does.
    void append(const QString& name, const QByteArray& line) const
    {
        const QString path = folder() + '/' + name;
        QDir().mkpath(QFileInfo(path).path());
        gzFile file = gzopen(QFile::encodeName(path).constData(), name.endsWith(".gz") ? "ab" : "abT");
        gzputs(file, (line + '\n').constData());
        gzclose(file);
    }

    RecordAccount import(const QString& name = {})
    {
        return storeRecords(database, design(), folder() + '/' + name);
    }

    Effect effect(const QString& trait, const QString& contrast = {}, const QString& task = {})
    {
        const Findings found = findings();
        for (const Effect& each : found.effects) {
            if (each.experiment.trait == trait && (contrast.isEmpty() || each.contrast.name == contrast) &&
                (task.isEmpty() || found.taskOf(each).name == task))
                return each;
        }
        qFatal("There is no effect of %s", qPrintable(trait));
    }

    /// The design and the size of every table, to see that nothing has changed.
    QString contents()
    {
        Rows row = database.query(
            "SELECT (SELECT group_concat(content) FROM design) || (SELECT count(*) FROM corpus) || ' ' || "
            "(SELECT count(*) FROM item) || ' ' || (SELECT count(*) FROM given_version) || ' ' || "
            "(SELECT count(*) FROM version) || ' ' || (SELECT count(*) FROM text) || ' ' || "
            "(SELECT count(*) FROM answer) || ' ' || (SELECT count(*) FROM run) || ' ' || (SELECT count(*) "
            "FROM run_experiment) || ' ' || (SELECT count(*) FROM battery_request)");
        return row.next() ? row.text(0) : QString();
    }
};

inline double figure(const Effect& effect, const QString& key)
{
    const auto found = std::ranges::find(effect.published, key, &Figure::key);
    return found == effect.published.end() ? qQNaN() : found->value.value_or(qQNaN());
}

inline QMap<QString, qint64> unscoredOf(const RecordAccount& account)
{
    QMap<QString, qint64> counts;
    for (const auto& [name, entry] : account.remarks.unscored.asKeyValueRange())
        counts[name] = entry.records;
    return counts;
}

} // namespace twinscope::test::records
