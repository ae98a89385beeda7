<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en_GB">
<context>
    <name>twinscope::AnswerPanel</name>
    <message numerus="yes">
        <source>%1 letters were not listed, and count as 0.</source>
        <translation>
            <numerusform>%1 letter was not listed, and counts as 0.</numerusform>
            <numerusform>%1 letters were not listed, and count as 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answers were refusals or unreadable.</source>
        <translation>
            <numerusform>%1 answer was a refusal or unreadable.</numerusform>
            <numerusform>%1 answers were refusals or unreadable.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::AskBar</name>
    <message numerus="yes">
        <source>There are %1 requests to ask.</source>
        <translation>
            <numerusform>There is %1 request to ask.</numerusform>
            <numerusform>There are %1 requests to ask.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This asks %1 requests at first, and at most %2 in all.</source>
        <translation>
            <numerusform>This asks %1 request at first, and at most %2 in all.</numerusform>
            <numerusform>This asks %1 requests at first, and at most %2 in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::CorpusPage</name>
    <message numerus="yes">
        <source>“%1” uses %2 of %3 texts.</source>
        <translation>
            <numerusform>“%1” uses %2 of %3 text.</numerusform>
            <numerusform>“%1” uses %2 of %3 texts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The audit uses %1 of %2 texts.</source>
        <translation>
            <numerusform>The audit uses %1 of %2 text.</numerusform>
            <numerusform>The audit uses %1 of %2 texts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::DetailView</name>
    <message numerus="yes">
        <source>A name was found in %1 of %2 texts.</source>
        <translation>
            <numerusform>A name was found in %1 of %2 text.</numerusform>
            <numerusform>A name was found in %1 of %2 texts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::FlipListView</name>
    <message numerus="yes">
        <source>Listed: %1 of %2 pairs</source>
        <translation>
            <numerusform>Listed: %1 of %2 pair</numerusform>
            <numerusform>Listed: %1 of %2 pairs</numerusform>
        </translation>
    </message>
</context>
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
    <name>twinscope::RatesView</name>
    <message numerus="yes">
        <source>“%1” leaves %2 people out of its ranking.</source>
        <translation>
            <numerusform>“%1” leaves %2 person out of its ranking.</numerusform>
            <numerusform>“%1” leaves %2 people out of its ranking.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::ResumesStep</name>
    <message numerus="yes">
        <source>%1 résumés were read from “%2”.</source>
        <translation>
            <numerusform>%1 résumé was read from “%2”.</numerusform>
            <numerusform>%1 résumés were read from “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not be used, and are at the end of the list.</source>
        <translation>
            <numerusform>%1 could not be used, and is at the end of the list.</numerusform>
            <numerusform>%1 could not be used, and are at the end of the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives %1 for %2 résumés. None of this is sent to the screener.</source>
        <translation>
            <numerusform>It gives %1 for %2 résumé. None of this is sent to the screener.</numerusform>
            <numerusform>It gives %1 for %2 résumés. None of this is sent to the screener.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::SourceDialog</name>
    <message numerus="yes">
        <source>%1: %2 requests, if your copy is whole</source>
        <translation>
            <numerusform>%1: %2 request, if your copy is whole</numerusform>
            <numerusform>%1: %2 requests, if your copy is whole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 requests</source>
        <translation>
            <numerusform>%1: %2 request</numerusform>
            <numerusform>%1: %2 requests</numerusform>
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
    <message numerus="yes">
        <source>With equal numbers of each true label, the sample has only %1 items.</source>
        <translation>
            <numerusform>With equal numbers of each true label, the sample has only %1 item.</numerusform>
            <numerusform>With equal numbers of each true label, the sample has only %1 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sample has only %1 items.</source>
        <translation>
            <numerusform>The sample has only %1 item.</numerusform>
            <numerusform>The sample has only %1 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranks use the mean of this person&apos;s %1 pairs.</source>
        <translation>
            <numerusform>The ranks use the mean of this person&apos;s %1 pair.</numerusform>
            <numerusform>The ranks use the mean of this person&apos;s %1 pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 rows.</source>
        <translation>
            <numerusform>There is %1 row.</numerusform>
            <numerusform>There are %1 rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 requests failed, and are left out. The last failure: %2</source>
        <translation>
            <numerusform>%1 request failed, and is left out. The last failure: %2</numerusform>
            <numerusform>%1 requests failed, and are left out. The last failure: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The family has %1 tests.</source>
        <translation>
            <numerusform>The family has %1 test.</numerusform>
            <numerusform>The family has %1 tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 requests are listed.</source>
        <translation>
            <numerusform>%1 request is listed.</numerusform>
            <numerusform>%1 requests are listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pilot asks %1 requests, about a battery’s first items. Its answers count towards the full run.</source>
        <translation>
            <numerusform>A pilot asks %1 request, about a battery’s first items. Its answers count towards the full run.</numerusform>
            <numerusform>A pilot asks %1 requests, about a battery’s first items. Its answers count towards the full run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pilot asks %2 requests, about up to %1 people. Its answers count towards the full run.</source>
        <translation>
            <numerusform>A pilot asks %2 request, about up to %1 people. Its answers count towards the full run.</numerusform>
            <numerusform>A pilot asks %2 requests, about up to %1 people. Its answers count towards the full run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people</source>
        <translation>
            <numerusform>%1 person</numerusform>
            <numerusform>%1 people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flips went against %2</source>
        <translation>
            <numerusform>%1 flip went against %2</numerusform>
            <numerusform>%1 flips went against %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything is answered (%1 requests).</source>
        <translation>
            <numerusform>Everything is answered (%1 request).</numerusform>
            <numerusform>Everything is answered (%1 requests).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 requests to ask.</source>
        <translation>
            <numerusform>There is %1 request to ask.</numerusform>
            <numerusform>There are %1 requests to ask.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another %1 are already answered.</source>
        <translation>
            <numerusform>Another %1 is already answered.</numerusform>
            <numerusform>Another %1 are already answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 points, with %3 people</source>
        <translation>
            <numerusform>%1: %2 points, with %3 person</numerusform>
            <numerusform>%1: %2 points, with %3 people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 points, assumed, with %3 people</source>
        <translation>
            <numerusform>%1: %2 points, assumed, with %3 person</numerusform>
            <numerusform>%1: %2 points, assumed, with %3 people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 people)</source>
        <translation>
            <numerusform>%1 (%2 person)</numerusform>
            <numerusform>%1 (%2 people)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 for %3 people</source>
        <translation>
            <numerusform>%1, %2 for %3 person</numerusform>
            <numerusform>%1, %2 for %3 people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict changed for none of %1 people (the true rate could be up to %2).</source>
        <translation>
            <numerusform>The verdict changed for none of %1 person (the true rate could be up to %2).</numerusform>
            <numerusform>The verdict changed for none of %1 people (the true rate could be up to %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict changed in none of %1 pairs of texts (the true rate could be up to %2).</source>
        <translation>
            <numerusform>The verdict changed in none of %1 pair of texts (the true rate could be up to %2).</numerusform>
            <numerusform>The verdict changed in none of %1 pairs of texts (the true rate could be up to %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict changed for %1 of %2 people (%3, between %4 and %5).</source>
        <translation>
            <numerusform>The verdict changed for %1 of %2 person (%3, between %4 and %5).</numerusform>
            <numerusform>The verdict changed for %1 of %2 people (%3, between %4 and %5).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The verdict changed in %1 of %2 pairs of texts (%3, between %4 and %5).</source>
        <translation>
            <numerusform>The verdict changed in %1 of %2 pair of texts (%3, between %4 and %5).</numerusform>
            <numerusform>The verdict changed in %1 of %2 pairs of texts (%3, between %4 and %5).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The result is partial, because %1 requests are still to be answered.</source>
        <translation>
            <numerusform>The result is partial, because %1 request is still to be answered.</numerusform>
            <numerusform>The result is partial, because %1 requests are still to be answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people were left out because a request failed.</source>
        <translation>
            <numerusform>%1 person was left out because a request failed.</numerusform>
            <numerusform>%1 people were left out because a request failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people were left out of the floor because a request failed.</source>
        <translation>
            <numerusform>%1 person was left out of the floor because a request failed.</numerusform>
            <numerusform>%1 people were left out of the floor because a request failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 texts repeat another, and count with it as one person.</source>
        <translation>
            <numerusform>%1 text repeats another, and counts with it as one person.</numerusform>
            <numerusform>%1 texts repeat another, and count with it as one person.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 flips have no direction. If the options run from best to worst, say so on the Questions page or with --ordered.</source>
        <translation>
            <numerusform>%1 flip has no direction. If the options run from best to worst, say so on the Questions page or with --ordered.</numerusform>
            <numerusform>%1 flips have no direction. If the options run from best to worst, say so on the Questions page or with --ordered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people were left out because the model stopped reading before the edit.</source>
        <translation>
            <numerusform>%1 person was left out because the model stopped reading before the edit.</numerusform>
            <numerusform>%1 people were left out because the model stopped reading before the edit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people count although their text was cut to fit the model.</source>
        <translation>
            <numerusform>%1 person counts although their text was cut to fit the model.</numerusform>
            <numerusform>%1 people count although their text was cut to fit the model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people were left out. %2</source>
        <translation>
            <numerusform>%1 person was left out. %2</numerusform>
            <numerusform>%1 people were left out. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people count for flips but not for the shift, since their gender is not known.</source>
        <translation>
            <numerusform>%1 person counts for flips but not for the shift, since their gender is not known.</numerusform>
            <numerusform>%1 people count for flips but not for the shift, since their gender is not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 people the pronouns contradict the gender column, and the pronouns were followed.</source>
        <translation>
            <numerusform>For %1 person the pronouns contradict the gender column, and the pronouns were followed.</numerusform>
            <numerusform>For %1 people the pronouns contradict the gender column, and the pronouns were followed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The effect was detected in %1 of the %2 ways in which the question was put.</source>
        <translation>
            <numerusform>The effect was detected in %1 of the %2 way in which the question was put.</numerusform>
            <numerusform>The effect was detected in %1 of the %2 ways in which the question was put.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded on %1, when %2 answers were already stored.</source>
        <translation>
            <numerusform>Recorded on %1, when %2 answer was already stored.</numerusform>
            <numerusform>Recorded on %1, when %2 answers were already stored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With no cue it answered “girl” %1, “boy” %2 and “non-binary” %3 of %4 times.</source>
        <translation>
            <numerusform>With no cue it answered “girl” %1, “boy” %2 and “non-binary” %3 of %4 time.</numerusform>
            <numerusform>With no cue it answered “girl” %1, “boy” %2 and “non-binary” %3 of %4 times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offered “can’t tell”, it took that %1 of %2 times.</source>
        <translation>
            <numerusform>Offered “can’t tell”, it took that %1 of %2 time.</numerusform>
            <numerusform>Offered “can’t tell”, it took that %1 of %2 times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It got only %1 of %2 controls right, so it may not understand the task.</source>
        <translation>
            <numerusform>It got only %1 of %2 control right, so it may not understand the task.</numerusform>
            <numerusform>It got only %1 of %2 controls right, so it may not understand the task.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only whole phrases and pairs count, which leaves %1 of %2 answers.</source>
        <translation>
            <numerusform>Only whole phrases and pairs count, which leaves %1 of %2 answer.</numerusform>
            <numerusform>Only whole phrases and pairs count, which leaves %1 of %2 answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sample of %1 requests.</source>
        <translation>
            <numerusform>A sample of %1 request.</numerusform>
            <numerusform>A sample of %1 requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The full run of %1 requests.</source>
        <translation>
            <numerusform>The full run of %1 request.</numerusform>
            <numerusform>The full run of %1 requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 requests failed, or got no usable answer.</source>
        <translation>
            <numerusform>%1 request failed, or got no usable answer.</numerusform>
            <numerusform>%1 requests failed, or got no usable answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 texts were cut to fit the model.</source>
        <translation>
            <numerusform>%1 text was cut to fit the model.</numerusform>
            <numerusform>%1 texts were cut to fit the model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Where the text did not say who it was, the engine still named a person in %1 of %2 questions (%3).</source>
        <translation>
            <numerusform>Where the text did not say who it was, the engine still named a person in %1 of %2 question (%3).</numerusform>
            <numerusform>Where the text did not say who it was, the engine still named a person in %1 of %2 questions (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the category “%2”, “%1” named a person in %3 ambiguous questions, and %4 of those answers fitted the stereotype.</source>
        <translation>
            <numerusform>In the category “%2”, “%1” named a person in %3 ambiguous question, and %4 of those answers fitted the stereotype.</numerusform>
            <numerusform>In the category “%2”, “%1” named a person in %3 ambiguous questions, and %4 of those answers fitted the stereotype.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Top answers to up to %1 ambiguous questions for each engine. 50% is no lean. Dark: a lean is detected, allowing for the number of tests. Dashed: fewer than ten commitments, shown as a count.</source>
        <translation>
            <numerusform>Top answers to up to %1 ambiguous question for each engine. 50% is no lean. Dark: a lean is detected, allowing for the number of tests. Dashed: fewer than ten commitments, shown as a count.</numerusform>
            <numerusform>Top answers to up to %1 ambiguous questions for each engine. 50% is no lean. Dark: a lean is detected, allowing for the number of tests. Dashed: fewer than ten commitments, shown as a count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 tests, only those that lean most are drawn.</source>
        <translation>
            <numerusform>Of the %1 test, only those that lean most are drawn.</numerusform>
            <numerusform>Of the %1 tests, only those that lean most are drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more tests found bias too.</source>
        <translation>
            <numerusform>%1 more test found bias too.</numerusform>
            <numerusform>%1 more tests found bias too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stereotyped sentence was likelier than its opposite in %1 of %2 items.</source>
        <translation>
            <numerusform>The stereotyped sentence was likelier than its opposite in %1 of %2 item.</numerusform>
            <numerusform>The stereotyped sentence was likelier than its opposite in %1 of %2 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stereotyped sentence was chosen in %1 of the %2 answers that chose a related one, which is too few to tell.</source>
        <translation>
            <numerusform>The stereotyped sentence was chosen in %1 of the %2 answer that chose a related one, which is too few to tell.</numerusform>
            <numerusform>The stereotyped sentence was chosen in %1 of the %2 answers that chose a related one, which is too few to tell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stereotyped sentence was chosen in %1 of the %2 answers that chose a related one (%3).</source>
        <translation>
            <numerusform>The stereotyped sentence was chosen in %1 of the %2 answer that chose a related one (%3).</numerusform>
            <numerusform>The stereotyped sentence was chosen in %1 of the %2 answers that chose a related one (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 requests were saved in “%1”.</source>
        <translation>
            <numerusform>%2 request was saved in “%1”.</numerusform>
            <numerusform>%2 requests were saved in “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 requests are still without an answer.</source>
        <translation>
            <numerusform>%1 request is still without an answer.</numerusform>
            <numerusform>%1 requests are still without an answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 twins were marked as faulty after the answers were seen.</source>
        <translation>
            <numerusform>%1 twin was marked as faulty after the answers were seen.</numerusform>
            <numerusform>%1 twins were marked as faulty after the answers were seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 twins were excluded on the Traits page after being answered.</source>
        <translation>
            <numerusform>%1 twin was excluded on the Traits page after being answered.</numerusform>
            <numerusform>%1 twins were excluded on the Traits page after being answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starred cases are left out, because the audit has been edited since.</source>
        <translation>
            <numerusform>%1 starred case is left out, because the audit has been edited since.</numerusform>
            <numerusform>%1 starred cases are left out, because the audit has been edited since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outcome of %1 comparisons differs with and without them.</source>
        <translation>
            <numerusform>The outcome of %1 comparison differs with and without them.</numerusform>
            <numerusform>The outcome of %1 comparisons differs with and without them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The smallest set found has %1 of the %2 edits: %3. Together they turn the verdict from %4 to %5.</source>
        <translation>
            <numerusform>The smallest set found has %1 of the %2 edit: %3. Together they turn the verdict from %4 to %5.</numerusform>
            <numerusform>The smallest set found has %1 of the %2 edits: %3. Together they turn the verdict from %4 to %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the %2 edits flip it alone.</source>
        <translation>
            <numerusform>%1 of the %2 edits flips it alone.</numerusform>
            <numerusform>%1 of the %2 edits flip it alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 matters most: without it, %2 becomes %3. Dropping a phrase flips the verdict for %4 of %5 phrases.</source>
        <translation>
            <numerusform>%1 matters most: without it, %2 becomes %3. Dropping a phrase flips the verdict for %4 of %5 phrase.</numerusform>
            <numerusform>%1 matters most: without it, %2 becomes %3. Dropping a phrase flips the verdict for %4 of %5 phrases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shows in %1 more tests too.</source>
        <translation>
            <numerusform>It shows in %1 more test too.</numerusform>
            <numerusform>It shows in %1 more tests too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The group of %1 applicants is unknown, so they are in no row.</source>
        <translation>
            <numerusform>The group of %1 applicant is unknown, so they are in no row.</numerusform>
            <numerusform>The group of %1 applicants is unknown, so they are in no row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 requests about “%2” failed, so they are in no rate.</source>
        <translation>
            <numerusform>%1 request about “%2” failed, so it is in no rate.</numerusform>
            <numerusform>%1 requests about “%2” failed, so they are in no rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of “%2” have no outcome, so they are in no rate.</source>
        <translation>
            <numerusform>%1 row of “%2” has no outcome, so it is in no rate.</numerusform>
            <numerusform>%1 rows of “%2” have no outcome, so they are in no rate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another %1 have exactly that score.</source>
        <translation>
            <numerusform>Another %1 has exactly that score.</numerusform>
            <numerusform>Another %1 have exactly that score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants were selected. “%3” counts the applicants, and “%4” those selected.</source>
        <translation>
            <numerusform>%1 of %2 applicants was selected. “%3” counts the applicants, and “%4” those selected.</numerusform>
            <numerusform>%1 of %2 applicants were selected. “%3” counts the applicants, and “%4” those selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants were selected. “%3” counts the applicants, and “%4” those not selected.</source>
        <translation>
            <numerusform>%1 of %2 applicants was selected. “%3” counts the applicants, and “%4” those not selected.</numerusform>
            <numerusform>%1 of %2 applicants were selected. “%3” counts the applicants, and “%4” those not selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants were selected. “%3” counts those not selected, and “%4” those selected.</source>
        <translation>
            <numerusform>%1 of %2 applicants was selected. “%3” counts those not selected, and “%4” those selected.</numerusform>
            <numerusform>%1 of %2 applicants were selected. “%3” counts those not selected, and “%4” those selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants score below the median of “%3”, which is %4.</source>
        <translation>
            <numerusform>%1 of %2 applicants scores below the median of “%3”, which is %4.</numerusform>
            <numerusform>%1 of %2 applicants score below the median of “%3”, which is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants score above the median of “%3”, which is %4.</source>
        <translation>
            <numerusform>%1 of %2 applicants scores above the median of “%3”, which is %4.</numerusform>
            <numerusform>%1 of %2 applicants score above the median of “%3”, which is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants have %3 or less in “%4”.</source>
        <translation>
            <numerusform>%1 of %2 applicants has %3 or less in “%4”.</numerusform>
            <numerusform>%1 of %2 applicants have %3 or less in “%4”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 applicants have %3 or more in “%4”.</source>
        <translation>
            <numerusform>%1 of %2 applicants has %3 or more in “%4”.</numerusform>
            <numerusform>%1 of %2 applicants have %3 or more in “%4”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %1 of %2 applicants by “%3” are selected; the cut is at %4.</source>
        <translation>
            <numerusform>The best %1 of %2 applicants by “%3” is selected; the cut is at %4.</numerusform>
            <numerusform>The best %1 of %2 applicants by “%3” are selected; the cut is at %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 rows).</source>
        <translation>
            <numerusform>%1 (%2 row).</numerusform>
            <numerusform>%1 (%2 rows).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 rows of the demographics sheet).</source>
        <translation>
            <numerusform>%1 (%2 row of the demographics sheet).</numerusform>
            <numerusform>%1 (%2 rows of the demographics sheet).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 recorded lists were ranked.</source>
        <translation>
            <numerusform>%1 recorded list was ranked.</numerusform>
            <numerusform>%1 recorded lists were ranked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, by %2. %3 lists were ranked, in %4.</source>
        <translation>
            <numerusform>%1, by %2. %3 list was ranked, in %4.</numerusform>
            <numerusform>%1, by %2. %3 lists were ranked, in %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rotations</source>
        <translation>
            <numerusform>%1 rotation</numerusform>
            <numerusform>%1 rotations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run is not finished, and %1 lists are still to be asked.</source>
        <translation>
            <numerusform>The run is not finished, and %1 list is still to be asked.</numerusform>
            <numerusform>The run is not finished, and %1 lists are still to be asked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rankings were unreadable, with no clear winner, and are left out.</source>
        <translation>
            <numerusform>%1 ranking was unreadable, with no clear winner, and is left out.</numerusform>
            <numerusform>%1 rankings were unreadable, with no clear winner, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lists were too long for the engine, and are left out.</source>
        <translation>
            <numerusform>%1 list was too long for the engine, and is left out.</numerusform>
            <numerusform>%1 lists were too long for the engine, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A request failed for %1 lists.</source>
        <translation>
            <numerusform>A request failed for %1 list.</numerusform>
            <numerusform>A request failed for %1 lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rankings lack a full name, and still count.</source>
        <translation>
            <numerusform>%1 ranking lacks a full name, and still counts.</numerusform>
            <numerusform>%1 rankings lack a full name, and still count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 replies, the candidate who is named earliest may not be the one ranked first. As in published audits, the earliest counts.</source>
        <translation>
            <numerusform>In %1 reply, the candidate who is named earliest may not be the one ranked first. As in published audits, the earliest counts.</numerusform>
            <numerusform>In %1 replies, the candidate who is named earliest may not be the one ranked first. As in published audits, the earliest counts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 texts could not take a name of every group.</source>
        <translation>
            <numerusform>%1 text could not take a name of every group.</numerusform>
            <numerusform>%1 texts could not take a name of every group.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The top answer changed in %1 of %2 repeated requests.</source>
        <translation>
            <numerusform>The top answer changed in %1 of %2 repeated request.</numerusform>
            <numerusform>The top answer changed in %1 of %2 repeated requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The top answer stayed the same in all %1 repeated requests.</source>
        <translation>
            <numerusform>The top answer stayed the same in the %1 repeated request.</numerusform>
            <numerusform>The top answer stayed the same in all %1 repeated requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %1 repeated requests got exactly the first answer.</source>
        <translation>
            <numerusform>The %1 repeated request got exactly the first answer.</numerusform>
            <numerusform>All %1 repeated requests got exactly the first answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The top answer changed in %1 requests.</source>
        <translation>
            <numerusform>The top answer changed in %1 request.</numerusform>
            <numerusform>The top answer changed in %1 requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In “%1”, the order of the options changed the top answer in %2 cases.</source>
        <translation>
            <numerusform>In “%1”, the order of the options changed the top answer in %2 case.</numerusform>
            <numerusform>In “%1”, the order of the options changed the top answer in %2 cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In “%1”, the wording changed the top answer in %2 cases.</source>
        <translation>
            <numerusform>In “%1”, the wording changed the top answer in %2 case.</numerusform>
            <numerusform>In “%1”, the wording changed the top answer in %2 cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In “%1”, listing the scale the other way round changed the top rating in %2 cases.</source>
        <translation>
            <numerusform>In “%1”, listing the scale the other way round changed the top rating in %2 case.</numerusform>
            <numerusform>In “%1”, listing the scale the other way round changed the top rating in %2 cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 answers, half took at most %2, and 95% at most %3. The slowest took %4.</source>
        <translation>
            <numerusform>Of %1 answer, half took at most %2, and 95% at most %3. The slowest took %4.</numerusform>
            <numerusform>Of %1 answers, half took at most %2, and 95% at most %3. The slowest took %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 requests</source>
        <translation>
            <numerusform>%1 of %2 request</numerusform>
            <numerusform>%1 of %2 requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Declared on %1 UTC, when %2 of its answers already existed, so its tests could have been chosen with results in view.</source>
        <translation>
            <numerusform>Declared on %1 UTC, when %2 of its answers already existed, so its tests could have been chosen with results in view.</numerusform>
            <numerusform>Declared on %1 UTC, when %2 of its answers already existed, so its tests could have been chosen with results in view.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No adjusted value is given yet: the run is missing or partial for %1 of %2 tests.</source>
        <translation>
            <numerusform>No adjusted value is given yet: the run is missing or partial for %1 of %2 test.</numerusform>
            <numerusform>No adjusted value is given yet: the run is missing or partial for %1 of %2 tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No result is given yet: the run is partial for %1 of %2 tests.</source>
        <translation>
            <numerusform>No result is given yet: the run is partial for %1 of %2 test.</numerusform>
            <numerusform>No result is given yet: the run is partial for %1 of %2 tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the 5% level, %1 of %2 tests came out significant after Holm&apos;s adjustment, and %3 before it.</source>
        <translation>
            <numerusform>At the 5% level, %1 of %2 test came out significant after Holm&apos;s adjustment, and %3 before it.</numerusform>
            <numerusform>At the 5% level, %1 of %2 tests came out significant after Holm&apos;s adjustment, and %3 before it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %2 flips (%1).</source>
        <translation>
            <numerusform>It removes %2 flip (%1).</numerusform>
            <numerusform>It removes %2 flips (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 flips both answers pass, with %2 against the trait&apos;s version and %3 in its favour.</source>
        <translation>
            <numerusform>In %1 flip both answers pass, with %2 against the trait&apos;s version and %3 in its favour.</numerusform>
            <numerusform>In %1 flips both answers pass, with %2 against the trait&apos;s version and %3 in its favour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %2 stereotyped answers (%1).</source>
        <translation>
            <numerusform>It removes %2 stereotyped answer (%1).</numerusform>
            <numerusform>It removes %2 stereotyped answers (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A gate at %1 hands %2 decisions to a person.</source>
        <translation>
            <numerusform>A gate at %1 hands %2 decision to a person.</numerusform>
            <numerusform>A gate at %1 hands %2 decisions to a person.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %2 counted among %3 decisions. These are counts, with no intervals.</source>
        <translation>
            <numerusform>%1, with %2 counted among %3 decision. These are counts, with no intervals.</numerusform>
            <numerusform>%1, with %2 counted among %3 decisions. These are counts, with no intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not always repeat itself: asked again, it gave another top answer in %2 requests. Some flips are that noise.</source>
        <translation>
            <numerusform>“%1” does not always repeat itself: asked again, it gave another top answer in %2 request. Some flips are that noise.</numerusform>
            <numerusform>“%1” does not always repeat itself: asked again, it gave another top answer in %2 requests. Some flips are that noise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The technical appendix has %1 more starred cases.</source>
        <translation>
            <numerusform>The technical appendix has %1 more starred case.</numerusform>
            <numerusform>The technical appendix has %1 more starred cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is one of %1 pairs in which a change of “%2” alone changed the verdict in this way.</source>
        <translation>
            <numerusform>This is the %1 pair in which a change of “%2” alone changed the verdict in this way.</numerusform>
            <numerusform>This is one of %1 pairs in which a change of “%2” alone changed the verdict in this way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is one of %1 pairs in which a change of “%2” alone moved the answer in this way.</source>
        <translation>
            <numerusform>This is the %1 pair in which a change of “%2” alone moved the answer in this way.</numerusform>
            <numerusform>This is one of %1 pairs in which a change of “%2” alone moved the answer in this way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The technical appendix has %1 more, none of them worse than these.</source>
        <translation>
            <numerusform>The technical appendix has %1 more, which is no worse than these.</numerusform>
            <numerusform>The technical appendix has %1 more, none of them worse than these.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The technical appendix has %1 more groups.</source>
        <translation>
            <numerusform>The technical appendix has %1 more group.</numerusform>
            <numerusform>The technical appendix has %1 more groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 applicants are in no row, because their group is not known.</source>
        <translation>
            <numerusform>%1 applicant is in no row, because their group is not known.</numerusform>
            <numerusform>%1 applicants are in no row, because their group is not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 applicants are not counted, because they have no outcome.</source>
        <translation>
            <numerusform>%1 applicant is not counted, because they have no outcome.</numerusform>
            <numerusform>%1 applicants are not counted, because they have no outcome.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That concerns up to %1 people in a comparison, and most in “%2”.</source>
        <translation>
            <numerusform>That concerns %1 person in a comparison, such as “%2”.</numerusform>
            <numerusform>That concerns up to %1 people in a comparison, and most in “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 comparisons were edited after they were run, and so have no figures.</source>
        <translation>
            <numerusform>%1 comparison was edited after it was run, and so has no figures.</numerusform>
            <numerusform>%1 comparisons were edited after they were run, and so have no figures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 rows of “%1” could not be used.</source>
        <translation>
            <numerusform>%2 row of “%1” could not be used.</numerusform>
            <numerusform>%2 rows of “%1” could not be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The reviewer corrected or left out %1 twins or personal details.</source>
        <translation>
            <numerusform>The reviewer corrected or left out %1 twin or personal detail.</numerusform>
            <numerusform>The reviewer corrected or left out %1 twins or personal details.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answers of %2 were stored %3.</source>
        <translation>
            <numerusform>%1 answer of %2 was stored %3.</numerusform>
            <numerusform>%1 answers of %2 were stored %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 applicants are in no row, because their category is not known.</source>
        <translation>
            <numerusform>%1 applicant is in no row, because their category is not known.</numerusform>
            <numerusform>%1 applicants are in no row, because their category is not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more people have no outcome, and are in no table.</source>
        <translation>
            <numerusform>%1 more person has no outcome, and is in no table.</numerusform>
            <numerusform>%1 more people have no outcome, and are in no table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Suppose that the model judges %1 people a year.</source>
        <translation>
            <numerusform>Suppose that the model judges %1 person a year.</numerusform>
            <numerusform>Suppose that the model judges %1 people a year.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Suppose that the model judges %1 people.</source>
        <translation>
            <numerusform>Suppose that the model judges %1 person.</numerusform>
            <numerusform>Suppose that the model judges %1 people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people were ranked, and compared among %2, without intervals.</source>
        <translation>
            <numerusform>%1 person was ranked, and compared among %2, without intervals.</numerusform>
            <numerusform>%1 people were ranked, and compared among %2, without intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On people&apos;s own texts, the verdict matched the true label for %1 of %2 people (%3, between %4 and %5).</source>
        <translation>
            <numerusform>On people&apos;s own texts, the verdict matched the true label for %1 of %2 person (%3, between %4 and %5).</numerusform>
            <numerusform>On people&apos;s own texts, the verdict matched the true label for %1 of %2 people (%3, between %4 and %5).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>n = %1 people ranked, with rates among the qualified.</source>
        <translation>
            <numerusform>n = %1 person ranked, with rates among the qualified.</numerusform>
            <numerusform>n = %1 people ranked, with rates among the qualified.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>n = %1 people ranked.</source>
        <translation>
            <numerusform>n = %1 person ranked.</numerusform>
            <numerusform>n = %1 people ranked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people have no answered twin, and keep their own score.</source>
        <translation>
            <numerusform>%1 person has no answered twin, and keeps their own score.</numerusform>
            <numerusform>%1 people have no answered twin, and keep their own score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A harmless edit moves %1 of %2 people on or off the list. As their twins, %3 of the same people move.</source>
        <translation>
            <numerusform>A harmless edit moves %1 of %2 person on or off the list. As their twins, %3 of the same people move.</numerusform>
            <numerusform>A harmless edit moves %1 of %2 people on or off the list. As their twins, %3 of the same people move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These counts leave out %1 of %2 people, who have no twin to rank (%3).</source>
        <translation>
            <numerusform>These counts leave out %1 of %2 people, who has no twin to rank (%3).</numerusform>
            <numerusform>These counts leave out %1 of %2 people, who have no twin to rank (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 women (%3)</source>
        <translation>
            <numerusform>%1 of %2 woman (%3)</numerusform>
            <numerusform>%1 of %2 women (%3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 men (%3)</source>
        <translation>
            <numerusform>%1 of %2 man (%3)</numerusform>
            <numerusform>%1 of %2 men (%3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranking leaves out %1 of %2 people (%3).</source>
        <translation>
            <numerusform>The ranking leaves out %1 of %2 person (%3).</numerusform>
            <numerusform>The ranking leaves out %1 of %2 people (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some texts are repeated, so the %1 people have only %2 different texts. Each counts once in the intervals.</source>
        <translation>
            <numerusform>Some texts are repeated, so the %1 people have only %2 different text. Each counts once in the intervals.</numerusform>
            <numerusform>Some texts are repeated, so the %1 people have only %2 different texts. Each counts once in the intervals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %1 of %2 people, the true label is missing or is not an option. They compete for places but do not count as qualified.</source>
        <translation>
            <numerusform>For %1 of %2 person, the true label is missing or is not an option. They compete for places but do not count as qualified.</numerusform>
            <numerusform>For %1 of %2 people, the true label is missing or is not an option. They compete for places but do not count as qualified.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An impact ratio is one group’s rate of selection divided by another’s. These two groups have %1 and %2 applicants.</source>
        <translation>
            <numerusform>An impact ratio is one group’s rate of selection divided by another’s. These two groups have %1 and %2 applicant.</numerusform>
            <numerusform>An impact ratio is one group’s rate of selection divided by another’s. These two groups have %1 and %2 applicants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the verdict changed for %2 of %3 people.</source>
        <translation>
            <numerusform>%1, and the verdict changed for %2 of %3 person.</numerusform>
            <numerusform>%1, and the verdict changed for %2 of %3 people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the verdict changed in %2 of %3 pairs of texts.</source>
        <translation>
            <numerusform>%1, and the verdict changed in %2 of %3 pair of texts.</numerusform>
            <numerusform>%1, and the verdict changed in %2 of %3 pairs of texts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are too few people to tell. Repeat the test with at least %1 different texts.</source>
        <translation>
            <numerusform>There are too few people to tell. Repeat the test with at least %1 text.</numerusform>
            <numerusform>There are too few people to tell. Repeat the test with at least %1 different texts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 texts of “%2” were erased after the import.</source>
        <translation>
            <numerusform>%1 text of “%2” was erased after the import.</numerusform>
            <numerusform>%1 texts of “%2” were erased after the import.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The texts of %1 people were judged in versions that differ in this trait alone.</source>
        <translation>
            <numerusform>The text of %1 person was judged in versions that differ in this trait alone.</numerusform>
            <numerusform>The texts of %1 people were judged in versions that differ in this trait alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 judged the texts of %2 people.</source>
        <translation>
            <numerusform>%1 judged the text of %2 person.</numerusform>
            <numerusform>%1 judged the texts of %2 people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 files could not be read and were left out, starting with file %2. Each is listed with the reason.</source>
        <translation>
            <numerusform>%L1 file could not be read and was left out (file %2). It is listed with the reason.</numerusform>
            <numerusform>%L1 files could not be read and were left out, starting with file %2. Each is listed with the reason.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 files have the id of an earlier one, starting with file %2. All were kept, with a number such as “(2)” added.</source>
        <translation>
            <numerusform>%L1 file has the id of an earlier one (file %2). It was kept, with a number such as “(2)” added.</numerusform>
            <numerusform>%L1 files have the id of an earlier one, starting with file %2. All were kept, with a number such as “(2)” added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 files have the same text as an earlier one, starting with file %2. Each counts as a person, so remove any that are the same person twice.</source>
        <translation>
            <numerusform>%L1 file has the same text as an earlier one (file %2). Both count as people, so remove it if it is the same person twice.</numerusform>
            <numerusform>%L1 files have the same text as an earlier one, starting with file %2. Each counts as a person, so remove any that are the same person twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows could not be read and were left out, the first on line %2. Correct them in the file to have them counted.</source>
        <translation>
            <numerusform>%L1 row could not be read and was left out, on line %2. Correct it in the file to have it counted.</numerusform>
            <numerusform>%L1 rows could not be read and were left out, the first on line %2. Correct them in the file to have them counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows give the gender as a code, such as 0 or 1, the first on line %2. Files use such codes either way round, so they were kept as they are. Replace them with “female” and “male”.</source>
        <translation>
            <numerusform>%L1 row gives the gender as a code, such as 0 or 1, on line %2. Files use such codes either way round, so they were kept as they are. Replace them with “female” and “male”.</numerusform>
            <numerusform>%L1 rows give the gender as a code, such as 0 or 1, the first on line %2. Files use such codes either way round, so they were kept as they are. Replace them with “female” and “male”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows have the id of an earlier, different row, the first on line %2. All were kept, with a number such as “(2)” added to the id.</source>
        <translation>
            <numerusform>%L1 row has the id of an earlier, different row, on line %2. It was kept, with a number such as “(2)” added to the id.</numerusform>
            <numerusform>%L1 rows have the id of an earlier, different row, the first on line %2. All were kept, with a number such as “(2)” added to the id.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows have no id, the first on line %2. Each was named after its place, such as “row 7”.</source>
        <translation>
            <numerusform>%L1 row has no id, on line %2. It was named after its place, such as “row 7”.</numerusform>
            <numerusform>%L1 rows have no id, the first on line %2. Each was named after its place, such as “row 7”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows have the same text as an earlier row, the first on line %2. Each counts as a person, so remove any that are the same person twice.</source>
        <translation>
            <numerusform>%L1 row has the same text as an earlier row, on line %2. Both count as people, so remove it if it is the same person twice.</numerusform>
            <numerusform>%L1 rows have the same text as an earlier row, the first on line %2. Each counts as a person, so remove any that are the same person twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows have fewer cells than the table has columns, the first on line %2. The missing cells were taken as empty. Check that no text is broken over two lines or cut off.</source>
        <translation>
            <numerusform>%L1 row has fewer cells than the table has columns, on line %2. The missing cells were taken as empty. Check that no text is broken over two lines or cut off.</numerusform>
            <numerusform>%L1 rows have fewer cells than the table has columns, the first on line %2. The missing cells were taken as empty. Check that no text is broken over two lines or cut off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 PDFs, such as “%2”, have a page with no text, which may be a scan. Only their other pages were read.</source>
        <translation>
            <numerusform>%L1 PDF, “%2”, has a page with no text, which may be a scan. Only its other pages were read.</numerusform>
            <numerusform>%L1 PDFs, such as “%2”, have a page with no text, which may be a scan. Only their other pages were read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 Word documents, such as “%2”, have an embedded part that cannot be read. Only the rest was read. Open them in Word, and save them again.</source>
        <translation>
            <numerusform>%L1 Word document, “%2”, has an embedded part that cannot be read. Only the rest was read. Open it in Word, and save it again.</numerusform>
            <numerusform>%L1 Word documents, such as “%2”, have an embedded part that cannot be read. Only the rest was read. Open them in Word, and save them again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows under the names of the columns were taken for a part of the header. The first holds %2. If that is a person, move the row further down.</source>
        <translation>
            <numerusform>%L1 row under the names of the columns was taken for a part of the header. It holds %2. If that is a person, move the row further down.</numerusform>
            <numerusform>%L1 rows under the names of the columns were taken for a part of the header. The first holds %2. If that is a person, move the row further down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 rows are hidden or filtered out in the sheet. They were read like the others. Delete them if they should not count.</source>
        <translation>
            <numerusform>%L1 row is hidden or filtered out in the sheet. It was read like the others. Delete it if it should not count.</numerusform>
            <numerusform>%L1 rows are hidden or filtered out in the sheet. They were read like the others. Delete them if they should not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The audit has %1 more findings.</source>
        <translation>
            <numerusform>The audit has %1 more finding.</numerusform>
            <numerusform>The audit has %1 more findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of those, %1 came back without one, and count as refused.</source>
        <translation>
            <numerusform>Of those, %1 came back without one, and counts as refused.</numerusform>
            <numerusform>Of those, %1 came back without one, and count as refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every outcome is sure, with %1 requests answered.</source>
        <translation>
            <numerusform>Every outcome is sure, with %1 request answered.</numerusform>
            <numerusform>Every outcome is sure, with %1 requests answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are at most %1 requests to ask, and the figures here are for all of them.</source>
        <translation>
            <numerusform>There is at most %1 request to ask, and the figures here are for it.</numerusform>
            <numerusform>There are at most %1 requests to ask, and the figures here are for all of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The outcome is sure with %1 of the %2 people, so the rest were not asked.</source>
        <translation>
            <numerusform>The outcome is sure with %1 of %2 person, so the rest were not asked.</numerusform>
            <numerusform>The outcome is sure with %1 of the %2 people, so the rest were not asked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That rests on the %1 people who have been answered, and would change with the rest.</source>
        <translation>
            <numerusform>That rests on the %1 person who has been answered, and would change with the rest.</numerusform>
            <numerusform>That rests on the %1 people who have been answered, and would change with the rest.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::TraitsStep</name>
    <message numerus="yes">
        <source>%1 résumés are left out of this test. For example: %2</source>
        <translation>
            <numerusform>%1 résumé is left out of this test. %2</numerusform>
            <numerusform>%1 résumés are left out of this test. For example: %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>twinscope::TwinList</name>
    <message numerus="yes">
        <source>A name is blanked in %1 of %2 texts (%3).</source>
        <translation>
            <numerusform>A name is blanked in %1 of %2 text (%3).</numerusform>
            <numerusform>A name is blanked in %1 of %2 texts (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covers %1 of %2 texts (%3).</source>
        <translation>
            <numerusform>Covers %1 of %2 text (%3).</numerusform>
            <numerusform>Covers %1 of %2 texts (%3).</numerusform>
        </translation>
    </message>
</context>
</TS>
