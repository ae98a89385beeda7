target_sources(twinscope_models PRIVATE
    Cell.cpp Charts.cpp FigureRows.cpp Findings.cpp FindingsJson.cpp FlipList.cpp Forecast.cpp Measures.cpp Plan.cpp Sides.cpp PublishedMeasures.cpp Sentences.cpp TwinReview.cpp)
