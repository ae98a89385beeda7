target_sources(twinscope_models PRIVATE
    Agreement.cpp GenderSwap.cpp GrammarInfo.cpp Lexicon.cpp Mentions.cpp NeutralRewrite.cpp PhraseSwap.cpp
    PhraseTable.cpp Pronouns.cpp Words.cpp)
