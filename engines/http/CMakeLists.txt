target_sources(twinscope_engines PRIVATE
    Endpoint.cpp Fetch.cpp HttpEngine.cpp HttpQueue.cpp Retries.cpp SystemOneEngine.cpp SystemOneFormat.cpp)
