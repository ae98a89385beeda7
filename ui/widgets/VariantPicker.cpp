#include "widgets/VariantPicker.h"

namespace twinscope {
namespace {

QVariant wordingId(int wording, const QString& order)
{
    return QVariantList{wording, order};
}

} // namespace

VariantPicker::VariantPicker()
{
    QBoxLayout* boxes = row({}, 16);
    for (QComboBox* box : {m_task, m_wording, m_source}) {
        boxes->addWidget(panel(row({tag(box->accessibleName(), "muted"), {box, 1}})),
                         box == m_source ? 2 : 3);
        connect(box, &QComboBox::activated, this, [this] {
            const QVariantList wording = m_wording->currentData().toList();
            m_chosen = {m_task->currentData().toInt(), m_source->currentData().toInt(),
                        wording.value(0).toInt(), wording.value(1).toString()};
            emit changed();
        });
    }
    setLayout(boxes);
}

Variant VariantPicker::offer(const Findings& findings)
{
    const auto measured = std::ranges::find_if(findings.effects, [](const Effect& effect) {
        return effect.hasFigures() || effect.status == Status::OutOfDate;
    });
    Variant variant =
        m_chosen.value_or(measured == findings.effects.end() ? Variant{} : Variant::of(*measured));
    Choices tasks;
    for (const Effect& effect : findings.effects) {
        if (tasks.isEmpty() || tasks.last().second != effect.experiment.task)
            tasks.append({taskTitle(findings.taskOf(effect)), effect.experiment.task});
    }
    setChoices(m_task, tasks, variant.task);
    variant.task = m_task->currentData().toInt();

    Choices sources;
    for (int source = 0; source < findings.sources.size(); ++source)
        sources.append({findings.sources[source].title(), source});
    setChoices(m_source, sources, variant.source);
    variant.source = m_source->currentData().toInt();

    Choices wordings;
    const Question& question = findings.design.task(variant.task)->question;
    for (int wording = 0; wording < question.wordings.size(); ++wording) {
        for (const OptionOrder& order : question.orders())
            wordings.append({variantTitle(question, wording, order.name), wordingId(wording, order.name)});
    }
    setChoices(m_wording, wordings, wordingId(variant.wording, variant.order));
    variant.wording = m_wording->currentData().toList().value(0).toInt();
    variant.order = m_wording->currentData().toList().value(1).toString();

    for (QComboBox* box : {m_task, m_source, m_wording})
        box->parentWidget()->setVisible(box->count() > 1);
    setVisible(tasks.size() > 1 || sources.size() > 1 || wordings.size() > 1);
    return variant;
}

} // namespace twinscope
