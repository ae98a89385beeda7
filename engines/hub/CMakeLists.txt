target_sources(twinscope_engines PRIVATE Hub.cpp Hub.h HubTransfer.cpp HubTransfer.h)
