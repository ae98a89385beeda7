target_sources(twinscope_models PRIVATE Intervals.cpp Significance.cpp)
