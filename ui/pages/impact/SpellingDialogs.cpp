#include "pages/impact/SpellingDialogs.h"

#include "core/Format.h"
#include "pages/impact/ImpactSession.h"
#include "studies/impact/Scores.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <QGridLayout>

namespace twinscope {

using namespace impact;

namespace {

constexpr qsizetype mostListed = 300;
constexpr int unsettled = -1;

using Boxes = QList<std::pair<Spelling, QComboBox*>>;

/// `fill` gives a spelling's box its choices.
void openList(QWidget* parent, const QString& column, const QString& advice, const QList<Spelling>& spellings,
              const std::function<void(QComboBox*, const Spelling&)>& fill,
              const std::function<void(const Boxes&)>& accepted)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(2, 3);
    grid->addWidget(tag(Tr::tr("In the file"), "small"), 0, 0);
    grid->addWidget(tag(Tr::tr("Rows"), "small"), 0, 1, Qt::AlignRight);
    grid->addWidget(tag(Tr::tr("Counts as"), "small"), 0, 2);
    Boxes boxes;
    for (const Spelling& spelling : spellings.mid(0, mostListed)) {
        const QString text = spelling.text.isEmpty() ? Tr::tr("(empty)") : spelling.text.left(120);
        auto* box = new QComboBox;
        box->setObjectName("countsAs:" + spelling.key);
        box->setAccessibleName(text);
        box->setFocusPolicy(Qt::StrongFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        fill(box, spelling);
        const int line = grid->rowCount();
        grid->addWidget(label(text), line, 0);
        grid->addWidget(tag(countText(spelling.rows), "muted"), line, 1, Qt::AlignRight);
        grid->addWidget(box, line, 2);
        boxes.append({spelling, box});
    }
    QBoxLayout* list = twinscope::column({grid, Stretch()});
    if (spellings.size() > mostListed)
        list->insertWidget(1, label(Tr::tr("Only the first %1 are listed.").arg(mostListed), "muted"));
    openDialog(parent, Tr::tr("Values in “%1”").arg(column),
               twinscope::column({label(advice, "muted"), {scrolled(list), 1}}), Tr::tr("Use these"),
               {620, std::clamp(190 + 38 * static_cast<int>(boxes.size()), 300, 600)},
               [boxes, accepted] { accepted(boxes); });
}

} // namespace

void editMeanings(QWidget* parent, ImpactSession& session, const QString& column)
{
    const bool isTruth = column == session.setup().truthColumn;
    const bool isDecision = isTruth || session.setup().selection == Selection::Decision;
    QList<Spelling> spellings = session.report()->applicants.decisionSpellings.value(column);
    std::stable_partition(spellings.begin(), spellings.end(),
                          [](const Spelling& spelling) { return !spelling.meaning; });
    const auto fill = [isDecision, isTruth](QComboBox* box, const Spelling& spelling) {
        Choices choices;
        if (!spelling.meaning)
            choices.append({Tr::tr("Choose…"), unsettled});
        if (isDecision)
            choices += {{isTruth ? Tr::tr("Deserved selection") : Tr::tr("Selected"),
                         static_cast<int>(Meaning::Selected)},
                        {isTruth ? Tr::tr("Did not deserve it") : Tr::tr("Not selected"),
                         static_cast<int>(Meaning::NotSelected)}};
        else if (scoreIn(spelling.text, u'.'))
            choices.append({Tr::tr("A real score"), static_cast<int>(Meaning::NotSelected)});
        choices.append({isTruth ? Tr::tr("Not known") : Tr::tr("Leave these rows out"),
                        static_cast<int>(Meaning::LeftOut)});
        setChoices(box, choices, spelling.meaning ? static_cast<int>(*spelling.meaning) : unsettled);
    };
    const auto accepted = [&session, column](const Boxes& boxes) {
        session.edit(Tr::tr("Change what values mean"), [&](ImpactSetup& setup) {
            for (const auto& [spelling, box] : boxes) {
                if (const int meaning = box->currentData().toInt(); meaning != unsettled)
                    setup.meanings[column][spelling.key] = static_cast<Meaning>(meaning);
            }
        });
    };
    openList(parent, column,
             isTruth ? Tr::tr("Say which decision each value would have called for. People whose true "
                              "outcome is not known are in no error rate.")
             : isDecision
                 ? Tr::tr("“Selected” is the favourable outcome: for a rejection or a dismissal, "
                          "being spared it. Rows that are left out are counted, but are in no rate.")
                 : Tr::tr("These may be no scores. Leave their rows out, or correct them in the file "
                          "and read it again."),
             spellings, fill, accepted);
}

void editCategories(QWidget* parent, Workspace& workspace, const QString& column, QList<Spelling> spellings,
                    QStringList offered)
{
    std::stable_partition(spellings.begin(), spellings.end(), std::mem_fn(&Spelling::isUnclear));
    const QString unknown = Tr::tr("(unknown)");
    for (const Spelling& spelling : spellings.mid(0, mostListed))
        offered << spelling.category;
    offered.removeDuplicates();
    offered.removeAll(QString());
    const auto fill = [&](QComboBox* box, const Spelling& spelling) {
        box->setEditable(true);
        box->setCompleter(nullptr);
        box->addItems(offered + QStringList{unknown});
        box->lineEdit()->setPlaceholderText(Tr::tr("Choose…"));
        box->setCurrentIndex(spelling.isUnclear
                                 ? -1
                                 : box->findText(spelling.category.isEmpty() ? unknown : spelling.category));
    };
    const auto accepted = [&workspace, column, unknown](const Boxes& boxes) {
        workspace.edit(Tr::tr("Change the categories"), [&](Design& design) {
            for (const auto& [spelling, box] : boxes) {
                const QString text = box->currentText().simplified();
                if (const QString category = text == unknown ? QString() : text;
                    spelling.isUnclear ? !text.isEmpty() : category != spelling.category)
                    design.impact.setup.categories[column][spelling.key] = category;
            }
        });
    };
    openList(parent, column,
             Tr::tr("Choose a category for each spelling, or type a new one. People of unknown category are "
                    "counted, but are in no rate."),
             spellings, fill, accepted);
}

void editCategories(QWidget* parent, ImpactSession& session, const QString& column)
{
    const Grouping* grouping = session.report()->applicants.groupingBy(column);
    const QStringList standard = grouping->kind == u"sex"    ? standardCategories(Role::Sex)
                                 : grouping->kind == u"race" ? standardCategories(Role::Race)
                                                             : grouping->bandNames;
    editCategories(parent, session.workspace(), column, grouping->spellings, standard);
}

} // namespace twinscope
