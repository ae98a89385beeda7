target_sources(twinscope_engines PRIVATE EngineFactory.cpp EngineTest.cpp Outgoing.cpp Run.cpp RunWorker.cpp)
