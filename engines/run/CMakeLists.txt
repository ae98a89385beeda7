target_sources(twinscope_engines PRIVATE EngineFactory.cpp EngineTest.cpp Run.cpp RunWorker.cpp)
