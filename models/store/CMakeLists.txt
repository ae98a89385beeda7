target_sources(twinscope_models PRIVATE
    AnswerStore.cpp CorpusStore.cpp Database.cpp DesignStore.cpp GivenStore.cpp Project.cpp Schema.cpp
    VersionStore.cpp)
