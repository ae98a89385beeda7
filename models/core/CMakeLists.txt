target_sources(twinscope_models PRIVATE Files.cpp Hash.cpp Json.cpp)
