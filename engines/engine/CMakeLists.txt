target_sources(twinscope_engines PRIVATE Engine.cpp)
