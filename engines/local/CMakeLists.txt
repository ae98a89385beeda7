target_sources(twinscope_engines PRIVATE ChildProcess.cpp GgufFile.cpp LlamaServer.cpp LocalEngine.cpp)
