#include "pages/corpus/ColumnChoices.h"

#include "widgets/Parts.h"
#include "widgets/TickBox.h"

namespace twinscope {
namespace {

constexpr std::array singleChoices{&ReadOptions::idColumn, &ReadOptions::labelColumn,
                                   &ReadOptions::genderColumn};
constexpr std::array singleGuesses{&ColumnMap::id, &ColumnMap::label, &ColumnMap::gender};
constexpr std::array listChoices{&ReadOptions::nameColumns, &ReadOptions::twinColumns,
                                 &ReadOptions::harmlessColumns};
constexpr std::array listGuesses{&ColumnMap::names, &ColumnMap::twins, &ColumnMap::harmless};

} // namespace

ColumnChoices::ColumnChoices(ReadOptions& options, QObject* parent)
    : QObject(parent), m_options(options), m_texts(new TickBox("textColumn", tr("Text"), tr("Choose…"))),
      m_singles{comboBox("idColumn", tr("Id")), comboBox("labelColumn", tr("True label")),
                comboBox("genderColumn", tr("Gender"))},
      m_lists{new TickBox("nameColumn", tr("Person’s name"), tr("None")),
              new TickBox("twinColumn", tr("Your own twins"), tr("None")),
              new TickBox("harmlessColumn", tr("Your harmless edits"), tr("None"))}
{
    connect(m_texts, &TickBox::ticksChanged, this, [this] {
        // With no tick the text would be guessed, and the column that was just unticked would be back.
        if (m_texts->ticked().isEmpty())
            return emit textWanted();
        m_options.textColumns = m_texts->ticked();
        emit changed();
    });
    for (std::size_t i = 0; i < m_singles.size(); ++i) {
        connect(m_singles.at(i), &QComboBox::activated, this, [this, i] {
            const QVariant name = m_singles.at(i)->currentData();
            m_options.*singleChoices.at(i) = name.isValid() ? std::optional(name.toString()) : std::nullopt;
            emit changed();
        });
    }
    for (std::size_t i = 0; i < m_lists.size(); ++i) {
        connect(m_lists.at(i), &TickBox::ticksChanged, this, [this, i] {
            m_options.*listChoices.at(i) = m_lists.at(i)->ticked();
            emit changed();
        });
    }
}

void ColumnChoices::show(const QStringList& own, const QStringList& joined, const ColumnMap* map)
{
    m_texts->setNames(own, map ? map->texts : m_options.textColumns);
    for (std::size_t i = 0; i < m_singles.size(); ++i) {
        Choices choices{{tr("None"), QString("")}};
        if (!map)
            choices.prepend({tr("Guess"), {}});
        const std::optional<QString> current =
            map ? map->*singleGuesses.at(i) : m_options.*singleChoices.at(i);
        setChoices(m_singles.at(i), nameChoices(choices, i == 0 ? own : own + joined),
                   current ? QVariant(*current) : QVariant());
    }
    for (std::size_t i = 0; i < m_lists.size(); ++i)
        m_lists.at(i)->setNames(i == 0 ? own + joined : own,
                                map ? map->*listGuesses.at(i)
                                    : (m_options.*listChoices.at(i)).value_or(QStringList()));
}

QList<QWidget*> ColumnChoices::mainBoxes() const
{
    return {m_texts, m_lists[0], m_singles[0], m_singles[1], m_singles[2]};
}

QList<QWidget*> ColumnChoices::twinBoxes() const
{
    return {m_lists[1], m_lists[2]};
}

} // namespace twinscope
