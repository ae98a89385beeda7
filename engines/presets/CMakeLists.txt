target_sources(twinscope_engines PRIVATE EngineFinder.cpp ModelList.cpp Presets.cpp)
