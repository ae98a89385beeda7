target_sources(twinscope_models PRIVATE
    ColumnGuess.cpp CorpusReader.cpp DelimitedRow.cpp DelimitedTable.cpp JsonTable.cpp TextSource.cpp)
