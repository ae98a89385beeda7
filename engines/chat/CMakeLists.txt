target_sources(twinscope_engines PRIVATE
    ChatEngine.cpp ChatFormat.cpp ChatParameters.cpp LlamaFacts.cpp Readout.cpp)
