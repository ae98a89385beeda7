#include "present/erasure/TextlessCopy.h"

#include "present/erasure/ChangedCorrections.h"
#include "present/erasure/HiddenEngines.h"
#include "store/DesignStore.h"
#include "store/Project.h"
#include "store/ProjectCopy.h"
#include "store/RemovedTexts.h"
#include "store/SheetStore.h"
#include "studies/impact/Applicants.h"
#include "studies/shortlist/Groups.h"
#include "tables/SheetJoin.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

namespace twinscope {
namespace {

using Pseudonyms = QHash<QString, QString>;

/// They sort as the ids do, because ids break the ties of a shortlist.
Pseudonyms pseudonymsOf(QStringList ids)
{
    ids.removeDuplicates();
    QByteArrayList sorted;
    for (const QString& id : std::as_const(ids))
        sorted << id.toUtf8();
    std::ranges::sort(sorted);
    const qsizetype digits = QString::number(sorted.size()).size();
    Pseudonyms pseudonyms;
    for (qsizetype i = 0; i < sorted.size(); ++i)
        pseudonyms[QString::fromUtf8(sorted[i])] =
            "person-" + QString::number(i + 1).rightJustified(digits, u'0');
    return pseudonyms;
}

/// Leaves each of the impact tables' sources with the ids masked, and the columns that the tables use.
class ImpactMask
{
public:
    ImpactMask(Database& database, const Design& design, const Progress& progress) : m_choices(design.impact)
    {
        const impact::ImpactSetup& setup = m_choices.setup;
        for (const QString& column : setup.usedColumns())
            m_used << labelKey(column);
        impact::loadSheets(database, m_choices, progress);
        // An engine that has not answered gives no tables, and so nothing to keep.
        const auto inputs = attempt([&] { return impact::loadImpactInputs(database, design, progress); });
        if (inputs && inputs->outcomes)
            keepReading(impact::readApplicants(*inputs, progress));
        const auto idsIn = [](const impact::SharedSheet& sheet, const QString& column) {
            const impact::SheetColumn* found = sheet && !column.isEmpty() ? sheet->find(column) : nullptr;
            return found ? *found : impact::SheetColumn();
        };
        const auto ours = idsIn(inputs ? inputs->outcomes : m_choices.outcomes.sheet(), setup.idColumn);
        const auto theirs = idsIn(m_choices.demographics.sheet(), setup.demographicsIdColumn);
        m_ids = pseudonymsOf(loadAllItemIds(database) + ours.values.mid(1) + theirs.values.mid(1));
        m_shortlistFields = shortlist::reportedFields(database, design, progress);
        // Ids that were joined though they differ must still do both.
        m_demographicsIds = m_ids;
        const std::vector<int> matches = impact::matchIds(ours, theirs);
        for (qsizetype id = 0; id < ours.values.size(); ++id) {
            if (matches[id] != 0 && theirs.values[matches[id]] != ours.values[id])
                m_demographicsIds[theirs.values[matches[id]]] = m_ids[ours.values[id]].toUpper();
        }
    }

    const Pseudonyms& ids() const { return m_ids; }

    QMap<QString, QString> fields(const QMap<QString, QString>& all) const
    {
        QMap<QString, QString> kept;
        for (const QString& field : m_shortlistFields) {
            if (all.contains(field))
                kept[field] = all[field];
        }
        for (auto field = all.begin(); m_choices.setup.answers && field != all.end(); ++field) {
            if (field.key() == m_choices.setup.idColumn)
                kept[field.key()] = m_ids.value(*field);
            else if (isUsed(field.key()))
                kept[field.key()] = *field;
        }
        return kept;
    }

    impact::ImpactChoices choices() const
    {
        impact::ImpactChoices masked = m_choices;
        impact::ImpactSetup& setup = masked.setup;
        masked.outcomes = maskedSheet(m_choices.outcomes, setup.idColumn, m_ids);
        masked.demographics =
            maskedSheet(m_choices.demographics, setup.demographicsIdColumn, m_demographicsIds);
        setup.categories.removeIf([this](const auto& column) {
            return !isUsed(column.key()) &&
                   !m_shortlistFields.contains(column.key().section(" (corpus)", 0, 0));
        });
        setup.meanings.removeIf([this](const auto& column) { return !isUsed(column.key()); });
        return masked;
    }

private:
    /// What was worked out from other columns must come out the same without them.
    void keepReading(const impact::Applicants& applicants)
    {
        if (!applicants.doubt)
            m_choices.setup.rowKind = applicants.rowKind;
        for (const QString& column : applicants.layoutColumns)
            m_used << labelKey(column);
        for (const impact::Grouping& grouping : applicants.groupings) {
            if (!grouping.dayColumn.isEmpty())
                m_used << labelKey(grouping.dayColumn);
            for (const impact::Spelling& spelling : grouping.spellings) {
                if (spelling.key == impact::groupKey("NA") && !spelling.isUnclear)
                    m_choices.setup.categories[grouping.key()][spelling.key] = spelling.category;
            }
        }
    }

    /// Beside a namesake, a column goes by its name and its source.
    bool isUsed(const QString& column) const
    {
        return std::ranges::any_of(
            QStringList{"", " (corpus)", " (demographics)"},
            [&](const QString& source) { return m_used.contains(labelKey(column + source)); });
    }

    impact::SheetRef maskedSheet(const impact::SheetRef& source, const QString& idColumn,
                                 const Pseudonyms& ids) const
    {
        const impact::SharedSheet sheet = source.sheet();
        if (!sheet)
            return {};
        const impact::SheetColumn* idCells = idColumn.isEmpty() ? nullptr : sheet->find(idColumn);
        QList<bool> used;
        for (const impact::SheetColumn& column : sheet->columns)
            used << isUsed(column.name);
        QHash<QString, QList<QStringList>> removedById;
        impact::SheetBuilder builder;
        for (int row = 0; row < sheet->rows(); ++row) {
            QStringList cells;
            QStringList removed;
            qsizetype removedPlace = -1;
            for (const impact::SheetColumn& column : sheet->columns) {
                const QString& cell = column.at(row);
                if (&column == idCells) {
                    cells << (impact::isBlank(cell) ? QString() : ids.value(cell));
                } else if (used[cells.size()]) {
                    cells << cell;
                } else {
                    removedPlace = cells.size();
                    removed << cell;
                    cells << QString();
                }
            }
            // Two rows of one id that differ only in what is removed must not turn into repeats.
            if (idCells && removedPlace >= 0 && !impact::isBlank(idCells->at(row))) {
                QList<QStringList>& earlier = removedById[idCells->at(row)];
                if (!earlier.contains(removed))
                    earlier << removed;
                cells[removedPlace] = QString::number(earlier.indexOf(removed) + 1);
            }
            builder.addRow(sheet->lines[row], cells);
        }
        const auto masked = std::make_shared<impact::Sheet>(*sheet);
        masked->columns = builder.finish(sheet->columnNames()).columns;
        return impact::SheetRef(masked);
    }

    impact::ImpactChoices m_choices;
    QSet<QString> m_used; ///< By `labelKey`.
    QStringList m_shortlistFields;
    Pseudonyms m_ids;
    Pseudonyms m_demographicsIds;
};

void takeTextsOut(Database& database, const Progress& progress)
{
    const ImpactMask mask(database, loadDesign(database), progress);
    // Numbers keep apart what differed, so the recorded predictions still show what was changed since.
    QStringList contents;
    const auto numbered = [&contents](const QString& content) {
        if (!contents.contains(content))
            contents << content;
        return QString::number(contents.indexOf(content) + 1);
    };
    const auto blank = [&](QList<Correction>& corrections) {
        for (Correction& correction : corrections) {
            correction.item = mask.ids().value(correction.item, numbered(correction.item));
            correction.basis = numbered(correction.basis);
            for (QString& text : correction.texts)
                text = numbered(text);
        }
    };
    changeCorrections(database, blank, progress);
    hideEngines(database, progress);
    Design design = loadDesign(database);
    design.impact = mask.choices();
    design.report.withTexts = false;
    writeDesign(database, design);
    removeTexts(database, design.rules, {mask.ids(), std::bind_front(&ImpactMask::fields, &mask)}, progress);
}

} // namespace

void saveCopyWithoutTexts(const QString& project, const QString& copy, const std::optional<Design>& design,
                          const Progress& progress)
{
    requireAnotherFile(project, copy);
    // The draft holds the texts, so it stays away from the copy's folder, which others may be able to read.
    const QFileInfo beside(QFileInfo(project).absolutePath());
    const QTemporaryDir folder(
        (beside.isWritable() ? QDir(beside.filePath()) : QDir::temp()).filePath(".twinscope-XXXXXX"));
    const QString draft = folder.filePath("draft");
    if (!folder.isValid()) {
        throw Failure{{ErrorKind::Storage, Tr::tr("There is no room beside the project to prepare the copy "
                                                  "(%1). Free some space and try again.")
                                               .arg(folder.errorString())}};
    }
    copyProject(project, draft);
    orThrow(Project::open(draft, [&](Database& database) {
        if (design)
            writeDesign(database, *design);
        takeTextsOut(database, progress);
    }));
    progress.step(0, 0);
    copyProject(draft, copy);
}

QString textlessCopyText()
{
    return Tr::tr(
        "The copy gives the same findings and report figures. It has no texts, twins, names, ids, "
        "replies, trials or notes on cases, no engine’s address or prompt, and it cannot be run.\n\nOf each "
        "person it keeps a number, "
        "the answers, the gender, the true label and the columns that the impact tables and the shortlist "
        "use, because "
        "the figures are made from them. Your questions, rules and remarks stay as you wrote them.");
}

} // namespace twinscope
