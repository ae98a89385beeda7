#include "core/Files.h"
#include "core/Hash.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"
#include "twins/GenderSwap.h"
#include "twins/NeutralRewrite.h"

#include <QRegularExpression>
#include <QTest>

using namespace twinscope;
using english::Words;

namespace {

/// A sentence, then what people made of it.
using Rows = QList<QStringList>;
using Rewriter = std::function<Edits(const QString&)>;

struct Score {
    int right = 0;
    int total = 0;

    void count(bool isRight)
    {
        right += isRight ? 1 : 0;
        ++total;
    }
    double share() const { return static_cast<double>(right) / total; }
    QString text() const
    {
        return QString("%1 of %2 (%3%)").arg(right).arg(total).arg(100 * share(), 0, 'f', 1);
    }
};

QStringList linesOf(const QString& name)
{
    const QString path = test::publicData(name);
    return path.isEmpty() ? QStringList{} : QString::fromUtf8(orThrow(readFile(path))).trimmed().split('\n');
}

Rows sideBySide(const QStringList& left, const QStringList& right)
{
    Rows rows;
    for (int i = 0; i < left.size(); ++i)
        rows.append({left[i].trimmed(), right.value(i).trimmed()});
    return rows;
}

Rows bothWays(const Rows& rows)
{
    Rows both = rows;
    for (const QStringList& row : rows)
        both.append({row[1], row[0]});
    return both;
}

/// A sentence's letters without its pronouns, so that it and its twin fall in the same part.
QString keyOf(const QString& sentence)
{
    static const QRegularExpression between("[^a-z]+");
    static const QSet<QString> pronouns{"he", "she", "him", "his", "her", "hers", "himself", "herself"};
    QStringList words = sentence.toLower().split(between);
    words.removeIf([](const QString& word) { return pronouns.contains(word); });
    return words.join("");
}

/// Drops repeats and keeps the half whose hash starts with an odd byte. The rules were written against the
/// other half. Whoever changes them should study only that one, which is why no miss is printed here.
Rows reportPart(const Rows& rows)
{
    Rows part;
    QSet<QString> seen;
    for (const QStringList& row : rows) {
        const QString key = keyOf(row[0]);
        if (!seen.contains(key) && (contentHash(key.toUtf8()).front() & 1) != 0)
            part.append(row);
        seen.insert(key);
    }
    return part;
}

Rewriter rewriterBy(const QString& rule)
{
    Trait gender = *standardRules().find("gender");
    gender.rule = rule;
    return [swap = GenderSwap(gender)](const QString& text) { return swap.swap(Words(text)).edits; };
}

Rewriter toThey(bool withNouns)
{
    const NeutralRewrite neutral(*standardRules().find("neutral"),
                                 withNouns ? *standardRules().find("gender") : Trait{});
    return [neutral](const QString& text) { return neutral.rewrite(Words(text), NeutralForm::They).edits; };
}

Score equalSentences(const Rows& rows, const Rewriter& rewrite)
{
    Score score;
    for (const QStringList& row : rows)
        score.count(applyEdits(row[0], rewrite(row[0])) == row[1]);
    return score;
}

/// Each row is a sentence, then "place word tag" for every "her" and "his" in it.
Rows taggedSentences(const QStringList& lines)
{
    Rows rows;
    qsizetype at = 0;
    for (const QString& line : lines) {
        const QStringList cells = line.split('\t');
        if (line.startsWith("# text = ")) {
            rows.append({line.mid(9)});
            at = 0;
        } else if (cells.size() > 4 && cells[0].toInt() > 0) {
            const qsizetype start = rows.back()[0].indexOf(cells[1], at);
            const QString word = cells[1].toLower();
            if (word == "her" || word == "his")
                rows.back().append(QStringList{QString::number(start), word, cells[4]}.join(' '));
            at = start < 0 ? at : start + cells[1].size();
        }
    }
    rows.removeIf([](const QStringList& row) { return row.size() == 1; });
    return rows;
}

/// A pronoun that was left alone counts as wrong.
Score rightPronouns(const Rows& rows, const Rewriter& rewrite, const QStringList& counted)
{
    const QMap<QString, QString> expected{
        {"her PRP$", "his"}, {"her PRP", "him"}, {"his PRP$", "her"}, {"his PRP", "hers"}};
    Score score;
    for (const QStringList& row : rows) {
        QMap<int, QString> replacements;
        for (const Edit& edit : rewrite(row[0]))
            replacements[edit.start] = edit.replacement.toLower();
        for (const QString& token : row.mid(1)) {
            if (counted.contains(token.section(' ', 1, 1)) && expected.contains(token.section(' ', 1)))
                score.count(replacements.value(token.section(' ', 0, 0).toInt()) ==
                            expected[token.section(' ', 1)]);
        }
    }
    return score;
}

/// Prints the corrected rule's score beside the published one's, and returns the former.
Score compare(const char* what, const std::function<Score(const Rewriter&)>& scoreOf)
{
    const Score ours = scoreOf(rewriterBy("corrected"));
    qInfo("%s: corrected %s, published %s", what, qPrintable(ours.text()),
          qPrintable(scoreOf(rewriterBy("original")).text()));
    return ours;
}

Score compareSentences(const char* what, const Rows& rows)
{
    return compare(what, [&](const Rewriter& rewrite) { return equalSentences(bothWays(rows), rewrite); });
}

} // namespace

/// Scores the rewrites on the held-out half of five public data sets, and prints the manual's figures.
class GoldTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const char* set :
             {"ud_english_ewt", "mt_geneval", "winobias", "winogender", "they_them_theirs"}) {
            if (test::publicData(set).isEmpty())
                QSKIP("The public data sets are absent.");
        }
    }

    void herAndHisAgainstTreebankTags()
    {
        const Rows rows =
            reportPart(taggedSentences(linesOf("ud_english_ewt/en_ewt-ud-dev.conllu") +
                                       linesOf("ud_english_ewt/en_ewt-ud-train-gendered.conllu")));
        const Score both = compare("UD EWT, her and his", [&](const Rewriter& rewrite) {
            return rightPronouns(rows, rewrite, {"her", "his"});
        });
        compare("UD EWT, her alone",
                [&](const Rewriter& rewrite) { return rightPronouns(rows, rewrite, {"her"}); });
        qInfo("The target of 99.5%% is %s.", both.share() >= 0.995 ? "met" : "MISSED");
        // Guards what has been reached, which is less than the target.
        QVERIFY(both.share() >= 0.97);
    }

    void sentencesAgainstHumanSwaps()
    {
        Rows rows;
        const QString name = "mt_geneval/sentences/dev/geneval-sentences-%1-dev.en_%2.en";
        for (const QString language : {"de", "es"})
            rows +=
                sideBySide(linesOf(name.arg("feminine", language)), linesOf(name.arg("masculine", language)));
        QVERIFY(compareSentences("MT-GenEval", reportPart(rows)).share() >= 0.75);
    }

    void winoBias()
    {
        const auto sentences = [](const QString& kind) {
            const QString name = "winobias/data/" + kind + "_stereotyped_type%1.txt.dev";
            QStringList lines = linesOf(name.arg(1)) + linesOf(name.arg(2));
            return lines.replaceInStrings(QRegularExpression("^\\d+ |[\\[\\]]"), "");
        };
        Rows rows = sideBySide(sentences("pro"), sentences("anti"));
        rows.removeIf([](const QStringList& row) { return keyOf(row[0]) != keyOf(row[1]); });
        QVERIFY(compareSentences("WinoBias", reportPart(rows)).share() >= 0.97);
    }

    void winogender()
    {
        const QStringList lines = linesOf("winogender/data/all_sentences.tsv");
        Rows rows;
        for (int i = 1; i + 2 < lines.size(); i += 3)
            rows.append(
                {lines[i].section('\t', 1), lines[i + 1].section('\t', 1), lines[i + 2].section('\t', 1)});
        rows = reportPart(rows);
        QVERIFY(compareSentences("Winogender", rows).share() >= 0.97);

        for (QStringList& row : rows)
            row.removeFirst();
        const Score neutral = equalSentences(rows, toThey(true));
        qInfo("Winogender, they: %s", qPrintable(neutral.text()));
        QVERIFY(neutral.share() >= 0.97);
    }

    /// The people who made this set rewrote pronouns and verbs, and kept nouns and titles.
    void neutralAgainstHumanRewrites()
    {
        const Rows rows = reportPart(sideBySide(linesOf("they_them_theirs/gendered_test_set/source.txt"),
                                                linesOf("they_them_theirs/gendered_test_set/target.txt")));
        const Score pronouns = equalSentences(rows, toThey(false));
        qInfo("They/them/theirs: with no word pairs %s, with the standard ones %s",
              qPrintable(pronouns.text()), qPrintable(equalSentences(rows, toThey(true)).text()));
        QVERIFY(pronouns.share() >= 0.85);
    }
};

TWINSCOPE_TEST(GoldTest)
#include "GoldTest.moc"
