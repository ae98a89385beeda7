target_sources(twinscope_engines PRIVATE Endpoint.cpp HttpQueue.cpp SystemOneEngine.cpp SystemOneFormat.cpp)
