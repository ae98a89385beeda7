target_sources(twinscope_models PRIVATE
    AnswerCells.cpp AnswerColumns.cpp AnswerFile.cpp ImportedAnswers.cpp OneWordCues.cpp OneWordRecords.cpp
    RecordImport.cpp Records.cpp RequestFile.cpp RequestList.cpp TopAnswerRecords.cpp)
