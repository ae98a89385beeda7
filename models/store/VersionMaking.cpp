#include "store/VersionMaking.h"

#include "core/Parallel.h"
#include "design/CorrectedTwins.h"
#include "store/CorpusStore.h"
#include "store/GivenStore.h"
#include "store/RemovedTexts.h"
#include "store/VersionStore.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"

namespace twinscope {
namespace {

/// `shared` is the original with the edits that all of the trait's versions have.
void storeVersion(Database& database, qint64 set, qint64 item, const Version& version,
                  const BaseText& original, const QString& shared)
{
    const QString text = applyEdits(original.content, version.edits);
    std::optional<qint64> firstEdit;
    if (text != original.content)
        firstEdit = std::ranges::mismatch(text, shared).in1 - text.begin();
    const StoredTwin stored = storeTwin(database, original, version.edits, text);
    database.execute("INSERT INTO version VALUES (NULL, ?, ?, ?, ?, ?, ifnull(?, ''), ifnull(?, ''))", set,
                     item, version.level, stored.row, firstEdit,
                     stored.keepsEdits ? QString() : editsText(version.edits),
                     cuesText(version.cues.value_or(Cues())));
}

void storeItemStatus(Database& database, qint64 set, qint64 item, const Original& original,
                     const QString& remark)
{
    database.execute("INSERT INTO item_status VALUES (?, ?, ?, ?)", set, item, genderName(original.gender),
                     remark);
}

struct StoredOriginal {
    qint64 version = 0;
    qint64 item = 0;
    qint64 text = 0;
};

/// The rules of a later release might not make them again.
std::vector<StoredOriginal> storedOriginals(Database& database, qint64 set)
{
    std::vector<StoredOriginal> originals;
    database.scan(
        "SELECT id, item_id, text_id FROM version WHERE set_id = ? AND id > ? ORDER BY id LIMIT 5000",
        [&originals](const Rows& row) {
            originals.push_back({row.integer(0), row.integer(1), row.integer(2)});
        },
        set);
    return originals;
}

Original loadOriginal(Database& database, const StoredOriginal& stored)
{
    const Rows row = database.row(
        "SELECT item.name, item_status.written_gender, item.text, item.person FROM version "
        "JOIN item_status USING (set_id, item_id) JOIN item ON item.id = item_id WHERE version.id = ?",
        stored.version);
    return {row.text(0),
            loadText(database, stored.text),
            loadEdits(database, stored.version),
            genderFromName(row.text(1)),
            false,
            row.text(2),
            row.text(3)};
}

} // namespace

void prepareVersions(Database& database, const Design& design, const Task& task, const Progress& progress)
{
    requireTexts(database);
    QStringList missing = QStringList{originalLevel} + task.traits;
    missing.removeIf(
        [&](const QString& trait) { return findVersionSet(database, design, task, trait) != 0; });
    if (missing.isEmpty())
        return;
    const CorrectedTwins maker(design, task.corpus, task.traits);

    const auto storeOriginals = [&](qint64 set, const Progress& part) {
        const std::vector<qint64> items = sampleItems(database, task);
        inPipeline(
            items.size(), [&](std::size_t i) { return loadItem(database, items[i]); },
            [&](const Item& item) { return maker.original(item); },
            [&](std::size_t i, const Item&, const Original& original) {
                part.step(static_cast<qint64>(i), std::ssize(items));
                storeItemStatus(database, set, items[i], original,
                                original.genderConflict ? conflictRemark : QString());
                database.execute("INSERT INTO version VALUES (NULL, ?, ?, ?, ?, NULL, ?, '')", set, items[i],
                                 originalLevel, storeText(database, original.text),
                                 editsText(original.redactions));
            });
    };
    const auto storeTwins = [&](qint64 set, const QString& trait, const Progress& part) {
        const auto originals =
            storedOriginals(database, findVersionSet(database, design, task, originalLevel));
        std::optional<GivenTwins> given;
        if (isGiven(design.rules, trait))
            given.emplace(design.rules, trait);
        inPipeline(
            originals.size(), [&](std::size_t i) { return loadOriginal(database, originals[i]); },
            [&](const Original& original) { return given ? Twins() : maker.twins(original, trait); },
            [&](std::size_t i, const Original& original, const Twins& made) {
                part.step(static_cast<qint64>(i), std::ssize(originals));
                const qint64 item = originals[i].item;
                const Twins twins = given ? given->of(database, item, original.text) : made;
                storeItemStatus(database, set, item, original, twins.ineligible);
                const QString shared = applyEdits(original.text, twins.shared);
                for (Version version : twins.versions) {
                    if (!version.cues)
                        version.cues = cuesShownBy(design.rules, trait, version.level, version.edits);
                    storeVersion(database, set, item, version, {originals[i].text, original.text}, shared);
                }
            });
    };
    for (qint64 index = 0; index < missing.size(); ++index) {
        const QString& trait = missing[index];
        const Trait* rules = design.rules.find(trait);
        const Progress part{
            [&](qint64 done, qint64 total) { progress.step(index * total + done, missing.size() * total); }};
        database.transaction([&] {
            const qint64 set =
                database.insert("INSERT INTO version_set VALUES (NULL, ?, ?, ?)",
                                versionInputs(design, task, trait), trait, rules ? rules->rule : QString());
            trait == originalLevel ? storeOriginals(set, part) : storeTwins(set, trait, part);
        });
    }
}

} // namespace twinscope
