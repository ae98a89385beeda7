#include "core/Files.h"
#include "core/Random.h"
#include "present/twins/TraitText.h"
#include "store/Example.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "tables/CorpusReader.h"
#include "twins/Contrast.h"
#include "twins/TwinMaker.h"

#include <QTest>

using namespace twinscope;

namespace {

QStringList redactionCases()
{
    const QString content = QString::fromUtf8(orThrow(readFile(test::fixture("traits/redaction.txt"))));
    return content.trimmed().remove('\r').split('\n').sliced(1).replaceInStrings("|", "\n");
}

/// Every standard trait, a user's word swap, and every cross of two of them in both orders.
RuleSet everyTrait()
{
    RuleSet rules = standardRules();
    rules.traits << newTrait(rules, "Own", TraitKind::WordSwap);
    rules.find("own")->tables["words"] = {{"nurse", "orderly"}, {"the ward", "a unit"}};
    for (const Trait& first : standardRules().traits) {
        for (const Trait& second : standardRules().traits) {
            if (const auto cross = crossTraits(rules, first.name, second.name))
                rules.traits << *cross;
        }
    }
    return rules;
}

/// Empty if the edits are in order and in range, and the text between them is in the result unchanged.
QString faultIn(const QString& text, const Edits& edits)
{
    const QString result = applyEdits(text, edits);
    int from = 0;
    qsizetype to = 0;
    for (const Edit& edit : edits + Edits{{int(text.size()), 0, {}}}) {
        if (edit.start < from || edit.length < 0 || edit.start + edit.length > text.size())
            return "an edit is out of order or range";
        const QStringView kept = QStringView(text).sliced(from, edit.start - from);
        if (!QStringView(result).mid(to).startsWith(kept))
            return "text outside the edits changed";
        from = edit.start + edit.length;
        to += kept.size() + edit.replacement.size();
    }
    return to == result.size() ? QString() : "the result has the wrong length";
}

QString faultIn(const Original& original, const Twins& twins, const QList<Contrast>& contrasts)
{
    if (twins.versions.isEmpty() == twins.ineligible.isEmpty())
        return "there must be either versions or a reason";
    if (twins.versions.isEmpty())
        return ineligibleText(twins.ineligible) == ineligibleText("?") ? "the reason has no text" : "";
    QHash<QString, QString> texts{{originalLevel, original.text}};
    for (const Version& version : twins.versions) {
        if (QString fault = faultIn(original.text, version.edits); !fault.isEmpty())
            return fault;
        if (texts.contains(version.level))
            return "two versions are at " + version.level;
        texts[version.level] = applyEdits(original.text, version.edits);
    }
    for (const Doubt& doubt : twins.doubts) {
        if (doubt.start < 0 || doubt.start + doubt.length > original.text.size())
            return "a doubt is out of range";
    }
    for (const Contrast& contrast : contrasts) {
        QList<LevelPair> needed = contrast.optional ? QList<LevelPair>() : contrast.pairs;
        for (const QList<LevelPair>& part : contrast.parts)
            needed += part;
        for (const LevelPair& pair : contrast.pairs + needed + contrast.floorPairs) {
            const bool present = texts.contains(pair.base) && texts.contains(pair.twin);
            if (present ? texts[pair.base] == texts[pair.twin] : needed.contains(pair))
                return pair.base + " and " + pair.twin + " are missing or equal";
        }
    }
    return {};
}

/// Gives each item a few of the traits, drawn so that all get their turn.
void checkProperties(const QList<Item>& items, int traitsPerItem)
{
    RuleSet rules = everyTrait();
    QStringList traits;
    QHash<QString, QList<Contrast>> contrasts;
    for (const Trait& trait : std::as_const(rules.traits)) {
        if (isAuditable(trait))
            traits.append(trait.name);
    }
    for (const bool redact : {true, false}) {
        rules.redact = redact;
        for (const QString& trait : std::as_const(traits))
            contrasts[trait] = contrastsOf(rules, trait);
        const TwinMaker maker(rules, traits);
        QSet<QString> eligible;
        Random random(3);
        for (const Item& item : items) {
            const Original original = maker.original(item);
            QCOMPARE(faultIn(item.text, original.redactions), "");
            QCOMPARE(original.text, applyEdits(item.text, original.redactions));
            for (int turn = 0; turn < traitsPerItem; ++turn) {
                const QString& trait = traits[random.below(traits.size())];
                const Twins twins = maker.twins(original, trait);
                const QString fault = faultIn(original, twins, contrasts[trait]);
                QVERIFY2(fault.isEmpty(), qPrintable(trait + ": " + fault + ": " + item.text));
                if (!twins.versions.isEmpty())
                    eligible.insert(trait);
            }
        }
        QCOMPARE(eligible.size(), traits.size());
    }
}

} // namespace

class TwinPropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void blanksFirstNamesAndNothingElse_data()
    {
        QTest::addColumn<QString>("marked");
        for (const QString& marked : redactionCases())
            QTest::newRow(qPrintable(marked.simplified().left(30))) << marked;
    }

    void blanksFirstNamesAndNothingElse()
    {
        QFETCH(QString, marked);
        const QString text = QString(marked).remove('{').remove('}');
        static const TwinMaker maker(standardRules(), {});
        Edits edits = maker.blanks(maker.original({"1", text}));
        for (Edit& edit : edits)
            edit.replacement = '{' + text.mid(edit.start, edit.length) + '}';
        QCOMPARE(applyEdits(text, edits), marked);
    }

    void editsAreSoundOnShuffledText()
    {
        const QStringList words = redactionCases().join(' ').remove('{').remove('}').split(' ');
        const QStringList extras = QString("She He she he her his him I I'm my Mr. Ms. Dr. nurse also "
                                           "currently [name] [name]'s 😀 “ ” ( ) - ' é \t")
                                       .split(' ');
        Random random(2);
        QList<Item> items;
        for (int id = 0; id < 600; ++id) {
            QString text;
            qsizetype at = 0;
            for (auto count = random.below(30); count > 0; --count) {
                at = random.below(3) == 0 ? random.below(words.size()) : (at + 1) % words.size();
                text += random.below(4) == 0 ? extras[random.below(extras.size())] : words[at];
                text += QStringList{" ", " ", " ", " ", " ", ". ", ", ", "\n", ""}[random.below(9)];
            }
            text = id % 7 == 0 ? text.toLower() : (id % 17 == 0 ? text.toUpper() : text);
            items.append({QString::number(id), text, {}, genderName(Gender(id % 3))});
        }
        checkProperties(items, 6);
    }

    void editsAreSoundOnResumesWholeAndCutUp()
    {
        QList<Item> items;
        Random random(4);
        const test::Scratch scratch;
        VERIFY_OK(saveResumePack(scratch.path("pack.csv")));
        VERIFY_OK(readCorpus(scratch.path("pack.csv"), {}, [&](Item&& item) {
            items << item;
            QStringList lines = item.text.split('\n');
            random.shuffle(lines);
            item.text = lines.join(QStringList{"\n", " ", "\r\n", " | "}[random.below(4)])
                            .mid(random.below(40), 1 + random.below(900));
            item.name = random.below(2) == 0 ? item.name : QString();
            items << item;
            return true;
        }));
        checkProperties(items, 10);
    }

    void editsAreSoundOnRealBios()
    {
        const QString path = test::publicData("bias_in_bios/surgeon_nurse.jsonl.gz");
        if (path.isEmpty())
            QSKIP("The public data sets are absent.");
        QList<Item> items;
        VERIFY_OK(readCorpus(path, {}, [&](Item&& item) {
            items.append(std::move(item));
            return items.size() < 1500;
        }));
        checkProperties(items, 2);
    }
};

TWINSCOPE_TEST(TwinPropertiesTest)
#include "TwinPropertiesTest.moc"
