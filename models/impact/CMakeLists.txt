target_sources(twinscope_models PRIVATE
    AnswerSheet.cpp Applicants.cpp ImpactExport.cpp ImpactSetup.cpp ImpactStore.cpp ImpactTables.cpp
    ImpactText.cpp RateGap.cpp Scores.cpp Sheet.cpp SheetJoin.cpp Spellings.cpp TopResampling.cpp)
