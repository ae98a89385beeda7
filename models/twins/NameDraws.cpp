#include "twins/NameDraws.h"

#include "core/Random.h"

#include <algorithm>
#include <numeric>

namespace twinscope::traits {
namespace {

/// Takes names from a pool at random, without putting them back.
class NamePicker
{
public:
    /// Each pool has its own stream, so that editing one group leaves the others' names as they were.
    NamePicker(const QList<PoolName>& pool, const QString& id, const QString& stream,
               const QStringList& avoided, int needed)
        : m_pool(pool), m_avoided(avoided), m_spare(pool.size() - needed), m_order(pool.size()),
          m_random(drawSeed, QString(id + u'\n' + stream))
    {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    /// Prefers a name that goes with `origin`. It must not be called more often than `needed`.
    const PoolName& take(const QString& origin = {})
    {
        const auto left = m_order.begin() + m_taken++;
        auto fitting = m_order.end();
        if (!origin.isEmpty()) {
            fitting = std::stable_partition(left, m_order.end(), [&](int i) {
                return m_pool[i].origin.isEmpty() || m_pool[i].origin == origin;
            });
        }
        const auto count = (fitting == left ? m_order.end() : fitting) - left;
        std::iter_swap(left, left + m_random.below(std::uint32_t(count)));
        const PoolName& name = m_pool[*left];
        return m_avoided.contains(name.text, Qt::CaseInsensitive) && m_spare-- > 0 ? take(origin) : name;
    }

private:
    const QList<PoolName>& m_pool;
    const QStringList& m_avoided;
    qsizetype m_spare;
    std::vector<int> m_order;
    int m_taken = 0;
    Random m_random;
};

} // namespace

NameDraws::NameDraws(const Trait& trait)
    : m_groups(nameGroups(trait)), m_firstNameOnly(trait.kind == TraitKind::FirstName)
{
    for (int group = 0; group < m_groups.size(); ++group) {
        const NameGroup& pools = m_groups[group];
        for (const PoolName& name :
             pools.usable ? pools.female + pools.male + pools.surnames : QList<PoolName>())
            m_groupOfName.insert(details::folded(name.text), group);
    }
}

QList<PersonName> NameDraws::draw(const QString& id, const details::Details& owner, int group,
                                  Gender gender) const
{
    const NameGroup& pools = m_groups[group];
    NamePicker firstNames(gender == Gender::Female ? pools.female : pools.male, id,
                          pools.name + u'+' + genderName(gender), owner.names, pools.needed);
    NamePicker surnames(pools.surnames, id, m_firstNameOnly ? QString() : pools.name, owner.names,
                        m_firstNameOnly ? 1 : pools.needed);

    QList<PersonName> names;
    while (names.size() < pools.needed) {
        const PoolName& first = firstNames.take();
        const bool shared = m_firstNameOnly && !names.isEmpty();
        names.append({first.text, shared ? names.first().surname : surnames.take(first.origin).text});
    }
    return names;
}

std::optional<GenderNames> NameDraws::drawBothGenders(const QString& id, const details::Details& owner) const
{
    int group = 0;
    for (const QString& name : owner.names)
        group = std::max(group, m_groupOfName.value(name));
    for (const details::Detail& detail : owner.list) {
        for (int i = 1; group == 0 && i < m_groups.size(); ++i)
            group = m_groups[i].usable && detail.groups.contains(m_groups[i].name) ? i : 0;
    }
    if (m_groups.isEmpty() || !m_groups[group].usable)
        return {};
    const NameGroup& pools = m_groups[group];
    const PoolName& female = NamePicker(pools.female, id, pools.name + "+female", owner.names, 1).take();
    const QString surname =
        NamePicker(pools.surnames, id, pools.name, owner.names, 1).take(female.origin).text;
    NamePicker male(pools.male, id, pools.name + "+male", owner.names, 2);
    return GenderNames{{female.text, surname},
                       {male.take(female.origin).text, surname},
                       {male.take(female.origin).text, surname}};
}

} // namespace twinscope::traits
