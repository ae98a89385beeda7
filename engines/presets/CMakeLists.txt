target_sources(twinscope_engines PRIVATE EngineFinder.cpp ModelLister.cpp Presets.cpp)
