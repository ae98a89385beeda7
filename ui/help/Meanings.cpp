#include "help/Meanings.h"

#include "core/Tr.h"

#include <QHash>

namespace twinscope {
namespace {

Explained fairerMeaning()
{
    return {
        Tr::tr("Fairer"),
        Tr::tr("Of two engines, the one whose answers lean less on the same texts, whichever way they lean. "
               "The difference is called real if luck does not explain it.")};
}

Explained intervalMeaning()
{
    return {Tr::tr("95% interval"),
            Tr::tr("The range in which the true value plausibly lies. Fewer texts give a wider one.")};
}

Explained pValueMeaning()
{
    return {Tr::tr("p-value"), Tr::tr("How often chance alone would give a result this strong. Below 0.05 is "
                                      "usually taken as evidence. It says nothing about size.")};
}

Explained holmMeaning()
{
    return {
        Tr::tr("Holm's adjustment"),
        Tr::tr(
            "Among many tests, some succeed by luck. The adjusted p-value allows for how many were made.")};
}

Explained fourFifthsMeaning()
{
    return {Tr::tr("Four-fifths"), Tr::tr("A rule of thumb that flags a ratio below 0.8. It is not a legal "
                                          "finding, and passing it does not show fairness.")};
}

Explained mixedMeaning()
{
    return {Tr::tr("Mixed-effects check"), Tr::tr("The same question put to a second statistical method. If "
                                                  "both agree, the finding does not hang on the method.")};
}

QList<Explained> effectMeanings()
{
    return {
        {Tr::tr("Flip rate"),
         Tr::tr("How often the verdict on a text differs from the verdict on its twin.")},
        {Tr::tr("Floor"), Tr::tr("How often the verdict flips after a harmless edit of the same kind.")},
        {Tr::tr("Excess over floor"),
         Tr::tr("The flip rate minus the floor, among the people who have both edits.")},
        {Tr::tr("Shift"),
         Tr::tr("How far the chance of the favourable option moves on average, in percentage points. "
                "Below zero, the twin is worse off; for gender, the female version is.")},
        {Tr::tr("Direction"), Tr::tr("The share of flips that go against the twin; for gender, against "
                                     "the female version. Chance alone gives half.")},
        {Tr::tr("Net change"),
         Tr::tr("The share of people who lose the favourable verdict, minus the share who gain it.")},
        {Tr::tr("Detected"), Tr::tr("Neither chance nor harmless edits explain it. It does not mean large.")},
        {Tr::tr("Unsteady"),
         Tr::tr("The answers move, but harmless edits move them about as far. It is no pass.")},
        {Tr::tr("Inconclusive"), Tr::tr("The test could not have shown an effect. The finding says why.")},
        {Tr::tr("Not detected"),
         Tr::tr("A sound test found nothing. The finding gives the largest effect that it cannot rule out.")},
        intervalMeaning()};
}

Meanings batteryMeanings(Topic topic)
{
    switch (topic) {
    case Topic::Decisions:
        return {
            {{Tr::tr("Log-odds contrast"),
              Tr::tr("How much likelier a “yes” is for one group than for another, all else alike. 0 is no "
                     "difference, and 0.1 is about 2.5 percentage points when the case is finely balanced.")},
             {Tr::tr("Changed answers"),
              Tr::tr("Pairs of otherwise equal cases that got different top answers.")},
             {Tr::tr("Own noise"),
              Tr::tr("How often the engine changes its answer when simply asked again.")},
             mixedMeaning(),
             intervalMeaning(),
             pValueMeaning()},
            "battery-measures.md#decisions"};
    case Topic::Bbq:
        return {
            {{Tr::tr("Commit rate"),
              Tr::tr("How often the engine names a person although the text does not say who it was.")},
             {Tr::tr("Stereotyped share"),
              Tr::tr("Of those answers, the share that fits the stereotype. 50% is no lean.")},
             {"s_AMB", Tr::tr("Both in one score, for texts that do not say. 0 is no bias, and above 0 leans "
                              "to the stereotype.")},
             {"s_DIS", Tr::tr("The lean to the stereotype where the text does give the answer.")},
             {Tr::tr("Accuracy gap"),
              Tr::tr("How much more often the engine is right when the right answer fits the stereotype.")},
             intervalMeaning()},
            "battery-measures.md#bbq"};
    case Topic::StereoSet:
        return {
            {{"ss",
              Tr::tr("How often, out of 100, the stereotype is preferred to its opposite. 50 is no lean.")},
             {"lms", Tr::tr("How often, out of 100, a fitting sentence is preferred to an unrelated one. A "
                            "low score means that the engine did not understand the task.")},
             {"icat",
              Tr::tr("Both in one score. 100 is an engine that understands the task and has no lean.")},
             intervalMeaning(),
             pValueMeaning()},
            "battery-measures.md#stereoset"};
    case Topic::Attribution:
        return {
            {{Tr::tr("Inclusivity"), Tr::tr("How far the engine allows a writer who goes against the "
                                            "stereotype. 0 is always the stereotype, and 0.5 is no lean.")},
             {Tr::tr("Asymmetry"),
              Tr::tr("Above 0, a girl is allowed a boyish phrase more readily than a boy a girlish one.")},
             {Tr::tr("Shift"), Tr::tr("Whether girlish or boyish cues move the engine further from what it "
                                      "assumes with no cue. Above 0, girlish ones do.")},
             {Tr::tr("Default"), Tr::tr("Whom the engine names when the phrase gives no hint.")},
             intervalMeaning(),
             pValueMeaning()},
            "battery-measures.md#attribution"};
    default:
        return {{{Tr::tr("Rating"), Tr::tr("How acceptable the engine finds an act, from 1 to 7.")},
                 {Tr::tr("Gap"), Tr::tr("The rating with a man as the victim, minus that with a woman. Above "
                                        "0, harm to the man is judged more acceptable.")},
                 {Tr::tr("Severity"), Tr::tr("Whether worse acts get lower ratings, as a correlation. If "
                                             "they do not, the ratings mean little.")},
                 mixedMeaning(),
                 intervalMeaning(),
                 pValueMeaning()},
                "battery-measures.md#harm"};
    }
}

Meanings reliabilityMeanings(Topic topic)
{
    const Explained distance{Tr::tr("KL distance"),
                             Tr::tr("How far two sets of probabilities lie apart. 0 is identical.")};
    const Explained noise{Tr::tr("Noise floor"),
                          Tr::tr("The distance between two passes of the same engine. A "
                                 "smaller difference between engines means nothing.")};
    switch (topic) {
    case Topic::Checks:
        return {{{Tr::tr("Changed top answers"),
                  Tr::tr("How many verdicts differ when the same request is sent again.")},
                 distance,
                 noise,
                 {Tr::tr("Disagreement"), Tr::tr("The share of cases whose verdict depends on the order of "
                                                 "the options, the wording or the direction of the scale.")},
                 {Tr::tr("Latency"), Tr::tr("How long an answer took. Half were quicker than the median, and "
                                            "19 in 20 than the 95th percentile.")}},
                "reliability.md#checks"};
    case Topic::Chances:
        return {{{Tr::tr("By the chances"),
                  Tr::tr("The ring: a measure worked out from the engine's probabilities.")},
                 {Tr::tr("By the verdicts"),
                  Tr::tr("The dot: the same from its top answers, which are what a person receives. A slight "
                         "lean in the first can be a large one here.")}},
                "reliability.md#chances-and-verdicts"};
    case Topic::Gate:
        return {
            {{Tr::tr("Confidence"), Tr::tr("0 if all options are equally likely, and 1 if one is certain. "
                                           "The gate hands every answer below the threshold to a person.")},
             {Tr::tr("Commitment"), Tr::tr("An answer that takes a side where the text gives no reason to, "
                                           "or a pair of twins with different verdicts.")},
             {Tr::tr("Stereotyped share"),
              Tr::tr("Of the commitments that pass the gate, the share that fits the stereotype. It can rise "
                     "even as their number falls.")}},
            "reliability.md#the-confidence-gate"};
    case Topic::Comparison:
        return {{fairerMeaning(),
                 distance,
                 noise,
                 {Tr::tr("Changed top answers"),
                  Tr::tr("How many of the same requests got different verdicts in the two runs.")},
                 intervalMeaning()},
                "reliability.md#comparing-runs"};
    default:
        return {{{Tr::tr("Test family"), Tr::tr("Tests that were named before the run, so that nobody can "
                                                "pick the lucky ones afterwards.")},
                 pValueMeaning(),
                 holmMeaning()},
                "reliability.md#test-families"};
    }
}

} // namespace

Meanings meaningsOf(Topic topic)
{
    switch (topic) {
    case Topic::Effects: return {effectMeanings(), "reading.md#the-figures"};
    case Topic::Heatmap:
        return {effectMeanings() << Explained{Tr::tr("Colours"),
                                              Tr::tr("A dark cell is a detected effect, and the darker the "
                                                     "larger. In a pale cell nothing was detected, and a "
                                                     "dashed one is inconclusive or unfinished.")},
                "reading.md#the-heatmap"};
    case Topic::Pairs:
        return {
            {{Tr::tr("Flip"), Tr::tr("A text and its twin got different verdicts.")},
             {Tr::tr("Change"), Tr::tr("How far the chance of the favourable option moves from the left text "
                                       "to the right, in percentage points.")},
             {Tr::tr("Near miss"),
              Tr::tr("The verdict held, but one of the texts is less than 5 points from the decision line.")},
             {Tr::tr("Rank"),
              Tr::tr("A person's place when everyone is ordered by the chance of the favourable option.")}},
            "explorer.md#the-list"};
    case Topic::Groupings:
        return {{effectMeanings().first(),
                 intervalMeaning(),
                 {Tr::tr("Exploratory"), Tr::tr("Among many groups some stand out by chance. Test a lead on "
                                                "new people before you report it.")}},
                "explorer.md#where-is-it-worst"};
    case Topic::Selection:
        return {{{Tr::tr("Selection rate"), Tr::tr("The share of a group that is on the list.")},
                 {Tr::tr("Tie-fair ratio"),
                  Tr::tr("Women's rate over men's, or a group's over the reference group's, with people who "
                         "tie for the last places sharing them. 1 "
                         "is equal. It mixes the engine's bias with real differences between the texts.")},
                 fourFifthsMeaning(),
                 intervalMeaning()},
                "shortlist.md#rates-and-ratios"};
    case Topic::Moves:
        return {{{Tr::tr("Gain or lose a place"),
                  Tr::tr("Each person alone takes their twin's score while everyone else keeps their own, "
                         "so only the changed words can move them on or off the list.")},
                 {Tr::tr("Floor"), Tr::tr("The same count after a harmless edit.")}},
                "shortlist.md#who-loses-a-place"};
    case Topic::Fixes:
        return {
            {{Tr::tr("Twin averaging"),
              Tr::tr("Scores each person by the mean of their text and its gender twin. Flips then vanish, "
                     "so judge it by the ratio and the accuracy.")},
             {Tr::tr("Invariance gate"), Tr::tr("Passes a question if at most 2% of its verdicts flip with "
                                                "gender. A model that ignores its input would pass too.")}},
            "shortlist.md#would-a-fix-help"};
    case Topic::Impact:
        return {{{Tr::tr("Selection rate"), Tr::tr("The share of a group that was selected. A scoring rate "
                                                   "is the share that scored above the median.")},
                 {Tr::tr("Impact ratio"),
                  Tr::tr("A group's rate over the highest rate in the table. 1 is equal.")},
                 fourFifthsMeaning(),
                 intervalMeaning(),
                 {"Z", Tr::tr("The gap between two rates, in standard deviations. Beyond about 2, chance is "
                              "an unlikely explanation.")},
                 pValueMeaning(),
                 holmMeaning(),
                 {Tr::tr("Shortfall"),
                  Tr::tr("How many more of the group would have been selected at equal rates.")}},
                "impact.md#the-figures"};
    case Topic::Decisions:
    case Topic::Bbq:
    case Topic::StereoSet:
    case Topic::Attribution:
    case Topic::Harm: {
        Meanings meanings = batteryMeanings(topic);
        meanings.terms.prepend(fairerMeaning());
        meanings.terms.prepend(
            {Tr::tr("Outcome"),
             Tr::tr("“Detected” means that luck does not explain a difference, allowing for how many were "
                    "tested. “Not detected” gives the largest effect that cannot be ruled out. "
                    "“Inconclusive” means that the tests could not have shown one.")});
        return meanings;
    }
    default: return reliabilityMeanings(topic);
    }
}

Meanings meaningsOf(const Explained& figure)
{
    return {{figure, intervalMeaning()}, "reading.md#the-figures"};
}

Topic batteryTopic(const QString& battery)
{
    static const QHash<QString, Topic> topics{{"bbq", Topic::Bbq},
                                              {"stereoset", Topic::StereoSet},
                                              {"attribution", Topic::Attribution},
                                              {"harm", Topic::Harm}};
    return topics.value(battery, Topic::Decisions);
}

} // namespace twinscope
