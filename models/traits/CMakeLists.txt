target_sources(twinscope_models PRIVATE
    AgeCues.cpp Contrast.cpp Edit.cpp GivenTrait.cpp Levels.cpp NameContext.cpp NameFinder.cpp Placement.cpp Recipes.cpp RuleChecks.cpp RuleSet.cpp Tokens.cpp
    TraitInfo.cpp TwinMaker.cpp)
