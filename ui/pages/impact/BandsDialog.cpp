#include "pages/impact/BandsDialog.h"

#include "pages/impact/ImpactSession.h"
#include "studies/impact/Bands.h"
#include "tables/CellDate.h"
#include "widgets/DateField.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"

namespace twinscope {

using namespace impact;

void editBands(QWidget* parent, ImpactSession& session, const QString& name)
{
    const Applicants& applicants = session.report()->applicants;
    const Grouping* found = applicants.groupingBy(name);
    const bool ofBirths = found && found->ofBirths;
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList numbers;
    for (const double start : found ? found->bandStarts : QList<double>())
        numbers << plain.toString(start, 'f', QLocale::FloatingPointShortest);
    QLineEdit* starts = lineEdit("bandStarts", Tr::tr("Such as 30; 40; 50"), Tr::tr("Bands start at"));
    starts->setText(numbers.join("; "));
    starts->selectAll();

    QStringList dated;
    for (const SheetColumn& each : applicants.sheet->columns) {
        if (each.name != name && std::ranges::any_of(each.values.mid(1, 5), isDate))
            dated << each.name;
    }
    QComboBox* dayColumn = comboBox("ageOnColumn", Tr::tr("Age on the day in"));
    setChoices(dayColumn, nameChoices({{Tr::tr("One day for everyone"), QString()}}, dated),
               found ? found->dayColumn : QString());
    auto* day = new DateField("ageOnDay", Tr::tr("Day"));
    const QDate chosen = QDate::fromString(session.setup().ageOn, Qt::ISODate);
    day->setDate(chosen.isValid() ? chosen : QDate::currentDate());

    QFormLayout* fields = form(
        {{Tr::tr("Bands start at"), starts}, {Tr::tr("Age on the day in"), dayColumn}, {Tr::tr("Day"), day}});
    const auto read = [starts] {
        // Where the comma is the decimal mark, it never separates.
        return bandStartsIn(starts->text() + (QLocale().decimalPoint() == u"," ? ";" : ""));
    };
    const auto accepted = [=, &session] {
        session.edit(Tr::tr("Change the bands"), [&](ImpactSetup& setup) {
            setup.bands[name] = read().value();
            const QString column = dayColumn->currentData().toString();
            if (ofBirths)
                setup.ageOn = column.isEmpty() ? day->date().toString(Qt::ISODate) : column;
        });
    };
    QLabel* advice =
        label(Tr::tr("40 gives two bands: under 40, and 40 and over. Birth dates are cut by age. "
                     "With no number, each value is a group of its own."),
              "muted");
    QPushButton* accept =
        openDialog(parent, Tr::tr("Bands of “%1”").arg(name), column({advice, fields, Stretch()}),
                   Tr::tr("Use these"), {520, ofBirths ? 280 : 200}, accepted);
    const auto check = [=] {
        const bool needsDay = ofBirths && dayColumn->currentIndex() == 0;
        fields->setRowVisible(dayColumn, ofBirths && !dated.isEmpty());
        fields->setRowVisible(day, needsDay);
        accept->setEnabled(read() && read()->size() < maxCategories && (!needsDay || day->date().isValid()));
    };
    QObject::connect(starts, &QLineEdit::textChanged, accept, check);
    QObject::connect(day, &QLineEdit::textChanged, accept, check);
    QObject::connect(dayColumn, &QComboBox::activated, accept, check);
    check();
}

} // namespace twinscope
