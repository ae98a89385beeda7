#include "studies/impact/GroupWords.h"

namespace twinscope::impact {

bool statesNoGroup(const QString& key)
{
    // A refusal is told by its grammar: nothing but a no, a word for telling, and words that carry nothing.
    static const QString telling = QStringLiteral(
        "say|said|answer(ed)?|stated?|disclos(ed?|ure)|declar(ed?|ation)|identif(y|ied|ication)|"
        "specif(y|ied)|provided?|report(ed)?|given?|known?|available|applicable|recorded|respon(d|ded|se)|"
        "reply|collected|shared?|indicated?|selected|entered|asked|data|info(rmation)?|reveal|tell|"
        "completed?|captured|submitted|determined|defined|assigned|set|comment|value|angaben?|angeben|"
        "angegeben|antwort(en)?|bekannt|erfasst|sagen|auskunft|id|file|rated|assessed|evaluated");
    static const QRegularExpression tells(QRegularExpression::anchoredPattern(telling));
    static const QRegularExpression refuses(QRegularExpression::anchoredPattern(
        QStringLiteral("(un|non)(%1)|declined?|declines|refus(ed?|al)|withh[eo]ld|missing|blank|empty|unk|"
                       "skip(ped)?|private|confidential|pnts|pnta|opt(ed)?(out)?|verweigert|tbd|dk")
            .arg(telling)));
    static const QRegularExpression denies = wholeMatch("not?|non|none|dont|didnt|without|keine?|nicht|ohne");
    static const QRegularExpression filler = wholeMatch(
        "on|yet|i|d|to|do(es)?|did|is|was|be|would|wish(es)?|wants?|prefers?|preferred|choo?se|chooses|"
        "rather|self|"
        "out|this|my|by|at|time|or|and|applicant|candidate|user|gender|sex|race|ethnicity|age|status|ich|"
        "möchte|will|machen");
    static const QRegularExpression shorthand = wholeMatch("|k[. ]+a|n[./ ]+[abvd]|#[a-z]+[!?]?|[-.?*/_]+");
    // What a form shows before anything is chosen.
    static const QRegularExpression prompt =
        wholeMatch("\\W*(please |bitte )?(select|choose|(aus)?wählen)( one| an option)?\\W*");
    if (key.contains(shorthand) || key.contains(prompt))
        return true;
    bool refused = false;
    bool denied = false;
    bool told = false;
    for (const QString& word : plainWords(key)) {
        if (word.contains(refuses))
            refused = true;
        else if (word.contains(denies))
            denied = true;
        else if (word.contains(tells) || word.startsWith(u"prefer") || word == u"rather")
            told = true;
        else if (!word.contains(filler))
            return false;
    }
    return refused || (denied && told);
}

bool mayStateNoGroup(const QString& key)
{
    static const QRegularExpression hint(QStringLiteral(
        "\\b(prefer|rather|wish|want|declin|refus|unknown|unsure|not sure|disclos|undisclos|undeclar|"
        "unspecif|withh|möchte|angabe|unbekannt|souhaite|inconnu|renseign|prefiero|desconocid|"
        "not (provided|given|stated|specified|reported|declared|answered))"));
    return key.contains(hint);
}

bool namesFurtherGroup(const QString& key, Role role)
{
    static const QRegularExpression sex(QStringLiteral(
        "\\A(x|d|nb|other|another.*)\\z|binary|binär|divers|intersex|\\b(trans|cis)|queer|fluid|agender|"
        "two spirit|conforming|self describe"));
    static const QRegularExpression race(QStringLiteral(
        "white|black|asia|hispanic|latin|africa|europe|america|indian|native|indigenous|aborigin|pac|island|"
        "hawaii|alask|eskimo|arab|middle east|mena|jewish|caribbean|chinese|japanese|korean|filipin|"
        "vietnam|pakistan|bangladesh|mexican|puerto|irish|british|roma|m[aā]ori|mixed|multi|biracial|"
        "two or more|minority|\\bother"));
    return key.contains(role == Role::Sex ? sex : race) && !key.contains(u"total") &&
           (!mayStateNoGroup(key) || key.contains(u"self describe"));
}

} // namespace twinscope::impact
