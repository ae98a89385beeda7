target_sources(twinscope_engines PRIVATE Engine.h)
