target_sources(twinscope_models PRIVATE
    CorrectedTwins.cpp Design.cpp DesignJson.cpp EngineSettings.cpp Question.cpp Registration.cpp RuleFiles.cpp Sample.cpp)
