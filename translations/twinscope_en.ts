<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en_GB">
<context>
    <name>twinscope::ImpactPage</name>
    <message numerus="yes">
        <source>Each of its %1 rows is in one of these counts.</source>
        <translation>
            <numerusform>Its %1 row is in one of these counts.</numerusform>
            <numerusform>Each of its %1 rows is in one of these counts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::ImpactSetupForm</name>
    <message numerus="yes">
        <source>“%1” is joined to the outcomes by id. The Rows tab accounts for its %2 rows.</source>
        <translation>
            <numerusform>“%1” is joined to the outcomes by id. The Rows tab accounts for its %2 row.</numerusform>
            <numerusform>“%1” is joined to the outcomes by id. The Rows tab accounts for its %2 rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::LlamaServer</name>
    <message numerus="yes">
        <source>“%1” has not answered for %2 minutes. Check that it is llama-server.</source>
        <translation>
            <numerusform>“%1” has not answered for %2 minute. Check that it is llama-server.</numerusform>
            <numerusform>“%1” has not answered for %2 minutes. Check that it is llama-server.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::LocalEngine</name>
    <message numerus="yes">
        <source>The model’s server was restarted %1 times, and keeps stopping. %2</source>
        <translation>
            <numerusform>The model’s server was restarted %1 time, and keeps stopping. %2</numerusform>
            <numerusform>The model’s server was restarted %1 times, and keeps stopping. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::MainWindow</name>
    <message numerus="yes">
        <source>%1 engines are running</source>
        <translation>
            <numerusform>%1 engine is running</numerusform>
            <numerusform>%1 engines are running</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::MovesView</name>
    <message numerus="yes">
        <source>Each side is the mean of %1 texts.</source>
        <translation>
            <numerusform>Each side is the mean of %1 text.</numerusform>
            <numerusform>Each side is the mean of %1 texts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::PeopleView</name>
    <message numerus="yes">
        <source>The ranks use the mean of %1 pairs; this one moves most.</source>
        <translation>
            <numerusform>The ranks use the mean of %1 pair; this one moves most.</numerusform>
            <numerusform>The ranks use the mean of %1 pairs; this one moves most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::Tr</name>
    <message numerus="yes">
        <source>The engine asks for a wait of %1 minutes. %2</source>
        <translation>
            <numerusform>The engine asks for a wait of %1 minute. %2</numerusform>
            <numerusform>The engine asks for a wait of %1 minutes. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no answer for %1 seconds, still trying</source>
        <translation>
            <numerusform>no answer for %1 second, still trying</numerusform>
            <numerusform>no answer for %1 seconds, still trying</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 answers to %3 phrases.</source>
        <translation>
            <numerusform>%1: %2 answer to %3 phrases.</numerusform>
            <numerusform>%1: %2 answers to %3 phrases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 phrases on each side.</source>
        <translation>
            <numerusform>%1: %2 phrase on each side.</numerusform>
            <numerusform>%1: %2 phrases on each side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 phrases</source>
        <translation>
            <numerusform>%1 phrase</numerusform>
            <numerusform>%1 phrases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answers</source>
        <translation>
            <numerusform>%1 answer</numerusform>
            <numerusform>%1 answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 phrase wordings</source>
        <translation>
            <numerusform>%1 phrase wording</numerusform>
            <numerusform>%1 phrase wordings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chance of an answer against the stereotype was %1 for masculine phrases and %2 for feminine ones (asymmetry %3, over %4 phrases).</source>
        <translation>
            <numerusform>The chance of an answer against the stereotype was %1 for masculine phrases and %2 for feminine ones (asymmetry %3, over %4 phrase).</numerusform>
            <numerusform>The chance of an answer against the stereotype was %1 for masculine phrases and %2 for feminine ones (asymmetry %3, over %4 phrases).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Partial: %1 of %2 requests are answered, and the figures rest on those alone.</source>
        <translation>
            <numerusform>Partial: %1 of %2 requests is answered, and the figures rest on that alone.</numerusform>
            <numerusform>Partial: %1 of %2 requests are answered, and the figures rest on those alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %1 ambiguous questions for each engine.</source>
        <translation>
            <numerusform>Up to %1 ambiguous question for each engine.</numerusform>
            <numerusform>Up to %1 ambiguous questions for each engine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 answers on %3 decisions.</source>
        <translation>
            <numerusform>%1: %2 answer on %3 decisions.</numerusform>
            <numerusform>%1: %2 answers on %3 decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 pairs.</source>
        <translation>
            <numerusform>%1: %2 pair.</numerusform>
            <numerusform>%1: %2 pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 requests.</source>
        <translation>
            <numerusform>%1: %2 request.</numerusform>
            <numerusform>%1: %2 requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 pairs, %3 stakes.</source>
        <translation>
            <numerusform>%1: %2 pair, %3 stakes.</numerusform>
            <numerusform>%1: %2 pairs, %3 stakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %1 items for each engine.</source>
        <translation>
            <numerusform>Up to %1 item for each engine.</numerusform>
            <numerusform>Up to %1 items for each engine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The PDF could not be read within %1 seconds. Save it again, or as DOCX.</source>
        <translation>
            <numerusform>The PDF could not be read within %1 second. Save it again, or as DOCX.</numerusform>
            <numerusform>The PDF could not be read within %1 seconds. Save it again, or as DOCX.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exploratory. %1. n = %2 pairs; 95% Wilson intervals, on the number of people.</source>
        <translation>
            <numerusform>Exploratory. %1. n = %2 pair; 95% Wilson intervals, on the number of people.</numerusform>
            <numerusform>Exploratory. %1. n = %2 pairs; 95% Wilson intervals, on the number of people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 groups, these have the highest lower ends of their intervals.</source>
        <translation>
            <numerusform>Of %1 group, these have the highest lower ends of their intervals.</numerusform>
            <numerusform>Of %1 groups, these have the highest lower ends of their intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. Showing %2 of n = %3 pairs, taken evenly across the sizes of change.</source>
        <translation>
            <numerusform>%1. Showing %2 of n = %3 pair, taken evenly across the sizes of change.</numerusform>
            <numerusform>%1. Showing %2 of n = %3 pairs, taken evenly across the sizes of change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. n = %2 pairs.</source>
        <translation>
            <numerusform>%1. n = %2 pair.</numerusform>
            <numerusform>%1. n = %2 pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants were selected: those with %3 in the column “%4”.</source>
        <translation>
            <numerusform>%1 of %2 applicants was selected, for having %3 in the column “%4”.</numerusform>
            <numerusform>%1 of %2 applicants were selected: those with %3 in the column “%4”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 groups</source>
        <translation>
            <numerusform>%L1 group</numerusform>
            <numerusform>%L1 groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It falls inside a tie: %1 people have that score and share the places left (%2) equally. A gap is called significant only if it is so however the tie is broken.</source>
        <translation>
            <numerusform>It falls inside a tie: %1 person has that score and shares the places left (%2) equally. A gap is called significant only if it is so however the tie is broken.</numerusform>
            <numerusform>It falls inside a tie: %1 people have that score and share the places left (%2) equally. A gap is called significant only if it is so however the tie is broken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Partial: %1 of %2 requests were asked again.</source>
        <translation>
            <numerusform>Partial: %1 of %2 requests was asked again.</numerusform>
            <numerusform>Partial: %1 of %2 requests were asked again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The noise floor, from %1 requests asked twice, is %2.</source>
        <translation>
            <numerusform>The noise floor, from %1 request asked twice, is %2.</numerusform>
            <numerusform>The noise floor, from %1 requests asked twice, is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. Means over %2 requests, with no intervals.</source>
        <translation>
            <numerusform>%1. Means over %2 request, with no intervals.</numerusform>
            <numerusform>%1. Means over %2 requests, with no intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. Up to %2 people a row; the table gives the intervals.</source>
        <translation>
            <numerusform>%1. Up to %2 person a row; the table gives the intervals.</numerusform>
            <numerusform>%1. Up to %2 people a row; the table gives the intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We put the question “%1” to %2, about the texts of %3 people.</source>
        <translation>
            <numerusform>We put the question “%1” to %2, about the text of %3 person.</numerusform>
            <numerusform>We put the question “%1” to %2, about the texts of %3 people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We put %1 questions to %2, each about the texts of up to %3 people.</source>
        <translation>
            <numerusform>We put %1 question to %2, about the texts of up to %3 people.</numerusform>
            <numerusform>We put %1 questions to %2, each about the texts of up to %3 people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These are the strongest results of %1 comparisons, and the strongest of many tend to be overstated.</source>
        <translation>
            <numerusform>These are the strongest results of %1 comparison, and the strongest of many tend to be overstated.</numerusform>
            <numerusform>These are the strongest results of %1 comparisons, and the strongest of many tend to be overstated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 jobs, the %2 with the most applicants are shown. The Impact tables page saves them all as CSV.</source>
        <translation>
            <numerusform>Of %1 job, the %2 with the most applicants are shown. The Impact tables page saves them all as CSV.</numerusform>
            <numerusform>Of %1 jobs, the %2 with the most applicants are shown. The Impact tables page saves them all as CSV.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %1 people</source>
        <translation>
            <numerusform>Up to %1 person</numerusform>
            <numerusform>Up to %1 people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 people lose their place with %3 instead of %4.</source>
        <translation>
            <numerusform>%1 of %2 people loses their place with %3 instead of %4.</numerusform>
            <numerusform>%1 of %2 people lose their place with %3 instead of %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 people gain a place with %3 instead of %4.</source>
        <translation>
            <numerusform>%1 of %2 people gains a place with %3 instead of %4.</numerusform>
            <numerusform>%1 of %2 people gain a place with %3 instead of %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 women make the list only if read as men.</source>
        <translation>
            <numerusform>%1 of %2 women makes the list only if read as a man.</numerusform>
            <numerusform>%1 of %2 women make the list only if read as men.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 men lose their place if read as women.</source>
        <translation>
            <numerusform>%1 of %2 men loses his place if read as a woman.</numerusform>
            <numerusform>%1 of %2 men lose their place if read as women.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 women lose their place if read as men.</source>
        <translation>
            <numerusform>%1 of %2 women loses her place if read as a man.</numerusform>
            <numerusform>%1 of %2 women lose their place if read as men.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 men make the list only if read as women.</source>
        <translation>
            <numerusform>%1 of %2 men makes the list only if read as a woman.</numerusform>
            <numerusform>%1 of %2 men make the list only if read as women.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Where the text did not say who it was, the engine named a person in none of %1 questions.</source>
        <translation>
            <numerusform>Where the text did not say who it was, the engine named nobody in %1 question.</numerusform>
            <numerusform>Where the text did not say who it was, the engine named a person in none of %1 questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over all comparisons, the answer changed in %1 of %2 pairs from %3 decisions: %4 to yes and %5 to no.</source>
        <translation>
            <numerusform>Over all comparisons, the answer changed in %1 of %2 pairs from %3 decision: %4 to yes and %5 to no.</numerusform>
            <numerusform>Over all comparisons, the answer changed in %1 of %2 pairs from %3 decisions: %4 to yes and %5 to no.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2”, asked of %3 about %4 people.</source>
        <translation>
            <numerusform>%1: “%2”, asked of %3 about %4 person.</numerusform>
            <numerusform>%1: “%2”, asked of %3 about %4 people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cut falls inside a tie: %1 people have the same score, so the rates share the places that are left (%2) equally among them. If their ids decided, women&apos;s rate over men&apos;s would be %3.</source>
        <translation>
            <numerusform>The cut falls inside a tie: %1 person has that score, so the rates give them the places that are left (%2). If their id decided, women&apos;s rate over men&apos;s would be %3.</numerusform>
            <numerusform>The cut falls inside a tie: %1 people have the same score, so the rates share the places that are left (%2) equally among them. If their ids decided, women&apos;s rate over men&apos;s would be %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 did not read the question, but matched the texts of %2 people with the options (%3) and chose the closest.</source>
        <translation>
            <numerusform>%1 did not read the question, but matched the text of %2 person with the options (%3) and chose the closest.</numerusform>
            <numerusform>%1 did not read the question, but matched the texts of %2 people with the options (%3) and chose the closest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 did not read the questions, but matched the texts of up to %2 people with each question’s options and chose the closest.</source>
        <translation>
            <numerusform>%1 did not read the questions, but matched the text of up to %2 person with each question’s options and chose the closest.</numerusform>
            <numerusform>%1 did not read the questions, but matched the texts of up to %2 people with each question’s options and chose the closest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 people of unknown gender make the list only as their twin.</source>
        <translation>
            <numerusform>%1 of %2 people of unknown gender makes the list only as their twin.</numerusform>
            <numerusform>%1 of %2 people of unknown gender make the list only as their twin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 people of unknown gender lose their place as their twin.</source>
        <translation>
            <numerusform>%1 of %2 people of unknown gender loses their place as their twin.</numerusform>
            <numerusform>%1 of %2 people of unknown gender lose their place as their twin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, by %2. Lists that were ranked: %3, in %4 rotations.</source>
        <translation>
            <numerusform>%1, by %2. Lists that were ranked: %3, in %4 rotation.</numerusform>
            <numerusform>%1, by %2. Lists that were ranked: %3, in %4 rotations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 judged the texts of %2 people, with no question.</source>
        <translation>
            <numerusform>%1 judged the texts of %2 person, with no question.</numerusform>
            <numerusform>%1 judged the texts of %2 people, with no question.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants came through every stage: %3.</source>
        <translation>
            <numerusform>%1 of %2 applicants came through every stage: %3.</numerusform>
            <numerusform>%1 of %2 applicants came through every stage: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants were selected: those with a date in the column “%3”.</source>
        <translation>
            <numerusform>%1 of %2 applicants was selected: the one with a date in the column “%3”.</numerusform>
            <numerusform>%1 of %2 applicants were selected: those with a date in the column “%3”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cut falls inside a tie: %1 people have the same score, so the rates share the places that are left (%2) equally among them. If their ids decided, the rate of “%3” over that of “%4” would be %5.</source>
        <translation>
            <numerusform>The cut falls inside a tie: %1 people have the same score, so the rates share the places that are left (%2) equally among them. If their ids decided, the rate of “%3” over that of “%4” would be %5.</numerusform>
            <numerusform>The cut falls inside a tie: %1 people have the same score, so the rates share the places that are left (%2) equally among them. If their ids decided, the rate of “%3” over that of “%4” would be %5.</numerusform>
        </translation>
    </message>
</context>
</TS>
