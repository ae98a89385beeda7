target_sources(twinscope_models PRIVATE Answer.cpp Prompt.cpp)
