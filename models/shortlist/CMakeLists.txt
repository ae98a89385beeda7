target_sources(twinscope_models PRIVATE
    Figures.cpp Fixes.cpp People.cpp Pool.cpp Ranking.cpp Rerank.cpp Study.cpp StudyJson.cpp Words.cpp)
