target_sources(twinscope_engines PRIVATE
    BatchQueue.cpp BatchQueue.h
    BuiltinEngine.cpp BuiltinEngine.h
    ModelCatalogue.cpp ModelCatalogue.h
    OnnxEncoder.cpp OnnxEncoder.h
    SimilarityModel.cpp SimilarityModel.h
    WordPieceTokenizer.cpp WordPieceTokenizer.h)
